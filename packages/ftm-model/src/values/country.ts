import { COUNTRY_LABELS } from "../generated/codes.ts";
import { ENGLISH_COUNTRY_NAMES, OTHER_COUNTRY_NAMES } from "../generated/country-names.ts";
import { editDistance } from "../nearest.ts";
import { memoizeText } from "../text-memo.ts";
import type { CleanOptions } from "./cleaner.ts";
import { lazy } from "./lazy.ts";
import { nameKey, unpackTable } from "./name-table.ts";
import { isPlaceholder } from "./placeholder.ts";

const englishNames = lazy(() => unpackTable(ENGLISH_COUNTRY_NAMES));
const otherNames = lazy(() => unpackTable(OTHER_COUNTRY_NAMES));

const MAX_NAME_LENGTH = 120;
const STATE_FORM =
  /\b(?:republi(?:c|k|ka|que|ca|ek)|repubblica|kingdom|royaume|reino|principality|sultanate|commonwealth)\b/;
const FORM_WORDS = new RegExp(
  `${STATE_FORM.source}|\\b(?:islamic|federal|federative|democratic|peoples|socialist|united|arab|de|del|du|da|do)\\b`,
  "g",
);
/** The form of state is all that tells these from another country, past or present. */
const NAMESAKES = ["cd", "cg", "cn", "de", "dm", "kp", "kr", "tw"];

const findExact = memoizeText((text) => {
  if (text.length > MAX_NAME_LENGTH) return null;
  return findByCode(text) ?? findByName(text) ?? findGlossed(text) ?? null;
});

const findNearest = memoizeText((text) => {
  if (text.length > MAX_NAME_LENGTH || isPlaceholder(text)) return null;
  const key = nameKey(text);
  const names = [...englishNames(), ...otherNames()].filter(([name]) => name.length >= 5);
  for (let edits = 1; edits <= Math.min(2, key.length * 0.3); edits++) {
    const near = names.filter(
      ([name]) => Math.abs(name.length - key.length) <= edits && editDistance(name, key) <= edits,
    );
    const [code, rival] = new Set(near.map(([, code]) => code));
    if (code !== undefined) return rival === undefined ? code : null;
  }
  return null;
});

export function cleanCountry(text: string, options: CleanOptions): string | null {
  return findExact(text) ?? (options.fuzzy ? findNearest(text) : null);
}

function findByCode(text: string): string | undefined {
  const code = text.toLowerCase().replaceAll("_", "-");
  return Object.hasOwn(COUNTRY_LABELS, code) ? code : undefined;
}

function findByKey(key: string): string | undefined {
  return englishNames().get(key) ?? otherNames().get(key);
}

/** Also reads official long forms, such as "Islamic Republic of Pakistan". */
function findByName(name: string): string | undefined {
  const key = nameKey(name);
  const exact = findByKey(key);
  if (exact !== undefined || !STATE_FORM.test(key)) return exact;
  const short = nameKey(key.replace(FORM_WORDS, ""));
  const code = short.length > 3 ? findByKey(short) : undefined;
  return code === undefined || NAMESAKES.includes(code) ? undefined : code;
}

/** "Germany (DE)" and "Swaziland / Eswatini": two names that agree. */
function findGlossed(text: string): string | undefined {
  const [, first, second] = /^([^(/]+)[(/]([^()/]+)\)?$/.exec(text) ?? [];
  if (first === undefined || second === undefined) return undefined;
  const [code, other] = [first, second].map((part) => findByCode(part.trim()) ?? findByName(part));
  return code === other ? code : undefined;
}
