import type { IssueCode } from "../error-codes.ts";
import type { PluginName } from "../plugin-names.ts";
import type { Cell, TableLayout } from "../records/row.ts";
import type { FormatSpelling } from "./formats.ts";
import type { RecordText } from "./nested/types.ts";
import type { Reader } from "./plugin.ts";
import type { DateSystem } from "./xlsx/number-format.ts";
import type { SharedTexts } from "./xlsx/shared-texts.ts";

/** For each column of a table, where it is in the rows under a later header. Undefined for the header's own order. */
export type ColumnOrder = number[] | undefined;

/** The `read` block of a config. */
export interface ReadOptions {
  /** A built-in format, or a plugin such as `./reader.ts:read`. */
  format?: FormatSpelling | PluginName;
  delimiter?: string;
  /** The character that quotes a cell, or false if none does. */
  quote?: string | false;
  escape?: string;
  all_rows?: boolean;
  encoding?: string | undefined;
  skip_rows?: number;
  header?: boolean;
  names?: string[];
  rename?: Record<string, string>;
  optional?: string[];
  null_values?: string[];
  sheet?: string | string[];
  member?: string;
  path?: string | string[];
  /** Where JSON whose records are lists has the names of their columns. */
  header_path?: string | string[];
  /** Gives each value of a JSON object that `path` reads with `*` its key, in a field of this name. */
  key_field?: string;
  selector?: string;
  /** Of a PDF: a number, or ranges such as `2-5,9`. */
  pages?: string | number;
  /** The part of each page that is read, in points from its top left. */
  area?: [top: number, left: number, bottom: number, right: number];
  /** Where a PDF's columns meet, in points from the left. */
  columns?: number[];
  /** Which of a PDF's tables is read, from 1. */
  table?: number | "*";
  /** Gives each column of an HTML table another, `<name>.href`. */
  links?: boolean;
  /** Gives each XML record its element's name, as `_tag`. */
  tag?: boolean;
  /** Not a key of the block, but the address that the page's links start from. */
  base?: string | undefined;
  /** Not a key of the block, but the dataset's `numbers.decimal`. */
  decimal?: "." | "," | undefined;
}

/** A source on the local disk. `name` and `contentType` hint at its format, and the latter may name its charset. */
export interface SourceFile {
  path: string;
  /** With `size`, the part of that file, where it holds many small bodies. */
  offset?: number | undefined;
  size?: number | undefined;
  /** Where it was downloaded from. */
  url?: string | undefined;
  name: string;
  contentType?: string | undefined;
}

export interface ReadRequest {
  options: ReadOptions;
  /** The columns that a mapping reads. They identify the header row, and a table without one is an error. */
  columns?: readonly string[] | undefined;
  report: ReportReadIssue;
  /** Loads a reader that the config names. Only worker threads can. */
  plugin?: ((name: string) => Promise<Reader>) | undefined;
}

/** `message` is the same for all issues of a kind, so that they group; what varies goes into `value`. */
export type ReportReadIssue = (issue: { code: IssueCode; message: string; row?: number; value?: string }) => void;

interface BatchBase {
  /** The position of the first record in its source, from 1. */
  firstIx: number;
  count: number;
  /** The sheet or archive member, when a source has several. */
  part?: string | undefined;
  /** The share of the source that has been read, where known. */
  progress?: number | undefined;
}

export interface RecordBatch extends BatchBase {
  kind: "records";
  records: unknown[];
  /** Line numbers, where they differ from the records' positions. */
  rows?: number[];
}

/** Text between records must be checked too, so `count` can be 0. */
export interface TextBatch extends BatchBase {
  kind: "text";
  text: RecordText;
}

export type RowsOfRecords<T> = Omit<RecordBatch, "records"> & { records: T[]; rows: number[] };

/** Rows that are already cut into cells, one for each column. */
export interface RowBatch extends BatchBase, TableLayout {
  kind: "rows";
  cells: Cell[][];
  rows: number[];
}

/** What gives a workbook's numbers their meaning. */
export interface CellStyles {
  /** The number format of each style. */
  codes: string[];
  system: DateSystem;
  decimal: string | undefined;
}

export interface CellTables extends CellStyles {
  texts: SharedTexts;
}

/** Rows of a large worksheet. Most are not yet parsed, so that workers share that cost. */
export interface SheetBatch extends Omit<RowBatch, "kind" | "cells"> {
  kind: "sheet";
  /** Null for each row that is in `markup`. */
  cells: (Cell[] | null)[];
  markup: string[];
  tables: CellTables;
  nullValues: string[];
  /** The value of the last column, where that names the sheet. */
  sheet: string | undefined;
}

export interface Dialect {
  delimiter: string;
  /** `"` unless it is given. */
  quote?: string | false | undefined;
  /** The quote itself unless it is given. */
  escape?: string | undefined;
}

/** Whole CSV records, not yet parsed, so that workers share that cost. */
export interface CsvBatch extends BatchBase, TableLayout {
  kind: "csv";
  /** UTF-8, alone in its ArrayBuffer, which may therefore be transferred. */
  bytes: Uint8Array<ArrayBuffer>;
  rows: number[];
  dialect: Dialect;
  /** The order of the columns from a row on, where a later header has changed it. */
  orders: [row: number, order: ColumnOrder][];
  lineEnds: string[];
  nullValues: string[];
  /** The cells of the header row, with the empty ones at its end. */
  headerCells: number;
  /** The cells of an ordinary row: more than the header's when only the data rows end in a delimiter. */
  usualCells: number;
}

/** Consecutive records of a source, as plain data that can be posted to a worker thread. */
export type Batch = RecordBatch | TextBatch | RowBatch | SheetBatch | CsvBatch;

export interface OpenBatch {
  records: unknown[];
  /** For each record, its row as a spreadsheet program numbers it, or else its position. */
  rows: number[];
}

/** Bytes that can be read more than once: a file, or a member of an archive. */
export interface Content {
  name: string;
  contentType?: string | undefined;
  /** Set when the bytes are a whole file on disk. */
  path?: string | undefined;
  size?: number | undefined;
  chunks(): AsyncIterable<Buffer>;
}

/** Reads one format. Its batches are numbered afterwards, across all the parts of a source. */
export type FormatReader = (content: Content, request: ReadRequest) => AsyncIterable<Batch>;
