import { Readable } from "node:stream";
import { withKnownLineEnds } from "../../settings/yaml-text.ts";
import { gather } from "../content.ts";
import type { ReadOptions } from "../types.ts";
import { PIECE_CHARS } from "./batches.ts";
import { jsonRecords } from "./json.ts";
import { emptyFile } from "./refusals.ts";
import type { Input, RecordText } from "./types.ts";
import { cutItems } from "./yaml-items.ts";
import { parseDocuments, toJson } from "./yaml-parse.ts";

/** Records are chosen as in JSON. Several documents count as the items of one list. */
export async function* readYaml(
  input: Input,
  options: ReadOptions,
  pieceChars: number = PIECE_CHARS,
): AsyncGenerator<unknown[] | RecordText> {
  const text = withKnownLineEnds((await gather(input.text(), "markupBytes")).join(""));
  const pieces = options.path === undefined && text.length > pieceChars && cutItems(text, input.name, pieceChars);
  if (pieces) return yield* pieces;
  const documents = parseDocuments(text, input.name).filter((document) => document !== null && document !== "");
  if (documents.length === 0) throw emptyFile(input.name);
  const json = toJson(documents.length > 1 ? documents.flat() : documents[0], input.name);
  yield* jsonRecords(Readable.from([json])[Symbol.asyncIterator](), input.name, options);
}
