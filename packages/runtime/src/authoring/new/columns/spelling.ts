/** Reads a header's words as those of the vocabulary, though they are inflected, run together, cut off or abbreviated. */
import { memoize } from "@ftm-crawl/model/memoize";
import { FIELDS } from "../words/fields.ts";
import { ABBREVIATIONS, ENDINGS, IDLE_WORDS, NON_PARTIES } from "../words/grammar.ts";
import { SUBJECTS } from "../words/subjects.ts";
import { tellingWords, wordsOf } from "./phrases.ts";

const phrases = Object.entries({ ...SUBJECTS, ...FIELDS }).flatMap(([meaning, list]) =>
  list.split(",").map((phrase) => ({ meaning, words: tellingWords(phrase) })),
);
/** The words that mean something alone. */
const meanings = new Map(
  phrases.flatMap(({ meaning, words }) => (words.length === 1 ? [[words.join(), meaning]] : [])),
);
const known = new Set([
  ...meanings.keys(),
  ...phrases.flatMap(({ words }) => words),
  ...wordsOf(`${NON_PARTIES} ${IDLE_WORDS}`),
]);
const abbreviations = new Map(
  Object.entries(ABBREVIATIONS).flatMap(([word, forms]) => wordsOf(forms).map((form) => [form, word])),
);
const endings = wordsOf(ENDINGS).sort((a, b) => b.length - a.length);
const stems = new Map([...known].toReversed().map((word) => [stemOf(word), word]));
/** After any start, these say what a compound is, as in "Fakturanummer". */
const ENDS_COMPOUNDS = /^(?:name|amount|date|number|type)$/;
const LONG_WORD = 7;
/** These scripts put no space between the words of a header. */
const UNSPACED = /[\p{sc=Han}\p{sc=Hangul}]/u;
const unspacedWords = new RegExp(
  `(${[...known]
    .filter((word) => UNSPACED.test(word))
    .sort((a, b) => b.length - a.length)
    .join("|")})`,
);

export const headerWords: (text: string) => string[] = memoize(
  (text: string): string[] => [...new Set(tellingWords(text).flatMap(respell))],
  10_000,
);

function respell(word: string): string[] {
  if (UNSPACED.test(word)) return word.split(unspacedWords).filter(Boolean);
  const whole = inflected(word) ?? shortened(word);
  return whole ? [whole] : (compound(word) ?? [word]);
}

function inflected(word: string): string | undefined {
  const singular = word.length > 4 ? word.replace(/ies$/, "y").replace(/(?<!s)s$/, "") : word;
  // A bare stem is often another word, as "count" is beside "county".
  const stem = stemOf(word) === word && /[a-z]/.test(word) ? "" : stemOf(word);
  return abbreviations.get(word) ?? [word, singular].find((form) => known.has(form)) ?? stems.get(stem);
}

function stemOf(word: string): string {
  const shortest = /[a-z]/.test(word) ? 5 : 3;
  const ending = endings.find((one) => word.endsWith(one) && word.length - one.length >= shortest) ?? "";
  // The last vowel of "переможець" or "Nummer" drops out when an ending follows.
  return word.slice(0, word.length - ending.length).replace(/(?<=.{4})[eео](?=[cklrцк]$)/, "");
}

/** As "benef" or "vndr", if all the words that it may stand for mean the same. */
function shortened(word: string): string | undefined {
  if (word.length < 4 || word.length > 20 || /\d/.test(word)) return undefined;
  const inOrder = new RegExp(`^${[...word].join(".*")}$`);
  const isVowelless = /^[a-z][^aeiou]+$/.test(word);
  const longer = [...meanings.keys()].filter((full) => full.startsWith(word));
  // A short word that lacks only a letter or two is likely one of its own, as "direct" is.
  if (word.length < 8 && longer.some((full) => full.length - word.length < 3)) return undefined;
  const isCutOff = (full: string): boolean => longer.includes(full);
  const isContracted = (full: string): boolean =>
    (isVowelless || (word.length > Math.max(5, full.length - 4) && full.startsWith(word.slice(0, 4)))) &&
    inOrder.test(full);
  for (const fits of [isCutOff, isContracted]) {
    // Too much hangs on a sanction to read one into "black".
    const fitting = [...meanings.keys()].filter((full) => fits(full) && meanings.get(full) !== "sanction");
    if (fitting.length > 0)
      return new Set(fitting.map((full) => meanings.get(full))).size === 1 ? fitting[0] : undefined;
  }
  return undefined;
}

function compound(word: string): string[] | undefined {
  const cuts = Array.from({ length: Math.min(word.length, 40) - 4 }, (_, at) => at + 3).flatMap((cut) => {
    const [start, end] = [word.slice(0, cut), inflected(word.slice(cut))];
    return end && meanings.has(end) ? [{ start, end, meaning: meanings.get(end) ?? "" }] : [];
  });
  for (const { start, end, meaning } of cuts) {
    const first = inflected(start) ?? shortened(start);
    const before = first ? [first] : compound(start);
    if (before && (end.length > 3 || meaning === "id" || meaning === "number")) return [...before, end];
  }
  const open = cuts.find(({ end, meaning }) => end.length >= (ENDS_COMPOUNDS.test(meaning) ? 4 : LONG_WORD));
  return open && [open.start, open.end];
}
