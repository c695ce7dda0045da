/** Settles how a file writes dates and numbers. A setting is made only when the values prove it. */
import { CLEANERS, type DateSettings, ModelError } from "@ftm-crawl/model";
import type { Column } from "./column.ts";
import { ANY_CENTURY, shareOf } from "./fit.ts";

export interface Notation<Setting> {
  setting: Setting | undefined;
  /** The columns that cannot be read yet, each with what to set. */
  doubts: Map<Column, string>;
}

type Order = keyof typeof ANY_CENTURY;
type Decimal = "." | ",";

interface DateEvidence {
  column: Column;
  /** The orders without which some value is no date. */
  proven: Order[];
  /** What stands between day and month, where both are digits and the year comes last. */
  separator: string | undefined;
  needsOrder: boolean;
  needsCentury: boolean;
  hasShortYears: boolean;
}

const SHORT_YEAR = /^(\d\d?[-/. ]\w{1,9}[-/. ])(\d\d)(?=$| \d\d?:\d\d)/;
const WIDEST_SPAN = 50;

/** `areRecent`: they date payments, meetings or the like, which nobody publishes from before 1980. */
export function settleDates(columns: Column[], yearColumns: Column[], areRecent: boolean): Notation<DateSettings> {
  const whole = wholeYears([...columns, ...yearColumns]);
  const years: [number, number] | undefined = areRecent
    ? [Math.min(whole?.[0] ?? 2000, 1980), new Date().getFullYear() + 10]
    : whole;
  const all = columns.map((column) => dateEvidence(column, years));
  // With a two-digit year, 13/01/02 may also start with the year, so it proves nothing.
  const witnesses = all.filter(({ needsCentury }) => !needsCentury);
  const [first, rival] = new Set(witnesses.flatMap(({ proven }) => proven));
  const order = rival ? undefined : first;
  const doubts = new Map<Column, string>();
  for (const { column, proven, separator, needsOrder, needsCentury } of all) {
    const isVouchedFor =
      order &&
      witnesses.some(
        (other) => other.column.source === column.source && other.separator === separator && other.proven.length > 0,
      );
    // Dotted dates are read day first unless an order is set.
    const dependsOnOrder = needsOrder || (separator === "." && (order === "mdy" || proven.includes("mdy")));
    if (needsCentury) doubts.set(column, "has two-digit years: set dates.base_year, such as 1930, and dates.order");
    else if (proven.length > 1) doubts.set(column, "has both day-first and month-first dates");
    else if (dependsOnOrder && !isVouchedFor) {
      doubts.set(column, rival ? "the columns differ in order: give it a format" : "set dates.order to dmy or mdy");
    }
  }
  const needsBase = all.some(({ column, hasShortYears }) => hasShortYears && !doubts.has(column));
  const base_year = needsBase && years ? Math.floor(years[0] / 10) * 10 : undefined;
  return { setting: order || base_year ? { order, base_year } : undefined, doubts };
}

/** The first and last year of the dates that spell theirs out, if they lie close together. */
function wholeYears(columns: Column[]): [number, number] | undefined {
  const years = new Set(
    columns
      .flatMap(({ values }) => [...values.keys()].flatMap((value) => /\b(?:19|20)\d\d\b/.exec(value)?.[0] ?? []))
      .map(Number),
  );
  const [first, last] = [Math.min(...years), Math.max(...years)];
  return years.size > 0 && last - first <= WIDEST_SPAN ? [first, last] : undefined;
}

function dateEvidence(column: Column, years: [number, number] | undefined): DateEvidence {
  const written = [...column.values.keys()].flatMap((value) => value.split(/ *(?:[;|]| or ) */));
  // Among whole years from 2019 to 2024, "23" can only be 2023.
  const spellOut = (value: string, start: string, short: string): string => {
    const year = [1900, 2000]
      .map((century) => century + Number(short))
      .find((one) => years && one >= years[0] && one <= years[1]);
    return year ? start + year : value;
  };
  const values = written.map((value) => value.replace(SHORT_YEAR, spellOut));
  const hasShortYears = values.some((value, at) => value !== written[at]);
  const reads = (value: string, order: Order): boolean => CLEANERS.date(value, { dates: ANY_CENTURY[order] }) !== null;
  const only = (order: Order, other: Order): Order[] =>
    values.some((value) => reads(value, order) && !reads(value, other)) ? [order] : [];
  const stops = (dates: DateSettings): boolean => values.some((value) => isAmbiguous(value, dates));
  return {
    column,
    proven: [...only("dmy", "mdy"), ...only("mdy", "dmy")],
    separator: values.map((value) => /^\d\d?([-/. ]) ?\d\d?\D/.exec(value)?.[1]).find(Boolean),
    hasShortYears,
    needsOrder: written.some((value) => isAmbiguous(value, { base_year: 1950 })),
    needsCentury: stops({ order: "dmy" }) || stops({ order: "mdy" }),
  };
}

function isAmbiguous(value: string, dates: DateSettings): boolean {
  try {
    CLEANERS.date(value, { dates });
    return false;
  } catch (error) {
    if (error instanceof ModelError) return true;
    throw error;
  }
}

export function settleNumbers(columns: Column[]): Notation<Decimal> {
  const [first, rival] = new Set(columns.flatMap(({ values }) => [...values.keys()].flatMap(provenDecimal)));
  const decimal = rival ? undefined : first;
  const doubtful = decimal ? [] : columns.filter(({ values }) => [...values.keys()].some(hasTwoReadings));
  return { setting: decimal, doubts: new Map(doubtful.map((column) => [column, 'set numbers.decimal to "." or ","'])) };
}

function provenDecimal(value: string): Decimal[] {
  if (/,(?:\d\d?|\d{4,})$|\..*[.,]\d{3}$|^-?(?:0|\d{4,}),\d+$/.test(value)) return [","];
  return /\.(?:\d\d?|\d{4,})$|,.*[.,]\d{3}$|^-?(?:0|\d{4,})\.\d+$/.test(value) ? ["."] : [];
}

function hasTwoReadings(value: string): boolean {
  const warnings: string[] = [];
  CLEANERS.number(value, { warn: (code) => warnings.push(code) });
  return warnings.includes("AMBIGUOUS_NUMBER");
}

/** The pattern that nearly all of a column's dates prove. With it the few others are reported, and stop no run. */
export function provenFormat(column: Column): string | undefined {
  const share = (format: string): number =>
    shareOf(column, (value) => /\d{4}$/.test(value) && CLEANERS.date(value, { format }) !== null);
  for (const mark of "./-") {
    const [dayFirst, monthFirst] = [`%d${mark}%m${mark}%Y`, `%m${mark}%d${mark}%Y`];
    const only = (format: string, other: string): boolean =>
      [...column.values.keys()].some(
        (value) => CLEANERS.date(value, { format }) && !CLEANERS.date(value, { format: other }),
      );
    const [isDayFirst, isMonthFirst] = [only(dayFirst, monthFirst), only(monthFirst, dayFirst)];
    const format = isDayFirst ? dayFirst : monthFirst;
    if (isDayFirst !== isMonthFirst && share(format) >= 0.9) return format;
  }
  return undefined;
}
