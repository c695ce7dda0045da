/**
 * Keeps what is no data out of a table's records: the header again, units, notes and totals.
 *
 * A row is judged against the table's top rows alone, on the thread that reads the file,
 * so the result does not depend on batches or workers. Each row that is left out is reported.
 */
import type { IssueCode } from "../../error-codes.ts";
import type { Cell } from "../../records/row.ts";
import type { ColumnOrder, ReadRequest } from "../types.ts";
import { extentOf, filledCount, type NumberedRow, preview } from "./cells.ts";
import { isFootnote } from "./footer.ts";
import { TOP_ROWS } from "./header.ts";
import { HeaderAgain, reorder, secondTable } from "./header-again.ts";
import { isCode, Sample } from "./sample.ts";
import { isSumRow, isTotalRow } from "./total-row.ts";
import { ALL_LABEL, CODE_FENCE, COLUMN_NAME, NOTE_LABEL, NOTE_MARK, NOTE_OPENING, RULE, TOTAL_LABEL } from "./words.ts";

const MESSAGES = {
  HEADER_AGAIN: "A row repeats the header and was not read as a record.",
  NOTE_ROW: "A row holds only a note and was not read as a record. read.all_rows keeps it.",
  TOTAL_ROW: "A row holds totals and was not read as a record. read.all_rows keeps it.",
  UNITS_ROW: "The first row holds units and was not read as a record. read.all_rows keeps it.",
} satisfies Partial<Record<IssueCode, string>>;

export class RowScreen {
  /** The order of the columns under the header that was last seen. */
  order: ColumnOrder;
  readonly width: number;
  /** Rows up to this one must all be shown to `admits`. Of later ones, only those that `mayBeNoData` need be. */
  readonly lastSampled: number;
  private readonly again: HeaderAgain;
  private readonly sample: Sample;
  private readonly firstRow: number | undefined;
  /** The last row with several values, if the top rows are the whole table. */
  private readonly lastRow: number | undefined;
  private readonly isWhole: boolean;
  private readonly admitted: NumberedRow[] = [];

  constructor(
    readonly header: readonly Cell[],
    topRows: readonly NumberedRow[],
    headerIndex: number,
    private readonly request: ReadRequest,
  ) {
    const body = topRows.slice(headerIndex + 1);
    this.width = extentOf(header) || Math.max(0, ...body.map(({ cells }) => extentOf(cells)));
    this.again = new HeaderAgain(header);
    this.firstRow = headerIndex < 0 ? undefined : body[0]?.row;
    this.lastSampled = body.at(-1)?.row ?? 0;
    this.isWhole = topRows.length < TOP_ROWS;
    this.lastRow = this.isWhole ? body.findLast(({ cells }) => filledCount(cells) > 1)?.row : undefined;
    const end = body.findIndex(({ cells }, index) => index > 0 && this.again.resembles(cells));
    const plain = body
      .slice(0, end < 0 ? undefined : end)
      .filter(({ cells }) => filledCount(cells) > 1 && !this.mayBeNoData(cells));
    const withoutUnits = plain.filter(
      ({ row, cells }) => row !== this.firstRow || cells.some((cell) => cell && isCode(cell) && /^\d/.test(cell)),
    );
    this.sample = new Sample(
      (withoutUnits.length > 0 ? withoutUnits : plain).map(({ row, cells }) => ({ row, cells: [...cells] })),
    );
  }

  /** Takes the rows in order. Throws at the header of another table. */
  admits(row: NumberedRow): boolean {
    const isSampled = row.row <= this.lastSampled;
    if (!isSampled && !row.spans && !this.mayBeNoData(row.cells)) return true;
    const code = this.judge(row);
    if (code) this.request.report({ code, message: MESSAGES[code], row: row.row, value: preview(row.cells) });
    else if (isSampled) this.admitted.push({ row: row.row, cells: [...reorder(row.cells, this.order)] });
    return code === undefined;
  }

  /** Whether a row's first cells are enough to tell that `admits` would pass it unjudged. */
  beginsAsData(row: number, cells: readonly Cell[]): boolean {
    if (row <= this.lastSampled || filledCount(cells) < 2) return false;
    return !this.again.isName(cells.find(Boolean) ?? "") && !this.mayBeNoData(cells);
  }

  private mayBeNoData(cells: readonly Cell[]): boolean {
    const first = cells.find(Boolean) ?? "";
    if (TOTAL_LABEL.test(first) || NOTE_LABEL.test(first) || NOTE_MARK.test(first) || CODE_FENCE.test(first))
      return true;
    if (RULE.test(first) || ALL_LABEL.test(first) || COLUMN_NAME.test(first)) return true;
    return (first.includes(" ") && filledCount(cells) === 1) || this.again.resembles(cells);
  }

  private judge(row: NumberedRow): keyof typeof MESSAGES | undefined {
    if (this.request.options.all_rows) return undefined;
    if (this.again.resembles(row.cells)) {
      // Right under the header, it is the header's second line, perhaps in another language.
      if (row.row !== this.firstRow) this.order = this.again.orderOf(row);
      return "HEADER_AGAIN";
    }
    const cells = reorder(row.cells, this.order);
    if (this.headsAnotherTable(cells)) throw secondTable(row);
    const isPastSample = !this.isWhole && row.row > this.lastSampled;
    if (this.width > 1 && isTotalRow(cells, this.sample, this.admitted, isPastSample)) return "TOTAL_ROW";
    if (isSumRow(cells, this.admitted, { isPastSample, isLast: row.row === this.lastRow })) return "TOTAL_ROW";
    if (row.row === this.firstRow && this.sample.isUnits(cells)) return "UNITS_ROW";
    if (row.isFooter && this.width > 1 && isFootnote(cells[0] ?? "", this.sample)) return "NOTE_ROW";
    return this.isNote(cells, row.spans) ? "NOTE_ROW" : undefined;
  }

  /** Words alone, with a usual name of a column among them, where the rows above begin with ids. */
  private headsAnotherTable(cells: readonly Cell[]): boolean {
    if (!cells[0] || filledCount(cells) < 2 || !cells.some((cell) => cell && COLUMN_NAME.test(cell))) return false;
    if (cells.some((cell) => cell && /\d/.test(cell))) return false;
    const above = this.admitted.filter((row) => filledCount(row.cells) > 1);
    return above.length > 1 && above.every((row) => isCode(row.cells[0] ?? ""));
  }

  private isNote(cells: readonly Cell[], spans: boolean | undefined): boolean {
    const at = cells.findIndex(Boolean);
    const [text, filled] = [cells[at] ?? "", filledCount(cells)];
    if (filled === 1 && (CODE_FENCE.test(text) || NOTE_LABEL.test(text))) return true;
    if (cells.every((cell) => !cell || RULE.test(cell))) return true;
    if (this.width < 2) return false;
    const isAmongCodes = this.sample.holdsCodes(at) && !isCode(text);
    const isMarked = NOTE_LABEL.test(text) || NOTE_MARK.test(text) || NOTE_OPENING.test(text);
    // A note's own commas cut it into several cells.
    if (filled > 1) return isMarked && at === 0 && (isAmongCodes || (NOTE_LABEL.test(text) && filled < this.width));
    if (isMarked || (isAmongCodes && /\p{L}{2}\S* \S/u.test(text) && !/^\S+ \S*\d\S*$/.test(text))) return true;
    return (spans && (this.width > 2 || isAmongCodes)) || (at === 0 && isSentence(text));
  }
}

/** Names can be long and in lower case too, but they have no verb, and a full stop only after an abbreviation. */
function isSentence(text: string): boolean {
  const words = text.split(" ");
  const lowered = words.filter((word) => /^\p{Ll}/u.test(word));
  return (
    words.length >= 4 &&
    lowered.length * 2 >= words.length &&
    /(?:\s\p{Ll}{5,}|\d)\.$| (?:is|are|was|were|ist|sind|sont) /u.test(text)
  );
}
