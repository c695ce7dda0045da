import { LIMITS } from "../../limits.ts";
import type { Cell } from "../../records/row.ts";
import { tooLarge } from "../too-large.ts";
import type { ReportReadIssue } from "../types.ts";
import { unnamedColumn } from "./layout.ts";

/** A table's row as it arrives, with its number in the file. */
export interface NumberedRow {
  row: number;
  cells: Cell[];
  /** Values that lie far to the right of `cells`, each with its column. */
  far?: [column: number, text: string][] | undefined;
  hidden?: boolean;
  /** In a worksheet: set when the row was only skimmed, so that `cells` has just its first values. */
  markup?: string;
  /** In CSV: a space follows each of its commas, as in prose and unlike in the other rows. */
  isSentence?: boolean;
  /** It fills only its first cell, and so does every row below it. */
  isFooter?: boolean;
  /** In HTML, where a cell can be missing: how many the row has, and whether a single one spans several columns. */
  written?: number | undefined;
  spans?: boolean;
}

/** Trims the cells in place. Empty ones and `nullValues` become null. */
export function cleanCells(cells: Cell[], nullValues: readonly string[] = [], row?: number): Cell[] {
  for (let index = 0; index < cells.length; index++) {
    const text = cells[index]?.trim();
    if (text && text.length > LIMITS.cellBytes) throw tooLarge("cellBytes", row);
    cells[index] = !text || (nullValues.length > 0 && nullValues.includes(text)) ? null : text;
  }
  return cells;
}

export function nullValuesOf(options: { null_values?: string[] }): string[] {
  return (options.null_values ?? []).map((value) => value.trim());
}

/** The number of cells up to the last that is filled. */
export function extentOf(cells: readonly Cell[]): number {
  let extent = cells.length;
  while (extent > 0 && !cells[extent - 1]) extent--;
  return extent;
}

export function filledCount(cells: readonly Cell[]): number {
  return cells.reduce((count, cell) => (cell ? count + 1 : count), 0);
}

export function preview(cells: readonly Cell[]): string {
  return cells.filter(Boolean).join(" | ").slice(0, 200);
}

/** Gives every row one cell a column, and returns the columns: with more, if there are values beyond the last. */
export function squareUp(
  columns: string[],
  cells: Cell[][],
  rows: number[],
  report: ReportReadIssue,
  columnAt = (place: number): number => place,
): string[] {
  let width = columns.length;
  cells.forEach((row, index) => {
    if (row.length <= columns.length || extentOf(row) <= columns.length) return;
    width = Math.max(width, extentOf(row));
    const message = 'A value stands in a column without a header. It is kept in a column named "Unnamed: …".';
    report({ code: "UNNAMED_COLUMN", message, row: rows[index], value: preview(row.slice(columns.length)) });
  });
  for (const row of cells) {
    while (row.length < width) row.push(null);
    if (row.length > width) row.length = width;
  }
  return Array.from({ length: width }, (_, index) => columns[index] ?? unnamedColumn(columnAt(index)));
}

export function reportNoRows(report: ReportReadIssue): void {
  report({ code: "NO_ROWS", message: "The table has a header and no rows." });
}

export function reportShortRow(report: ReportReadIssue, row: number | undefined, cells: readonly Cell[]): void {
  const message = "A row has fewer cells than the header. The missing ones were read as empty.";
  report({ code: "SHORT_ROW", message, row, value: preview(cells) });
}
