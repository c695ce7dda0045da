import { createReadStream, createWriteStream } from "node:fs";
import { mkdir } from "node:fs/promises";
import { dirname } from "node:path";
import { createInterface } from "node:readline";
import { pipeline } from "node:stream/promises";
import { CrawlError } from "../errors.ts";
import { unwrapElement } from "../reshape/element.ts";
import { isFields } from "../reshape/fields.ts";
import { csvLine } from "./csv-line.ts";
import type { Records } from "./pipeline.ts";
import { scratchFile } from "./scratch-file.ts";

export interface CSVWriterOptions {
  /** Written for a field that a record lacks. Null is always an empty cell. */
  defaultValue?: string;
  /** The columns to write. By default, every field of every record, in order of first appearance. */
  columnNames?: readonly string[];
  /** What a field outside `columnNames` does. */
  extrasAction?: "ignore" | "raise";
}

/** Writes records as CSV. The header is known only after the last record, so the rows wait in a temporary file. */
export class CSVWriter {
  private readonly target: string | NodeJS.WritableStream;
  private readonly options: CSVWriterOptions;

  /** A stream is left open. */
  constructor(target: string | NodeJS.WritableStream, options: CSVWriterOptions = {}) {
    this.target = target;
    this.options = options;
  }

  async write(records: Records): Promise<void> {
    const columns = new Map(this.options.columnNames?.map((name, at) => [name, at]));
    const scratch = scratchFile();
    try {
      await pipeline(this.waitingRows(records, columns), createWriteStream(scratch.path));
      const lines = this.lines(scratch.path, [...columns.keys()]);
      if (typeof this.target !== "string") return await pipeline(lines, this.target, { end: false });
      await mkdir(dirname(this.target), { recursive: true });
      await pipeline(lines, createWriteStream(this.target));
    } finally {
      scratch.remove();
    }
  }

  /** Each row as a line of JSON, with null for a missing field. New fields are added to `columns`. */
  private async *waitingRows(records: Records, columns: Map<string, number>): AsyncGenerator<string> {
    const { columnNames, extrasAction } = this.options;
    for await (const record of records) {
      const cells: string[] = [];
      for (const [name, value] of Object.entries(isFields(record) ? record : { value: record })) {
        if (!columnNames && !columns.has(name)) columns.set(name, columns.size);
        const at = columns.get(name);
        if (at !== undefined) cells[at] = cellText(value);
        else if (extrasAction === "raise") {
          throw new CrawlError("EXTRA_FIELD", `A record has the field "${name}", which is not in columnNames.`);
        }
      }
      yield `${JSON.stringify(cells)}\n`.replace(/[\u2028\u2029]/g, (mark) => `\\u${mark.charCodeAt(0).toString(16)}`);
    }
  }

  private async *lines(path: string, columns: string[]): AsyncGenerator<string> {
    if (columns.length === 0) return;
    yield csvLine(columns);
    for await (const line of createInterface(createReadStream(path))) {
      const cells: (string | null)[] = JSON.parse(line);
      yield csvLine(columns.map((_, at) => cells[at] ?? this.options.defaultValue));
    }
  }
}

function cellText(value: unknown): string {
  if (value === null || value === undefined) return "";
  if (value instanceof Date) return value.toISOString();
  if (typeof value !== "object") return String(value);
  const isBareElement = isFields(value) && !Object.hasOwn(value, "_attrib") && unwrapElement(value) !== value;
  return isBareElement ? cellText(unwrapElement(value)) : JSON.stringify(value);
}
