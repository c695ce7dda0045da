import { fold } from "../../packages/ftm-model/src/values/name-table.ts";
import type { Generator } from "./generate.ts";
import { declareTable, type Entry, LOCALES, unambiguous } from "./name-tables.ts";

const STYLES = ["long", "short"] as const;

/** The word for one part of each date in every language, with the date's place in the list, from 1. */
function words(part: "month" | "weekday", dates: Date[], context: Intl.DateTimeFormatOptions = {}): Entry[] {
  const formats = [...LOCALES, "en-GB", "de-AT"].flatMap((locale) =>
    STYLES.map(
      (style) => new Intl.DateTimeFormat(locale, { ...context, [part]: style, calendar: "gregory", timeZone: "UTC" }),
    ),
  );
  const entries = formats.flatMap((format) =>
    dates.map((date, index): Entry => {
      const word = format.formatToParts(date).find(({ type }) => type === part)?.value ?? "";
      return [fold(word).replace(/\.$|-feira$/, ""), String(index + 1)];
    }),
  );
  return entries.filter(([word]) => /^[\p{L}\p{M}]{2,}$/u.test(word));
}

const generate: Generator = () => {
  const months = Array.from({ length: 12 }, (_, month) => new Date(Date.UTC(2021, month, 15)));
  const days = Array.from({ length: 7 }, (_, day) => new Date(Date.UTC(2021, 0, day + 1)));
  // Beside a day, many languages decline the month.
  const monthWords = [...words("month", months), ...words("month", months, { day: "numeric" })];
  const weekdays = new Set([...words("weekday", days).map(([word]) => word), "tues", "thur", "thurs"]);
  return {
    "calendar-names.ts":
      declareTable("MONTH_NAMES", unambiguous([...monthWords, ["mrz", "3"], ["maerz", "3"], ["setiembre", "9"]])) +
      `export const WEEKDAY_NAMES: string = ${JSON.stringify([...weekdays].join("|"))};\n`,
  };
};

export default generate;
