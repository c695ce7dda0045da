/** Whether a column's values suit a property, as the model's own cleaners judge them. */
import { CLEANERS, isPlaceholder, type Property, type TypeName } from "@ftm-crawl/model";
import type { Column } from "./column.ts";

const SAMPLE_VALUES = 500;
const ENOUGH = 0.8;
/** `M` is male in English and female in Spanish: only the column's other values tell which. */
const ENOUGH_GENDERS = 0.97;
const YES_OR_NO = /^(?:true|false|yes|y|n|ja|nein|oui|non|s[ií]|x|[01])$/i;
const HAS_LETTER = /^(?!https?:).*\p{L}/u;

/** Cleaners take almost any text for these types, so its look decides. */
const LOOKS: Partial<Record<TypeName, RegExp>> = {
  name: HAS_LETTER,
  string: HAS_LETTER,
  text: HAS_LETTER,
  address: /^[^@]*$/,
  identifier: /^(?!.*[.,]\d\d?$).*\d|^[A-Z]{4,}$/,
  number:
    /^[-−(]?(?:[A-Z]{0,2}\p{Sc}|[A-Z]{3}|R |Rs\.?|Rp\.?)? ?[-−]?\d[\d.,'’\s]*(?:\p{Sc}|[A-Z]{3}|[Ee]uros?|kr\.?|zł|Kč|Ft|lei|руб\.?|грн\.?)?\)?$/u,
};

const SEPARATORS: Partial<Record<TypeName, string[]>> = {
  country: [";", "|", ",", "/"],
  email: [";", "|", ","],
  language: [";", "|", ","],
  phone: [";", "|", ","],
  url: [";", "|"],
  date: [";", "|", " or "],
  topic: [";", "|", ","],
};

/** The share of a column's values that pass a test, placeholders aside. */
export function shareOf(column: Column, passes: (value: string) => boolean): number {
  const entries = [...column.values];
  const step = Math.ceil(entries.length / SAMPLE_VALUES);
  let passed = 0;
  let total = 0;
  for (const [value, count] of entries.filter((_, at) => at % step === 0)) {
    if (passes(value)) passed += count;
    else if (isPlaceholder(value)) continue;
    total += count;
  }
  return total === 0 ? 0 : passed / total;
}

/** Null when the values do not suit the property. `countries` are those in which a phone number may be dialled. */
export function fit(column: Column, property: Property, countries: readonly string[] = []): { split?: string } | null {
  const suits = (value: string): boolean => isValid(value.trim(), property, countries);
  let best: { split?: string } = {};
  let share = shareOf(column, suits);
  for (const split of SEPARATORS[property.type] ?? []) {
    // A separator that also occurs inside values, as in "Korea, Republic of", would turn them into others.
    if (property.type !== "url" && shareOf(column, (value) => value.includes(split) && suits(value)) > 0) continue;
    const whenSplit = shareOf(column, (value) => value.split(split).filter(Boolean).every(suits));
    if (whenSplit > share) [best, share] = [{ split }, whenSplit];
  }
  // Beside these, a run stops on `M`, which may then be a woman.
  if (property.type === "gender" && [...column.values.keys()].some((value) => /^[hv]$/i.test(value))) return null;
  if (share < (property.type === "gender" ? ENOUGH_GENDERS : ENOUGH)) return null;
  const listsNames = ["alias", "previousName"].includes(property.name);
  const split = [";", "|"].find((mark) => listsNames && shareOf(column, (value) => value.includes(mark)) > 0);
  return split ? { split } : best;
}

function isValid(value: string, { name, type, format }: Property, countries: readonly string[]): boolean {
  if (value === "") return false;
  if (name === "percentage" || name === "sharesCount") return /\d/.test(value);
  // An "office" may be a room.
  if (name === "position" && /^(?=.*\d)\S+$/.test(value)) return false;
  if (name === "ticker") return /^[A-Z\d][A-Z\d.:-]{0,14}$/.test(value);
  // Under a bare "No.", a short number is a count or a rank.
  if (name === "registrationNumber" && /^\d{1,3}$/.test(value)) return false;
  const clean = CLEANERS[type];
  if (type === "phone")
    return [[], ...countries.map((code) => [code])].some((codes) => clean(value, { countries: () => codes }));
  if (type === "date") return (["dmy", "mdy"] as const).some((order) => clean(value, { dates: ANY_CENTURY[order] }));
  if (type !== "number" && LOOKS[type] && YES_OR_NO.test(value)) return false;
  return (LOOKS[type]?.test(value) ?? true) && clean(value, { format }) !== null;
}

/** Settings under which no date is ambiguous, to tell which readings are possible. */
export const ANY_CENTURY = {
  dmy: { order: "dmy", base_year: 1950 },
  mdy: { order: "mdy", base_year: 1950 },
} as const;

export function countriesIn(column: Column): string[] {
  const codes = [...column.values.keys()].slice(0, SAMPLE_VALUES).map((value) => CLEANERS.country(value, {}));
  return [...new Set(codes)].filter((code) => code !== null).slice(0, 30);
}
