/** Dates with the month as a word, in any of the major languages. */
import { MONTH_NAMES, WEEKDAY_NAMES } from "../../generated/calendar-names.ts";
import type { DateSettings } from "../cleaner.ts";
import { lazy } from "../lazy.ts";
import { fold, unpackTable } from "../name-table.ts";
import { type DateFields, knownFields, readYear } from "./calendar.ts";

const months = lazy(() => unpackTable(MONTH_NAMES));
const weekdays = lazy(() => new Set(WEEKDAY_NAMES.split("|")));

const LEADING_WORD = /^(\p{L}+)(?:-feira)?[., ]+(?=.*\d\D+\d)/u;
const ORDINAL = /(?<=\d)(?:st|nd|rd|th|er|°|o|e|-го)(?!\p{L})/gu;
const TOKENS = /\d+|[\p{L}\p{M}]+|[^ ,./'’-]/gu;
const FILLERS = ["the", "of", "de", "del", "den", "le", "г", "года", "р", "року", "r", "roku"];
const ROMAN_MONTHS = ["i", "ii", "iii", "iv", "v", "vi", "vii", "viii", "ix", "x", "xi", "xii"];

/** `mar` is a Tuesday in French but also a month, so it stays unless a whole date follows it. */
export function dropWeekday(date: string): string {
  const [prefix = "", word] = LEADING_WORD.exec(date) ?? [];
  if (word === undefined || !weekdays().has(fold(word))) return date;
  const rest = date.slice(prefix.length);
  const isTheMonth = months().has(fold(word)) && !tokenize(rest).some((token) => months().has(token));
  return isTheMonth ? date : rest;
}

function tokenize(date: string): string[] {
  const plain = /[^ -~]/.test(date) ? fold(date) : date;
  return (plain.replace(ORDINAL, "").match(TOKENS) ?? []).filter((token) => !FILLERS.includes(token));
}

/** `text` is the value as it arrived, for messages. */
export function readSpeltDate(date: string, text: string, settings: DateSettings): DateFields | null {
  const tokens = tokenize(date);
  const place = tokens.findIndex((token) => !/^\d/.test(token));
  const word = tokens[place] ?? "";
  const isRoman = place === 1 && tokens.length === 3 && ROMAN_MONTHS.includes(word);
  const month = isRoman ? ROMAN_MONTHS.indexOf(word) + 1 : Number(months().get(word));
  const numbers = tokens.toSpliced(place, 1);
  if (!month || place > 1 || numbers.length > 2 || !numbers.every((token) => /^\d/.test(token))) return null;

  const [first = "", second] = numbers;
  if (second === undefined) return first.length === 4 ? [Number(first), month] : null;
  const yearFirst = place === 1 && (first.length === 4 || (settings.order === "ymd" && second.length < 4));
  const [year, day] = yearFirst ? [first, second] : [second, first];
  if (day.length > 2 || (year.length !== 2 && year.length !== 4)) return null;
  return knownFields([readYear(year, text, settings.base_year), month, day]);
}
