import type { ReadOptions } from "../types.ts";
import { BATCH_RECORDS, PIECE_CHARS } from "./batches.ts";
import { JsonCursor } from "./json-cursor.ts";
import { jsonLineRecords } from "./json-lines.ts";
import { parseValues } from "./json-parse.ts";
import { recordsAt, wrappedRecords } from "./json-select.ts";
import { emptyFile } from "./refusals.ts";
import type { Input, JsonRun, JsonText, RecordText } from "./types.ts";

export { parseJson } from "./json-parse.ts";

/** JSON lines are often saved as .json. No JSON document starts like this. */
const OBJECT_PER_LINE = /^\s*\{[^\n]*\}[ \t\r]*\n\s*\{/;

export function readJsonRecords(input: Input, options: ReadOptions): AsyncGenerator<unknown[] | RecordText> {
  return jsonRecords(input.text()[Symbol.asyncIterator](), input.name, options);
}

export async function* jsonRecords(
  chunks: AsyncIterator<string>,
  name: string,
  { path, key_field }: ReadOptions,
): AsyncGenerator<unknown[] | RecordText> {
  try {
    const cursor = new JsonCursor(chunks);
    const first = await cursor.peek();
    if (!first) throw emptyFile(name);
    if (first !== "{" && first !== "[") await cursor.take("[{");
    if (OBJECT_PER_LINE.test(cursor.wholeText ?? "")) return yield* jsonLineRecords(cursor.rest(), name, path);

    const selected =
      path === undefined && first === "{"
        ? wrappedRecords(cursor, name)
        : recordsAt(cursor, name, path ?? [], key_field);
    yield* inPieces(selected, cursor);
  } finally {
    await chunks.return?.();
  }
}

async function* inPieces(selected: AsyncIterable<JsonRun>, cursor: JsonCursor): AsyncGenerator<JsonText> {
  let piece: JsonText = { format: "json", count: 0, runs: [] };
  let length = 0;
  try {
    for await (const run of selected) {
      piece.runs.push(run);
      piece.count += run.scan.values;
      length += run.text.length;
      if (piece.count < BATCH_RECORDS && length < PIECE_CHARS) continue;
      yield piece;
      [piece, length] = [{ format: "json", count: 0, runs: [] }, 0];
    }
    if (await cursor.peek()) throw cursor.error("more text follows the document (for JSON lines, the format is jsonl)");
  } catch (error) {
    // A fault in the text that is still held comes first, and may well be the cause of this one.
    for (const run of piece.runs) parseValues(run);
    throw error;
  }
  if (piece.count > 0) yield piece;
}
