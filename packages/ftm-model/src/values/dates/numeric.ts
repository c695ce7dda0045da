/** Dates written in digits alone. Every order that the text allows is tried, and only a single reading is accepted. */
import { ModelError } from "../../errors.ts";
import type { DateSettings } from "../cleaner.ts";
import { type DateFields, formatDate, knownFields, readYear } from "./calendar.ts";

type Order = NonNullable<DateSettings["order"]>;
type Written = [year: string, month: string, day: string];

const YEAR_FIRST = /^(\d{4})(?:([-/ ]|\. ?)(\d\d?)(?:\2(\d\d?)\.?)?)?$/;
const COMPACT = /^(\d{4})(\d\d)(\d\d)$/;
const EAST_ASIAN = /^(\d{4}) ?[年년](?: ?(\d\d?) ?[月월](?: ?(\d\d?) ?[日일])?)?$/;
const MONTH_AND_YEAR = /^(\d\d?)[-/.] ?(\d{4})$/;
const THREE_FIELDS = /^(\d\d?)( ?[-/.] ?| )(\d\d?)(?:\2|(?<=\.\d\d?)\. )(\d\d|\d{4})(?:\.| ?[гr]\.?)?$/;
const COMPACT_YEAR_LAST = /^(\d\d)()(\d\d)(\d{4})$/;
/** Any leap year will do to tell whether a reading is possible, before the century is asked for. */
const PROBE_YEAR = 2000;

/** `text` is the value as it arrived, for messages. */
export function readNumericDate(date: string, text: string, settings: DateSettings): DateFields | null {
  const yearFirst = YEAR_FIRST.exec(date);
  if (yearFirst) return readYearFirst(yearFirst);
  const yearLast = settings.order !== undefined && settings.order !== "ymd" && /(?:19|20)\d\d$/.test(date);
  const three =
    THREE_FIELDS.exec(date) ?? (yearLast && !/^\d{4}(?:0|1[0-2])/.test(date) ? COMPACT_YEAR_LAST.exec(date) : null);
  if (three) return readThreeFields(three, text, settings);
  const ordered = COMPACT.exec(date) ?? EAST_ASIAN.exec(date);
  if (ordered) return knownFields(ordered.slice(1));
  const [, month, year] = MONTH_AND_YEAR.exec(date) ?? [];
  return year === undefined ? null : knownFields([year, month]);
}

function readYearFirst([, year, separator, month, day]: RegExpExecArray): DateFields | null {
  if (day === undefined && Number(month) > 0) {
    const isFraction = separator === "." && month?.length === 1;
    const isSeason = separator === "/" && Number(month) === (Number(year) + 1) % 100;
    if (isFraction || isSeason) return null;
  }
  return knownFields([year, month, day]);
}

function readThreeFields(match: RegExpExecArray, text: string, settings: DateSettings): DateFields | null {
  const [, first = "", separator = "", second = "", third = ""] = match;
  const arrangements: Record<Order, Written> = {
    dmy: [third, second, first],
    mdy: [third, first, second],
    ymd: [first, second, third],
  };
  const order = settings.order ?? (separator.includes(".") ? "dmy" : undefined);
  const possible = (order ? [arrangements[order]] : Object.values(arrangements)).filter(isPossible);
  const readings = possible.map(([year, month, day]) =>
    knownFields([readYear(year, text, settings.base_year), month, day]),
  );
  const [reading = null] = readings;
  if (readings.length < 2) return reading;
  const dates = [...new Set(readings.map((fields) => formatDate(fields)))];
  if (dates.length === 1) return reading;
  throw new ModelError(
    "AMBIGUOUS_DATE",
    `"${text}" could be ${dates.filter(Boolean).join(" or ")}.`,
    `Set dates.order to ${third.length === 4 ? "dmy or mdy" : "dmy, mdy or ymd"}, or give the property a format.`,
  );
}

function isPossible([year, month, day]: Written): boolean {
  if (year.length === 1 || day.length > 2) return false;
  const unknownMonth = Number(month) === 0;
  if (unknownMonth && (Number(day) !== 0 || year.length === 2)) return false;
  return formatDate(knownFields([year.length === 2 ? PROBE_YEAR : year, month, day])) !== null;
}
