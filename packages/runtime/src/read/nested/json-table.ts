/**
 * Reads JSON whose records are lists as a table.
 *
 * The names of the columns come from the file at every run, so an edition that reorders them is read rightly.
 */
import { CrawlError } from "../../errors.ts";
import { isFields } from "../../records/fields.ts";
import type { Cell } from "../../records/row.ts";
import { shorten } from "../../words.ts";
import { parseBatch } from "../batch.ts";
import { nested } from "../record-batches.ts";
import type { NumberedRow } from "../table/cells.ts";
import { type GridRows, readGrid } from "../table/grid.ts";
import { unmistakable } from "../table/unmistakable.ts";
import type { Batch, Content, ReadRequest } from "../types.ts";
import { readJsonRecords } from "./json.ts";
import { type JsonHeader, readJsonHeader } from "./json-header.ts";

const readRecords = nested(readJsonRecords);

export async function* readJsonTable(content: Content, request: ReadRequest): AsyncGenerator<Batch> {
  const { options } = request;
  if (options.header_path === undefined) {
    // The setting may be meant for the dataset's other sources.
    if (!(await holdsLists(content, request))) return yield* readRecords(content, request);
    return void (yield* readGrid(gridOf(content, request), request));
  }
  const header = await readJsonHeader(content, options.header_path, options.encoding);
  const named = { ...options, header: false, names: options.names ?? header.names };
  yield* readGrid(gridOf(content, request, header), { ...request, options: named });
}

async function holdsLists(content: Content, request: ReadRequest): Promise<boolean> {
  for await (const { records } of recordsOf(content, request)) return Array.isArray(records[0]);
  return false;
}

async function* recordsOf(
  content: Content,
  request: ReadRequest,
): AsyncGenerator<{ records: unknown[]; progress?: number | undefined }> {
  for await (const batch of readRecords(content, request)) {
    const parsed = parseBatch(batch, request.report);
    if (parsed.kind === "records") yield parsed;
  }
}

async function* gridOf(
  content: Content,
  request: ReadRequest,
  header?: JsonHeader,
): AsyncGenerator<GridRows & { skim?: never }> {
  let row = 0;
  const numbered = (record: unknown): NumberedRow => {
    row++;
    if (!Array.isArray(record)) throw notARow(record, row);
    if (header && record.length > header.width) throw tooManyCells(record, header.width, row);
    const values = header?.leftOut.size ? record.filter((_, at) => !header.leftOut.has(at)) : record;
    const cells = values.map((value) => cellOf(value, request.options.decimal));
    // Under a first row, as in a sheet, empty cells at the end may be left out.
    return { row, cells, written: header && cells.length };
  };
  for await (const { records, progress } of recordsOf(content, request))
    yield { rows: records.map(numbered), progress };
}

function cellOf(value: unknown, decimal: string | undefined): Cell {
  if (typeof value === "string" || value === null) return value;
  if (typeof value === "number") return unmistakable(`${value}`, decimal);
  const isPlainList = Array.isArray(value) && !value.some((item) => isFields(item) || Array.isArray(item));
  return isPlainList ? value.flatMap((item) => cellOf(item, decimal) || []).join("; ") : JSON.stringify(value);
}

function notARow(record: unknown, row: number): CrawlError {
  return new CrawlError("WRONG_FORMAT", `expected a list of cells, but got ${shorten(JSON.stringify(record), 80)}.`, {
    hint: "Set read.path to the list of rows. If the records are objects, remove read.header_path and read.header.",
    row,
  });
}

function tooManyCells(record: unknown[], width: number, row: number): CrawlError {
  const message = `the row has ${record.length} cells, but the header has only ${width}: ${shorten(JSON.stringify(record), 200)}`;
  return new CrawlError("TOO_MANY_CELLS", message, {
    hint: "Check that read.header_path leads to the names of these rows' columns.",
    row,
  });
}
