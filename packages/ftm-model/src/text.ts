/** The text rules under every id and value. They follow Python's idea of whitespace, which is not JavaScript's. */
import { codeAt } from "./code-at.ts";
import { ModelError } from "./errors.ts";

const WIDE_SPACES = "\\u1680\\u2000-\\u200a\\u2028\\u2029\\u202f\\u205f\\u3000";
const SPACES = `\\t-\\r\\x1c-\\x20\\x85\\xa0${WIDE_SPACES}`;
const SPACE = new RegExp(`[${SPACES}]`);
const SPACE_RUNS = new RegExp(`[${SPACES}\\u0a00]+`, "g");
const ODD_SPACES = new RegExp(`[${WIDE_SPACES}\\u0a00]`, "g");
const ZERO_WIDTH = /[\xad\u200b-\u200d\u2060-\u2064\ufeff]/g;
const UNSAFE = /[\0-\x08\v\f\x0e-\x1f\x7f-\x9f\xad\u061c\u200b-\u200f\u2060-\u2064\ufeff\p{Cs}]/gu;
/** Anything but the Latin and Cyrillic characters that no rule here changes. */
const UNUSUAL = /[^ -~\xa1-\xac\xae-\u02ff\u0400-\u0482]/;

function isSpaceAt(text: string, index: number): boolean {
  const code = codeAt(text, index);
  return (code <= 0x20 || code >= 0x85) && SPACE.test(text.charAt(index));
}

export function trim(text: string): string {
  let start = 0;
  let end = text.length;
  while (start < end && isSpaceAt(text, start)) start++;
  while (end > start && isSpaceAt(text, end - 1)) end--;
  return end - start === text.length ? text : text.slice(start, end);
}

/** Drops zero-width characters and outer whitespace, and makes each inner run of whitespace one space. */
export function squash(text: string): string {
  if (!UNUSUAL.test(text) && !text.includes("  ")) return trim(text);
  return trim(text.replace(ZERO_WIDTH, "").replace(SPACE_RUNS, " "));
}

/** Three decimals, as Python's ids have them. */
function stringifyNumber(value: number): string {
  if (Number.isInteger(value)) return Number.isSafeInteger(value) ? String(value) : BigInt(value).toString();
  if (!Number.isFinite(value)) return String(value).replace("Infinity", "inf").toLowerCase();
  // Only odd sixteenths lie exactly between two thousandths. Python rounds them to even, toFixed away from zero.
  const isTie = Math.abs((value * 16) % 2) === 1;
  const rounded = isTie ? (Math.round(value * 500) * 2) / 1000 : value;
  return rounded.toFixed(3).replace(/\.?0+$/, "");
}

/** A value as it enters an id: trimmed text, or null when empty. An entity gives its id. */
export function stringify(value: unknown): string | null {
  if (typeof value === "string") return trim(value) || null;
  if (value === null || value === undefined) return null;
  if (typeof value === "number") return stringifyNumber(value);
  if (typeof value === "bigint") return String(value);
  if (typeof value === "boolean") return value ? "True" : "False";
  if (value instanceof Date) return value.toISOString().replace("Z", "000").replace(".000000", "");
  if (typeof value === "object" && "schema" in value && "id" in value && value.id) return stringify(value.id);
  throw new ModelError(
    "NOT_TEXT",
    `Expected text, a number or a date, but got ${Array.isArray(value) ? "a list" : `a value of type ${typeof value}`}.`,
    "Spread a list into separate arguments, and pick one field of an object.",
  );
}

/** Composed, trimmed text without control or invisible characters; null when nothing is left. */
export function sanitizeText(value: unknown): string | null {
  if (typeof value !== "string") return stringify(value);
  if (!UNUSUAL.test(value)) return trim(value) || null;
  return trim(value.normalize("NFC").replace(UNSAFE, "").replace(ODD_SPACES, " ")) || null;
}

/** Orders by code point, which is also the order of UTF-8 bytes. `<` compares UTF-16 units instead. */
export function compareText(a: string, b: string): number {
  const shared = Math.min(a.length, b.length);
  for (let index = 0; index < shared; index++) {
    const left = codeAt(a, index);
    const right = codeAt(b, index);
    if (left !== right) return codePointRank(left) - codePointRank(right);
  }
  return a.length - b.length;
}

function codePointRank(unit: number): number {
  return unit >= 0xd800 && unit <= 0xdfff ? unit + 0x10000 : unit;
}
