import type { Readable } from "node:stream";

/** A table's row: text, or null for an empty cell. Reading a column that the table lacks throws. */
export type Row = Record<string, string | null>;

/** The `read` block of a config. */
export interface ReadOptions {
  format?: string;
  delimiter?: string;
  encoding?: string;
  skip_rows?: number;
  header?: boolean;
  names?: string[];
  rename?: Record<string, string>;
  optional?: string[];
  null_values?: string[];
  sheet?: string | string[];
  member?: string;
  path?: string | string[];
  selector?: string;
}

/** A source on the local disk. `name` and `contentType` only hint at its format. */
export interface SourceFile {
  path: string;
  name: string;
  contentType?: string | undefined;
}

export interface ReadRequest {
  options: ReadOptions;
  /** The columns that a mapping reads. They identify the header row, and a table without one is an error. */
  columns?: readonly string[] | undefined;
  report: ReportReadIssue;
}

/** `message` is the same for all issues of a kind, so that they group; what varies goes into `value`. */
export type ReportReadIssue = (issue: { code: string; message: string; row?: number; value?: string }) => void;

/** One file, or one member of an archive, already unpacked. */
export interface Input {
  name: string;
  bytes(): Readable;
  /** The bytes decoded with `read.encoding`, less any BOM. Throws on bytes that are not in that encoding. */
  text(): AsyncIterable<string>;
}

/** Reads a format of nested records, yielding up to about a thousand at a time. */
export type RecordReader = (input: Input, options: ReadOptions) => AsyncIterable<unknown[]>;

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
}

/** Rows that are already cut into cells, which are trimmed text or null. */
export interface RowBatch extends BatchBase {
  kind: "rows";
  columns: string[];
  optional: string[];
  cells: (string | null)[][];
  rows: number[];
}

/** Consecutive records of a source, as plain data that can be posted to a worker thread. */
export type Batch = RecordBatch | RowBatch;

export interface OpenBatch {
  records: unknown[];
  /** For each record, its row as a spreadsheet program numbers it, or else its position. */
  rows: number[];
}
