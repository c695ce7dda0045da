import type { CellTables, ReadRequest, RowBatch, SheetBatch } from "../types.ts";
import { Body } from "./body.ts";
import { cleanCells, extentOf, type NumberedRow, reportNoRows } from "./cells.ts";
import { isLone, MOST_FOOTER_ROWS, markFooter } from "./footer.ts";
import { TOP_ROWS } from "./header.ts";

/** Consecutive rows of a grid: a worksheet or an HTML table. */
export interface GridRows {
  rows: NumberedRow[];
  progress?: number;
}

export interface SheetRows extends GridRows {
  /** Lets the grid skim its later rows, and leave the rest of their parsing to the workers. */
  skim?: (skimming: Skimming) => void;
  /** What that parsing needs. */
  unparsed?: CellTables | undefined;
}

export interface Skimming {
  /** A row with a value beyond so many columns must be read whole. */
  width: number;
  /** Whether a row that begins like this one is sure to be a record. */
  isData(start: NumberedRow): boolean;
}

export type Grid = AsyncIterable<SheetRows> | Iterable<SheetRows>;
type ParsedRows = GridRows & { skim?: never };

/** The records under a grid's header. Returns false when the grid has no content. */
export function readGrid(
  grid: AsyncIterable<ParsedRows> | Iterable<ParsedRows>,
  request: ReadRequest,
): AsyncGenerator<RowBatch, boolean>;
export function readGrid(
  grid: Grid,
  request: ReadRequest,
  sheet?: string,
): AsyncGenerator<RowBatch | SheetBatch, boolean>;
export async function* readGrid(
  grid: Grid,
  request: ReadRequest,
  sheet?: string,
): AsyncGenerator<RowBatch | SheetBatch, boolean> {
  const topRows: NumberedRow[] = [];
  let body: Body | undefined;
  /** Rows that wait until it is known whether they end the table. */
  const held: NumberedRow[] = [];
  const add = (row: NumberedRow, tables?: CellTables): void => {
    if (body) body.add(row, tables);
    else if (topRows.push(row) === TOP_ROWS) body = new Body(topRows, request, sheet);
  };
  for await (const { rows, progress, skim, unparsed } of grid) {
    for (const row of rows) {
      if (
        row.row <= (request.options.skip_rows ?? 0) ||
        (extentOf(cleanCells(row.cells, [], row.row)) === 0 && !row.far)
      )
        continue;
      if (isLone(row.cells) && !row.far && row.markup === undefined) {
        if (held.push(row) > MOST_FOOTER_ROWS) add(held.shift() as NumberedRow);
      } else {
        if (held.length > 0) for (const lone of held.splice(0)) add(lone);
        add(row, unparsed);
      }
      if (!body?.isFull) continue;
      yield body.take(progress);
      skim?.(body.skimming);
    }
  }
  markFooter(held);
  for (const row of held) add(row);
  if (topRows.length === 0) return false;
  body ??= new Body(topRows, request, sheet);
  if (!body.isEmpty) yield body.take(1);
  if (!body.hasRecords) reportNoRows(request.report);
  return true;
}
