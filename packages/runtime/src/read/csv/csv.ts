import { isUtf8 } from "node:buffer";
import { CrawlError } from "../../errors.ts";
import { BLOCK_BYTES } from "../content.ts";
import { type NumberedRow, nullValuesOf, reportNoRows } from "../table/cells.ts";
import { markFooter } from "../table/footer.ts";
import { acceptHeader, emptyTable, TOP_ROWS } from "../table/header.ts";
import { RowScreen } from "../table/row-screen.ts";
import { wrongEncoding } from "../text.ts";
import type { Content, CsvBatch, ReadRequest } from "../types.ts";
import { ByteWindow } from "./byte-window.ts";
import { type Cut, type CutOptions, cutRecords } from "./cut.ts";
import { bestReading, type CsvReading } from "./dialect.ts";
import { suspectPattern, suspectRows } from "./suspects.ts";
import { refuseSwallowedRows } from "./swallowed-rows.ts";

/** A BOM, and the line with which Excel states the delimiter. Neither is a row. */
const PREAMBLE = /^(?:\xef\xbb\xbf)*(?:"?sep=([^\r\n])"?[,;\t]*(?:\r\n|\n|\r))?/i;
const PREAMBLE_BYTES = 1024;
/** About as many as a batch holds. More would live long enough for the garbage collector to copy them. */
const BATCH_ROWS = 1000;
const BLOCKS_PER_BATCH = 16;
/** The search for further top rows holds what it has passed in memory, so it ends after this many blank bytes. */
const MOST_BLANK_BYTES = 256 * 1024;

export async function* readCsv(
  content: Content,
  request: ReadRequest,
  mostBytes: number = BLOCK_BYTES,
): AsyncGenerator<CsvBatch> {
  const window = new ByteWindow(content, request.options.encoding, Math.ceil(mostBytes / BLOCKS_PER_BATCH));
  try {
    const reading = await readStart(window, request, mostBytes);
    const { dialect, topRows } = reading;
    const header = topRows[reading.header.index];
    const top = cutChecked(window, { ...dialect, firstRow: 1, maxRecords: 1, skipThrough: (header?.row ?? 0) - 1 });
    const layout = acceptHeader(topRows, reading.header, request);
    if (reading.rowNames) reportRowNames(header?.row, request);
    const table = {
      ...layout,
      dialect,
      nullValues: nullValuesOf(request.options),
      headerCells: (request.options.names ?? header?.cells ?? layout.columns).length,
      usualCells: medianLength(topRows.slice(reading.header.index + 1)),
    };
    const screen = new RowScreen(header?.cells ?? request.options.names ?? [], topRows, reading.header.index, request);
    // A file that is all top rows needs no pattern.
    const pattern = window.isEnd && topRows.length < TOP_ROWS ? /(?!)/y : suspectPattern(screen, dialect);
    const options = { ...dialect, skipThrough: request.options.skip_rows };
    if (header) window.advance(top.consumed);

    const batchBytes = Math.min(mostBytes, (BATCH_ROWS * reading.cut.consumed) / topRows.length);
    let hasRecords = false;
    for (let firstRow = header ? top.nextRow : 1; ; await window.grow(firstRow, batchBytes)) {
      let cut = cutChecked(window, { ...options, firstRow, suspect: { through: screen.lastSampled, pattern } });
      if (dialect.quote === undefined) refuseSwallowedRows(cut.multiline, dialect.delimiter, table.headerCells);
      const { leaveOut, orders } = screenSuspects(cut, screen, reading, window.isEnd);
      if (leaveOut.size > 0) cut = cutChecked(window, { ...options, firstRow, leaveOut });
      const { bytes, rows, lineEnds } = cut;
      window.advance(cut.consumed);
      firstRow = cut.nextRow;
      reportStrayQuotes(cut, request);
      if (rows.length > 0) {
        hasRecords = true;
        const progress = content.size ? Math.min(1, window.position / content.size) : undefined;
        yield { kind: "csv", firstIx: 1, count: rows.length, progress, ...table, bytes, rows, lineEnds, orders };
      }
      if (cut.unclosed) throw unclosedQuote(window.bytes, cut.nextRow);
      if (window.isEnd) break;
    }
    if (!hasRecords) reportNoRows(request.report);
  } finally {
    await window.close();
  }
}

async function readStart(window: ByteWindow, request: ReadRequest, stepBytes: number): Promise<CsvReading> {
  while (!window.isEnd && window.bytes.length < PREAMBLE_BYTES) await window.grow(1, stepBytes);
  const [preamble = "", declared] = PREAMBLE.exec(window.bytes.toString("latin1", 0, PREAMBLE_BYTES)) ?? [];
  window.advance(preamble.length);
  const stated = request.options.delimiter?.replace("\\t", "\t") || declared;
  for (;;) {
    const reading = bestReading(window.bytes, window.isEnd, stated, request);
    const { cut, topRows } = reading;
    if (cut.unclosed && topRows.length === 0) throw unclosedQuote(window.bytes.subarray(cut.consumed), cut.nextRow);
    if (window.isEnd && topRows.length === 0) throw emptyTable(request);
    if (window.isEnd || cut.unclosed || topRows.length === TOP_ROWS) return reading;
    if (topRows.length > 1 && cut.consumed - cut.bytes.length > MOST_BLANK_BYTES) return reading;
    await window.grow(cut.nextRow, stepBytes);
  }
}

/** Cuts the window's whole records, which must be UTF-8. */
function cutChecked({ bytes, isEnd }: ByteWindow, options: Omit<CutOptions, "isEnd">): Cut {
  const cut = cutRecords(bytes, { ...options, isEnd });
  if (isUtf8(cut.bytes)) return cut;
  // Decoding replaces the bad bytes, so the first difference is where they are.
  const repaired = Buffer.from(bytes.toString());
  const bad = bytes.findIndex((byte, index) => byte !== repaired[index]);
  throw wrongEncoding("utf-8", cutRecords(bytes.subarray(0, bad + 1), { ...options, isEnd: false }).nextRow);
}

function screenSuspects(
  { suspects, rows }: Cut,
  screen: RowScreen,
  { dialect, rowNames, topRows }: CsvReading,
  isEnd: boolean,
): { leaveOut: Set<number>; orders: CsvBatch["orders"] } {
  const leaveOut = new Set<number>();
  const orders: CsvBatch["orders"] = screen.order ? [[0, screen.order]] : [];
  const parsed = suspectRows(suspects, dialect, topRows);
  if (isEnd) markFooter(parsed.filter(({ row }, at) => row === rows.at(at - parsed.length)));
  for (const row of parsed) {
    const { order } = screen;
    if (rowNames && row.cells.length < screen.width) row.cells.unshift(null);
    if (!screen.admits(row)) leaveOut.add(row.row);
    if (screen.order !== order) orders.push([row.row, screen.order]);
  }
  return { leaveOut, orders };
}

function reportRowNames(row: number | undefined, { report }: ReadRequest): void {
  const message = 'The header is one cell short, as R writes it. The first column was named "Unnamed: 0".';
  report({ code: "UNNAMED_COLUMN", message, row });
}

function reportStrayQuotes({ strayQuoteRows }: Cut, request: ReadRequest): void {
  const message = "A cell goes on after its closing quote, and was read with its quotes as text. See read.escape.";
  for (const row of strayQuoteRows) request.report({ code: "STRAY_QUOTE", message, row });
}

function unclosedQuote(record: Buffer, row: number): CrawlError {
  const start = record.toString("utf8", 0, 80).replace(/[\r\n].*/s, "");
  return new CrawlError("UNCLOSED_QUOTE", `a quote opens a cell and is never closed, in: ${start}`, {
    hint: 'Close the quote, and write a quote inside a quoted cell as "", or set read.quote or read.escape. The file may also be cut short.',
    row,
  });
}

function medianLength(rows: NumberedRow[]): number {
  return rows.map(({ cells }) => cells.length).sort((a, b) => a - b)[(rows.length - 1) >> 1] ?? 0;
}
