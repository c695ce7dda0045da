/** A reader knows the exact sums of a table's top rows only. The survey sees every row, so it can check the last. */

import { TOP_ROWS } from "../../../read/table/header.ts";
import type { Cell } from "../../../records/row.ts";

const PLAIN_NUMBER = /^-?\d+(?:[.,]\d\d?)?$/;
const ROUNDING = 1e-6;

export class LastRow {
  private cells: Cell[] = [];
  /** Of the rows above it, by column. */
  private readonly sums: number[] = [];
  private count = 0;

  add(cells: Cell[]): void {
    this.cells.forEach((cell, at) => {
      if (cell) this.sums[at] = (this.sums[at] ?? 0) + numberOf(cell);
    });
    this.cells = cells;
    this.count++;
  }

  /** Its cells, if the table is long and one of them is the sum of its column. */
  asTotal(): Cell[] | undefined {
    const isSum = (cell: Cell, at: number): boolean => {
      const total = numberOf(cell ?? "");
      return total >= TOP_ROWS && Math.abs(total - (this.sums[at] ?? 0)) <= total * ROUNDING;
    };
    return this.count >= TOP_ROWS - 1 && this.cells.some(isSum) ? this.cells : undefined;
  }
}

function numberOf(cell: string): number {
  if (!(cell.charCodeAt(0) <= 57)) return 0;
  const plain = cell.replace(/[ .,'](?=\d{3}(?!\d))/g, "");
  return PLAIN_NUMBER.test(plain) ? Number(plain.replace(",", ".")) : Number(cell) || 0;
}
