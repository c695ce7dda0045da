/** Slugs equal to those of Python's normality, quirks included: stored ids depend on them. */

import { hash } from "node:crypto";
import { codeAt } from "./code-at.ts";
import { squash, stringify } from "./text.ts";
import { memoizeText } from "./text-memo.ts";
import { type PartsThen, takeOptions } from "./trailing-options.ts";
import { toAscii } from "./transliterate/index.ts";

export interface SlugOptions {
  prefix?: string | null | undefined;
  sep?: string;
  /** Whether an empty part spoils the whole slug (the default), or is skipped. */
  strict?: boolean;
  maxLength?: number;
}

export const SLUG_OPTIONS = ["prefix", "sep", "strict", "maxLength"] as const;

const DEFAULT_MAX_LENGTH = 255;
const DIGEST_LENGTH = 8;
const NOT_SLUG_LETTER = /[^a-z0-9]/;
const NOT_ASCII = /[^\0-\x7f]/;
/** Without the ASCII characters that are deleted instead of ending a word. */
const NOT_SIMPLE = /[^ -#%-\]_a-~]/;
const WORDS = /[a-z0-9]+/g;
const DELETED = /[\p{C}\p{Me}\p{No}\p{Sc}\p{Sk}]/gu;
const SPACED = /[\p{Mc}\p{Z}\p{P}\p{Sm}\p{So}]/gu;

const spacedSlug = memoizeText((lowered: string): string => {
  const letters = lowered.normalize("NFKD").replace(DELETED, "").replace(SPACED, " ");
  return squash(NOT_ASCII.test(letters) ? toAscii(letters) : letters).replace(/[^a-z0-9 ]/g, "");
});

const HYPHEN = 0x2d;
const IS_SLUG_LETTER = Uint8Array.from({ length: 128 }, (_, code) =>
  Number(!NOT_SLUG_LETTER.test(String.fromCharCode(code))),
);

/** Most parts of an id are slugs already: hashes, dates, numbers and constants. */
function isSlug(text: string): boolean {
  const { length } = text;
  let previous = HYPHEN;
  for (let index = 0; index < length; index++) {
    const code = codeAt(text, index);
    if (!IS_SLUG_LETTER[code] && (code !== HYPHEN || previous === HYPHEN)) return false;
    previous = code;
  }
  return previous !== HYPHEN;
}

/** Lowercase ASCII words joined by `sep`; null when nothing is left. */
export function slugify(value: unknown, options?: string | { sep?: string }): string | null {
  const text = stringify(value);
  if (text === null) return null;
  const sep = (typeof options === "object" ? options.sep : options) ?? "-";
  if (sep === "-" && isSlug(text)) return text;
  let lowered = text.toLowerCase();
  if (sep !== "-" && sep !== "") lowered = lowered.replaceAll(sep, " ");
  if (!NOT_SLUG_LETTER.test(lowered)) return lowered;
  if (!NOT_SIMPLE.test(lowered)) return lowered.match(WORDS)?.join(sep) ?? null;
  const spaced = spacedSlug(lowered);
  return spaced === "" ? null : spaced.split(" ").join(sep);
}

/** Shortens an overlong slug, ending it with a digest of the whole so that it stays distinct. */
export function limitSlug(slug: string, sep: string, maxLength: number = DEFAULT_MAX_LENGTH): string {
  if (slug.length <= maxLength) return slug;
  let start = 0;
  let end = maxLength - DIGEST_LENGTH - 1;
  while (start < end && sep.includes(slug.charAt(start))) start++;
  while (end > start && sep.includes(slug.charAt(end - 1))) end--;
  return `${slug.slice(start, end)}-${hash("sha1", slug).slice(0, DIGEST_LENGTH)}`;
}

/** The slugs of the prefix and the parts, joined. */
export function joinSlug(...parts: PartsThen<SlugOptions>): string | null {
  const { prefix, sep = "-", strict = true, maxLength } = takeOptions<SlugOptions>(parts, SLUG_OPTIONS) ?? {};
  const slugs = parts.map((part) => slugify(part, sep)).filter((slug) => slug !== null);
  if (slugs.length === 0 || (strict && slugs.length < parts.length)) return null;
  const head = slugify(prefix, sep);
  return limitSlug((head === null ? slugs : [head, ...slugs]).join(sep), sep, maxLength);
}
