/** One pass over a source. It makes a column of each header of a table, and of each path in nested records. */

import { parseBatch } from "../../../read/batch.ts";
import { readBatches } from "../../../read/read.ts";
import type { ReadOptions, ReportReadIssue, RowBatch, SourceFile } from "../../../read/types.ts";
import { elementText, isLeafElement } from "../../../records/element.ts";
import { isFields } from "../../../records/fields.ts";
import type { Cell } from "../../../records/row.ts";
import { addCell, type Column, emptyColumn } from "../columns/column.ts";
import { LastRow } from "./last-row.ts";

export interface Survey {
  isTable: boolean;
  columns: Column[];
  /** A nested record's own keys. */
  fields: Set<string>;
  /** Those that hold several XML elements, each with fields of its own. */
  elementLists: Set<string>;
  count: number;
  /** Paths that hold a value in some records and an object in others. */
  mixed: Column[];
  /** Texts that a table has in place of empty cells. */
  nullValues: Set<string>;
  /** The columns of a table that hold `NA`. */
  withNa: Set<Column>;
  /** The last row of a long table, if it sums the others. */
  totalRow: Cell[] | undefined;
  /** A name of its own for each column that repeats an earlier header. */
  repeats: Map<string, string>;
}

/** Past these, only the columns that matter are followed to the end. */
const MAX_CELLS = 6_000_000;
/** Objects that are keyed by data have no end of paths. */
const MAX_PATHS = 1000;
/** Not `None`, which is also a name, nor `NA`, which has rules of its own. */
const NULL_VALUE = /^(?:-{1,3}|[–—?]|-0-|#?n\/a|N\/A|#N\/A|NULL|null|\\N)$/;
const PATH_SYNTAX = /[.[\]]|^$/;

export interface SurveyRequest {
  name: string;
  file: SourceFile;
  /** Of a large source's first records, the columns to follow through the rest. */
  narrow: (start: Survey) => Set<Column>;
}

export async function surveySource(
  request: SurveyRequest,
  options: ReadOptions,
  report: ReportReadIssue,
): Promise<Survey> {
  const { name, file, narrow } = request;
  const surveyor = new Surveyor(name);
  for await (const batch of readBatches(file, { options, report })) {
    if (surveyor.isFull()) surveyor.follow(narrow(surveyor.result()));
    const parsed = parseBatch(batch, report);
    if (parsed.kind === "rows") surveyor.addRows(parsed);
    else surveyor.addRecords(parsed.records);
  }
  return surveyor.result();
}

class Surveyor {
  private readonly columns = new Map<string, Column>();
  /** Paths at which some record holds an object, which a mapping refuses to read as a value. */
  private readonly objects = new Set<string>();
  private readonly fields = new Set<string>();
  private readonly elementLists = new Set<string>();
  private readonly nullValues = new Set<string>();
  private readonly withNa = new Set<Column>();
  private readonly repeats = new Map<string, string>();
  private readonly lastRow = new LastRow();
  private isTable = false;
  private count = 0;
  /** How many records were seen in full, once that has ended. */
  private seenInFull: number | undefined;

  constructor(private readonly source: string) {}

  isFull(): boolean {
    return this.seenInFull === undefined && this.count * this.columns.size > MAX_CELLS;
  }

  follow(wanted: Set<Column>): void {
    this.seenInFull = this.count;
    for (const column of this.columns.values()) {
      if (!wanted.has(column)) Object.assign(column, { isPartial: true, hashes: [] });
    }
  }

  addRows({ columns: names, repeats = [], cells }: RowBatch): void {
    this.isTable = true;
    const columns = names.map((name) => this.column(name));
    for (const [header, ...later] of repeats) {
      for (const [at, name] of later.entries()) this.repeats.set(name, `${header} (${at + 2})`);
    }
    for (const row of cells) {
      columns.forEach((column, at) => {
        const cell = column.isPartial ? null : row[at];
        if (row[at] === "NA") this.withNa.add(column);
        if (cell && cell.length <= 4 && NULL_VALUE.test(cell)) this.nullValues.add(cell);
        else if (cell) addCell(column, this.count, cell);
      });
      this.lastRow.add(row);
      this.count++;
    }
  }

  addRecords(records: unknown[]): void {
    for (const record of records) {
      if (isFields(record)) {
        for (const [key, value] of this.fields.size < MAX_PATHS ? Object.entries(record) : []) {
          this.fields.add(key);
          if (Array.isArray(value) && isBranch(value[0])) this.elementLists.add(localName(key));
        }
        this.visitFields(record, "");
      }
      this.count++;
    }
  }

  result(): Survey {
    const { isTable, fields, elementLists, count, nullValues, withNa, repeats } = this;
    const columns = [...this.columns.values()].filter(({ name }) => !this.objects.has(name) && !/^__\w+__$/.test(name));
    const mixed = [...this.columns.values()].filter(({ name }) => this.objects.has(name));
    // So that shares of all records can be compared.
    const scale = count / (this.seenInFull ?? count);
    for (const column of columns) if (column.isPartial) column.filled = Math.round(column.filled * scale);
    const totalRow = this.lastRow.asTotal();
    return { isTable, columns, fields, elementLists, count, mixed, nullValues, withNa, totalRow, repeats };
  }

  private visitFields(fields: Record<string, unknown>, prefix: string): void {
    for (const [key, value] of Object.entries(fields)) {
      const name = localName(key);
      if (key === "_attrib" && isFields(value)) this.visitFields(value, `${prefix}@`);
      else if (/^_(text|tail|content)$/.test(key)) continue;
      // A name with a dot can be reached only as a whole column.
      else if (!PATH_SYNTAX.test(name) || (prefix === "" && name !== "" && typeof value !== "object")) {
        this.visit(value, prefix + name);
      }
    }
  }

  private visit(value: unknown, path: string): void {
    if (Array.isArray(value)) {
      for (const item of value) this.visit(item, path);
      return;
    }
    if (this.columns.size >= MAX_PATHS && !this.columns.has(path)) return;
    const text = isFields(value) ? elementText(value) : `${value ?? ""}`.trim();
    if (text === undefined) this.objects.add(path);
    else if (text) addCell(this.column(path), this.count, text);
    if (isFields(value)) this.visitFields(value, `${path}.`);
  }

  private column(name: string): Column {
    const known = this.columns.get(name);
    if (known) return known;
    const column = emptyColumn(name, this.source);
    this.columns.set(name, column);
    return column;
  }
}

function localName(key: string): string {
  return key.replace(/^\{.*\}/, "");
}

function isBranch(value: unknown): boolean {
  return isFields(value) && Object.values(value).some((child) => isLeafElement(child) || isBranch(child));
}
