import { CrawlError } from "../../errors.ts";
import { quoteList } from "../quote-list.ts";
import type { Batch, ReadRequest, ReportReadIssue } from "../types.ts";
import { withPart } from "../with-part.ts";
import { ColumnNames } from "./column-names.ts";
import { type Grid, readGrid } from "./grid.ts";
import { emptyTable } from "./header.ts";

export interface Sheet {
  name: string;
  hidden: boolean;
  grid(report: ReportReadIssue): Grid;
}

/** Reads the sheets that `read.sheet` names, or else the first visible one with content. */
export async function* readSheets(sheets: Sheet[], request: ReadRequest): AsyncGenerator<Batch> {
  if (request.options.sheet === undefined) return yield* readFirstSheet(sheets, request);
  const chosen = chooseSheets(sheets, request.options.sheet);
  let hasContent = false;
  for (const sheet of chosen) {
    yield* withPart(chosen.length > 1 ? sheet.name : undefined, request, async function* (inPart) {
      if (yield* readGrid(sheet.grid(inPart.report), inPart, sheet.name)) hasContent = true;
    });
  }
  if (!hasContent) throw emptyTable(request);
}

async function* readFirstSheet(sheets: Sheet[], request: ReadRequest): AsyncGenerator<Batch> {
  const visibleFirst = sheets.toSorted((a, b) => Number(a.hidden) - Number(b.hidden));
  for (const sheet of visibleFirst) {
    const others = sheets.filter((other) => other !== sheet);
    try {
      if (!(yield* readGrid(sheet.grid(request.report), request))) continue;
    } catch (error) {
      if (error instanceof CrawlError && error.code === "MISSING_COLUMN" && others.length > 0) {
        error.hint += ` This is the sheet "${sheet.name}"; read.sheet can choose from ${namesOf(others)}.`;
      }
      throw error;
    }
    for (const other of others) {
      const message = "Another sheet has content and was not read. Set read.sheet to choose the sheets.";
      if (await hasValues(other)) request.report({ code: "UNREAD_SHEET", message, value: other.name });
    }
    return;
  }
  throw emptyTable(request);
}

function chooseSheets(sheets: Sheet[], wanted: string | string[]): Sheet[] {
  if (wanted === "*") return sheets;
  const names = new ColumnNames(sheets.map(({ name }) => name));
  return [wanted].flat().map((name) => {
    const [match, another] = names.matches(name);
    const sheet = sheets.find((candidate) => candidate.name === match);
    if (sheet && another === undefined) return sheet;
    throw new CrawlError("MISSING_SHEET", `the workbook has no sheet "${name}". It has ${namesOf(sheets)}.`, {
      hint: 'Set read.sheet to a name, a list of names or "*".',
    });
  });
}

async function hasValues(sheet: Sheet): Promise<boolean> {
  for await (const { rows } of sheet.grid(() => {})) {
    if (rows.some(({ cells }) => cells.some((cell) => cell?.trim()))) return true;
  }
  return false;
}

function namesOf(sheets: Sheet[]): string {
  return quoteList(sheets.map(({ name }) => name));
}

export function reportErrorCell(report: ReportReadIssue, row: number, value: string): void {
  report({ code: "ERROR_CELL", message: "A cell holds a spreadsheet error and was read as empty.", row, value });
}

export function reportMergedRows(report: ReportReadIssue, row: number, range: string): void {
  const message = "A cell is merged over several rows. Only the first of them has its value.";
  report({ code: "MERGED_ROWS", message, row, value: range });
}
