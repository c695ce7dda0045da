import { cleanCells, extentOf, filledCount, type NumberedRow } from "../table/cells.ts";
import { TOP_ROWS } from "../table/header.ts";
import { findHeaderRow, type HeaderRow } from "../table/header-row.ts";
import type { Dialect, ReadRequest } from "../types.ts";
import { type Cut, cutRecords } from "./cut.ts";
import { parseFields } from "./parse.ts";
import { hasRowNames } from "./row-names.ts";

/** A tie goes to the earlier one: commas occur in values far more often than the others. */
const DELIMITERS = ["\t", ";", "|", ","];
/** Another delimiter opens a quote that the cell does not close: the reading cut through a quoted value. */
const CUT_QUOTE = /[\t;|,]"[^"]*$/;
/** R's `write.table` separates with spaces. */
const R_HEADER = /^"[^"\r\n]+"(?: "[^"\r\n]+")+\r?\n/;
const START_BYTES = 16 * 1024;

/** The start of a file, read with one delimiter. */
export interface CsvReading {
  dialect: Dialect;
  /** The header is one cell short, and has been given an empty first one. */
  rowNames: boolean;
  cut: Cut;
  topRows: NumberedRow[];
  header: HeaderRow;
}

/** Reads the first rows with each possible delimiter, and keeps the reading that makes the best table. */
export function bestReading(
  head: Buffer,
  isEnd: boolean,
  stated: string | undefined,
  request: ReadRequest,
): CsvReading {
  const read = (delimiter: string): CsvReading => {
    const skipThrough = request.options.skip_rows;
    const dialect = { delimiter, quote: request.options.quote, escape: request.options.escape };
    const cut = cutRecords(head, { ...dialect, firstRow: 1, isEnd, skipThrough, maxRecords: TOP_ROWS });
    const records = parseFields(cut, dialect);
    const spaced = records.map(
      (fields) => fields.length > 1 && fields.slice(1).every((field) => field?.startsWith(" ")),
    );
    const isSpacedFile = spaced.filter(Boolean).length * 2 > spaced.length;
    const topRows = cut.rows.map((row, index): NumberedRow => {
      const cells = cleanCells(records[index] ?? [], [], row);
      return {
        row,
        cells,
        isSentence: !isSpacedFile && spaced[index] === true && cells.some((cell) => cell?.includes(" ")),
      };
    });
    const [first, ...body] = topRows;
    const mayHaveRowNames = first && request.options.header !== false && !request.options.names;
    const start = Buffer.from(cut.bytes.subarray(0, START_BYTES)).toString();
    if (mayHaveRowNames && hasRowNames(first, body, start)) {
      const named = [{ ...first, cells: [null, ...first.cells] }, ...body];
      const { index, certain } = findHeaderRow(named, request);
      if (index === 0) return { dialect, rowNames: true, cut, topRows: named, header: { index, certain } };
    }
    return { dialect, rowNames: false, cut, topRows, header: findHeaderRow(topRows, request) };
  };
  if (stated !== undefined) return read(stated);

  const plain = read(request.options.format === "tsv" ? "\t" : ",");
  if (R_HEADER.test(head.toString("latin1", 0, START_BYTES))) return read(" ");
  const seen = plain.cut.unclosed ? head : head.subarray(0, plain.cut.consumed);
  const others = DELIMITERS.filter((delimiter) => delimiter === plain.dialect.delimiter || seen.includes(delimiter));
  const ranked = others
    .map((delimiter) => (delimiter === plain.dialect.delimiter ? plain : read(delimiter)))
    .map((reading) => ({ reading, certain: Number(reading.header.certain), fit: tableFit(reading) }))
    .filter(({ reading, certain, fit }) => reading === plain || fit > 0 || certain > Number(plain.header.certain))
    .sort((a, b) => b.certain - a.certain || b.fit - a.fit);
  return ranked[0]?.reading ?? plain;
}

/** Roughly the number of rows that fit under the header, or 0 when the reading makes no table. */
function tableFit({ topRows, header }: CsvReading): number {
  const rows = topRows.slice(Math.max(0, header.index)).map(({ cells }) => cells);
  // Without a header the first row may be a title, so a row of the median width stands for it.
  const first = (header.index < 0 ? rows.toSorted((a, b) => a.length - b.length)[rows.length >> 1] : rows[0]) ?? [];
  if ((header.index < 0 ? first.length : filledCount(first)) < 2) return 0;
  const fitting = rows.filter(
    (cells) => cells.length > 1 && extentOf(cells) <= first.length && !cells.some((cell) => CUT_QUOTE.test(cell ?? "")),
  );
  if (fitting.length === 0) return 0;
  if (header.index !== 0 && fitting.length * 2 <= rows.length) return 0;
  const exact = fitting.filter((cells) => cells.length === first.length);
  // The width only breaks ties.
  return fitting.length + exact.length + (1 - 1 / first.length);
}
