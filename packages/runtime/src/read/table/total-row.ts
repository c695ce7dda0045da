/** Tells a row of totals from a company that is called Total. The label alone never decides. */
import type { Cell } from "../../records/row.ts";
import { filledCount, type NumberedRow } from "./cells.ts";
import { isCode, type Sample } from "./sample.ts";
import { ALL_LABEL, TOTAL_LABEL } from "./words.ts";

const AMOUNT = /^(?:[A-Z]{3} ?|\p{Sc} ?)?([-−(]?)(\d[\d\s.,']*)\)?(?: ?[A-Z]{3}| ?\p{Sc}| ?%)?$/u;
const NOTHING = /^(?:[-–—x]|n\/?a)$/i;
/** Published totals are often sums of figures that were rounded afterwards. */
const ROUNDING = 0.001;
/** As much as two sums, one of three telling digits, or one with another sign beside it. */
const SURE_WEIGHT = 4;

/** `above` holds the ordinary rows above it, or only the first of them if `isPastSample`. */
export function isTotalRow(
  cells: readonly Cell[],
  sample: Sample,
  above: readonly NumberedRow[],
  isPastSample: boolean,
): boolean {
  const at = cells.findIndex((cell) => cell && !NOTHING.test(cell));
  const rest = TOTAL_LABEL.exec(cells[at] ?? "")?.[1];
  if (rest === undefined) {
    if (at < 1 || isPastSample || !sample.lackedBy(cells).includes(0)) return false;
    return cells.every((cell, column) => !cell || NOTHING.test(cell) || isSum(cells, column, above));
  }

  const figures = cells.flatMap((cell, column) =>
    cell && column > at && cell !== cells[at] && !NOTHING.test(cell) ? [column] : [],
  );
  const lacked = sample.lackedBy(cells);
  const isBare = /^[\s:：.*]*(?:\(.*\))?$/.test(rest);
  const hasOnlyFigures = figures.every((column) => AMOUNT.test(cells[column] ?? ""));
  const isAmongCodes = sample.holdsCodes(at) && (isBare || /^[\s:：]/.test(rest) || !isCode(cells[at] ?? ""));
  if (isAmongCodes) return hasOnlyFigures || lacked.length > 0 || filledCount(cells) === 1;
  if (figures.length === 0 && /^\s*[:：]\s*\d/.test(rest)) return true;
  if (!hasOnlyFigures || figures.length === 0) return false;
  const lacksId = lacked.some((column) => column < at && sample.holdsCodes(column));
  if (isBare && (lacksId || /[:：]/.test(rest) || /^(?:gran|sub|sous)/i.test(cells[at] ?? ""))) return true;
  if (isPastSample) return isBare && figures.some((column) => exceedsSum(cells, column, above));
  const isCount = (column: number): boolean =>
    isBare && cells[column] === `${above.length}` && (lacked.length > 0 || !sample.holdsCodes(column));
  return figures.some((column) => isSum(cells, column, above) || isCount(column));
}

/** A row of totals without a word for it: one that is called "All", or the last row, whatever it is called. */
export function isSumRow(
  cells: readonly Cell[],
  above: readonly NumberedRow[],
  { isPastSample, isLast }: { isPastSample: boolean; isLast: boolean },
): boolean {
  const at = cells.findIndex(Boolean);
  const label = cells[at] ?? "";
  const isAll = ALL_LABEL.test(label);
  if (!isAll && (!isLast || isCode(label) || above.length < 3)) return false;
  const figures = cells.flatMap((cell, column) =>
    cell && column > at && cell !== label && !NOTHING.test(cell) ? [column] : [],
  );
  if (figures.length === 0 || !figures.every((column) => AMOUNT.test(cells[column] ?? ""))) return false;
  const records = above.filter((row) => filledCount(row.cells) > 1);
  const lacksValue = records[0]?.cells.some((_, column) => !cells[column] && records.every((row) => row.cells[column]));
  const isAmongCodes = records.every((row) => isCode(row.cells[at] ?? ""));
  // "All Saints" is a name, and "All regions" is not.
  const isBare = isAll && !/ \p{Lu}/u.test(label);
  if (isPastSample) {
    const large = figures.filter((column) => exceedsSum(cells, column, above));
    if (isAmongCodes || (isBare && !label.includes(" "))) return large.length > 0;
    return (isBare || lacksValue === true) && large.length * 2 > figures.length;
  }
  const sums = figures.filter((column) => isSum(cells, column, above));
  if (isBare || sums.length === 0) return sums.length > 0;
  // One small figure is often a sum by chance, above all where the rows have the same one.
  const varied = sums.filter((column) => new Set(records.map((row) => row.cells[column])).size > 1);
  const digits = varied.map((column) => (cells[column] ?? "").replace(/\D/g, "").replace(/^0+|0+$/g, "").length + 1);
  const weight = digits.reduce((all, one) => all + one, lacksValue || isAmongCodes || isAll ? 2 : 0);
  return weight >= SURE_WEIGHT && sums.length * 2 >= figures.length;
}

/** The sum of all the rows above, or of the last few, as in a subtotal. */
function isSum(cells: readonly Cell[], column: number, above: readonly NumberedRow[]): boolean {
  const countsRows = cells[column] === `${above.length + 1}` && above.at(-1)?.cells[column] === `${above.length}`;
  if (countsRows) return false;
  return [".", ","].some((decimal) => {
    const total = amountOf(cells[column], decimal);
    let [sum, terms] = [0, 0];
    return above.toReversed().some((row, index) => {
      const term = amountOf(row.cells[column], decimal) || 0;
      sum += term;
      if (term !== 0) terms++;
      const isBlockStart = row.row - 1 !== above[above.length - index - 2]?.row;
      return isBlockStart && terms > 1 && Math.abs(sum - total) <= Math.abs(total) * ROUNDING;
    });
  });
}

function exceedsSum(cells: readonly Cell[], column: number, above: readonly NumberedRow[]): boolean {
  return [".", ","].some((decimal) => {
    const sum = above.reduce((sum, row) => sum + (amountOf(row.cells[column], decimal) || 0), 0);
    const hasMark = above.some((row) => row.cells[column]?.includes(decimal));
    return (decimal === "." || hasMark) && sum > 0 && amountOf(cells[column], decimal) >= sum;
  });
}

function amountOf(cell: Cell | undefined, decimal: string): number {
  const [, sign, digits] = AMOUNT.exec(cell ?? "") ?? [];
  const plain = digits?.replace(decimal === "." ? /[^\d.]/g : /[^\d,]/g, "").replace(",", ".");
  return Number(plain) * (sign ? -1 : 1);
}
