/** Judges whether a table begins with a header or with data, by comparing its first row with the rows below. */

import { nameKind } from "@ftm-crawl/match/name-kinds";
import { isPlaceholder } from "@ftm-crawl/model";
import { CrawlError } from "../../../errors.ts";
import { sliceBatch } from "../../../read/batch.ts";
import { readBatches } from "../../../read/read.ts";
import { filledCount, preview } from "../../../read/table/cells.ts";
import { TOP_ROWS } from "../../../read/table/header.ts";
import { SHEET_FIELD } from "../../../read/table/layout.ts";
import { usualFill } from "../../../read/table/row-shape.ts";
import { COLUMN_NAME } from "../../../read/table/words.ts";
import type { ReadOptions, SourceFile } from "../../../read/types.ts";
import type { Cell } from "../../../records/row.ts";
import { readHeader } from "../columns/headers.ts";

export interface FirstRow {
  /** Settings for a table without a header. */
  read?: ReadOptions;
  notice?: string;
}

/** What one cell says about its row. */
type Sign = "header" | "unlike" | "data" | undefined;

const FEW_ROWS = 10;
const YEAR = /^(?:19|20)\d\d$/;
/** A cell that lacks one of these, in a column that has it throughout, is a header. */
const FIRM_TRAITS = [/\d/, /^\P{L}+$/u, /@|:\/\//];
/** Values differ in these now and then. */
const LOOSE_TRAITS = [/ /, /^\P{Ll}+$/u, /^\p{Ll}/u, /_/];

export async function judgeFirstRow(file: SourceFile, read: ReadOptions): Promise<FirstRow> {
  const { cells, rows } = await topRows(file, read);
  const fills = cells.map(filledCount);
  const width = usualFill(fills);
  const isTitle = (at: number): boolean =>
    fills[at] === 1 && width > 1 && (width > 2 || rows[at + 1] !== (rows[at] ?? 0) + 1);
  const start = cells.findIndex((_, at) => !isTitle(at));
  const [first, ...later] = cells.slice(Math.max(start, 0));
  // A header that comes again would pass for a value that recurs.
  const below = later.filter((row) => `${row}`.toLowerCase() !== `${first}`.toLowerCase());
  if (!first || below.length === 0 || countsColumns(first)) return {};
  // A preamble, such as the date of an export, can be like the data too.
  if (filledCount(first) * 2 <= width || below.slice(0, FEW_ROWS).some((row) => isHeader(row, below))) return {};
  const signs = first.map((cell, at) =>
    signOf(
      cell,
      below.map((row) => row[at] ?? null),
    ),
  );
  const count = (sign: Sign): number => signs.filter((one) => one === sign).length;
  if (count("header") > 0) return {};
  if (count("data") > count("unlike")) {
    const skipped = start > 0 ? rows[start - 1] : undefined;
    const title = skipped ? ` The title above it is skipped (${preview(cells[0] ?? [])}).` : "";
    return {
      read: { header: false, skip_rows: skipped },
      notice: `The first row is data (${preview(first)}), so the source has header: false, and its columns are named 1, 2 and so on.${title}`,
    };
  }
  if (count("unlike") > count("data") || below.length < 2) return {};
  return {
    notice: `The first row is taken as the header, but is much like the others (${preview(first)}). If it is data, start again with --no-header.`,
  };
}

/** None for a file with a fault, which the survey then reports. */
async function topRows(file: SourceFile, read: ReadOptions): Promise<{ cells: Cell[][]; rows: number[] }> {
  const options = { ...read, header: false, all_rows: true };
  try {
    for await (const batch of readBatches(file, { options, report: () => {} })) {
      const top = sliceBatch(batch, TOP_ROWS, () => {});
      if (top.kind !== "rows") break;
      const end = top.columns.at(-1) === SHEET_FIELD ? -1 : undefined;
      return { cells: top.cells.map((row) => row.slice(0, end)), rows: top.rows };
    }
  } catch (error) {
    if (!(error instanceof CrawlError)) throw error;
  }
  return { cells: [], rows: [] };
}

function signOf(cell: Cell, column: Cell[]): Sign {
  if (!cell) return column.length >= FEW_ROWS && column.every(Boolean) ? "unlike" : undefined;
  if (column.includes(cell)) return "data";
  const values = column.filter((value): value is string => !!value && !isPlaceholder(value));
  const shapes = new Set(values.map(shapeOf));
  if (/\d/.test(cell) && shapes.has(shapeOf(cell)))
    return YEAR.test(cell) && !values.some((value) => YEAR.test(value)) ? "header" : "data";
  if (isKnownHeader(cell)) return "header";
  if (isPlaceholder(cell) || values.length === 0) return undefined;
  const differs = (trait: RegExp): boolean =>
    values.filter((value) => trait.test(value) === trait.test(cell)).length <= values.length * 0.05;
  if (FIRM_TRAITS.some((trait) => !trait.test(cell) && differs(trait))) return "header";
  if (/@|:\/\//.test(cell) || (isName(cell) && values.some(isName))) return "data";
  return [...FIRM_TRAITS, ...LOOSE_TRAITS].some(differs) ? "unlike" : undefined;
}

/** As the headers that R and pandas make up: `V1`, `V2` or `0`, `1`. */
function countsColumns(cells: Cell[]): boolean {
  const [, prefix, start] = /^(\D*)([01])$/.exec(cells[0] ?? "") ?? [];
  return cells.length > 1 && cells.every((cell, at) => cell === `${prefix}${Number(start) + at}`);
}

/** Half its cells, and at least two, are known headers that no other row has. */
function isHeader(row: Cell[], rows: Cell[][]): boolean {
  const known = row.filter(
    (cell, at) =>
      cell && !/\d/.test(cell) && isKnownHeader(cell) && rows.every((other) => other === row || other[at] !== cell),
  );
  return known.length >= Math.max(2, filledCount(row) / 2);
}

function isKnownHeader(cell: string): boolean {
  const meaning = readHeader(cell);
  return COLUMN_NAME.test(cell) || (!!meaning && !meaning.isLoose);
}

function isName(text: string): boolean {
  return /^(?:person|company)$/.test(nameKind(text));
}

/** `AB-1204` and `X-7` have one shape. */
function shapeOf(text: string): string {
  return text
    .replace(/\p{Lu}+/gu, "A")
    .replace(/[^\P{L}A]+/gu, "a")
    .replace(/\d+/g, "9");
}
