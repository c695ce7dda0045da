import type { Cell } from "../../records/row.ts";
import { filledCount, type NumberedRow } from "./cells.ts";
import { NUMBER_OR_DATE } from "./words.ts";

const UNIT = /^(?:[([].*[)\]]|(?:in )?[^\s\d]{1,12}[23]?(?: [^\s\d]{1,4})?|.*000.*\p{L}.*)$/u;
const BRACKETED_OR_DASH = /^(?:[([].*[)\]]|[-–—])$/;

/** An id, a number or a date. */
export function isCode(cell: string): boolean {
  return NUMBER_OR_DATE.test(cell) || /^\S*\d\S*$/.test(cell);
}

/** Humanitarian data tags its columns in a second row, as in `#org+name`. */
const HXL_TAG = /^#[a-z]\w*(?: ?\+\w+)*$/i;

/** What the first ordinary rows of a table say about its columns. */
export class Sample {
  private readonly codes: boolean[] = [];

  constructor(readonly rows: readonly NumberedRow[]) {}

  holdsCodes(column: number): boolean {
    if (this.codes[column] === undefined) {
      const values = this.rows.flatMap(({ cells }) => cells[column] ?? []);
      this.codes[column] = values.length > 0 && values.filter(isCode).length >= values.length * 0.9;
    }
    return this.codes[column];
  }

  /** The columns that every ordinary row fills, and that this row does not. */
  lackedBy(cells: readonly Cell[]): number[] {
    const columns = [...(this.rows[0]?.cells.keys() ?? [])];
    return columns.filter((column) => !cells[column] && this.rows.every((row) => row.cells[column]));
  }

  /** A row such as `,,EUR,kg`: short words above numbers, and nothing that could name a record. */
  isUnits(cells: readonly Cell[]): boolean {
    if (filledCount(cells) > 1 && cells.every((cell) => !cell || HXL_TAG.test(cell))) return true;
    const isSubheader = /^(?:n[or]\.?|n°|№|#)$/i.test(cells[0] ?? "") && !cells.some((cell) => cell && isCode(cell));
    if (isSubheader && this.holdsCodes(0)) return true;
    const isAboveNumbers = (column: number): boolean =>
      this.holdsCodes(column) && this.rows.some((row) => NUMBER_OR_DATE.test(row.cells[column] ?? ""));
    const fits = (cell: Cell, column: number): boolean =>
      !cell || BRACKETED_OR_DASH.test(cell) || (column > 0 && UNIT.test(cell) && isAboveNumbers(column));
    if (!cells.every(fits) || !cells.some((cell, column) => cell && isAboveNumbers(column))) return false;
    return this.lackedBy(cells).length > 0 || filledCount(cells) > 1;
  }
}
