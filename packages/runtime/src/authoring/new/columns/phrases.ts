/** Cuts text into words, and finds a table's phrases among them. */
import { SMALL_WORDS } from "../words/grammar.ts";

const SPELLINGS: Record<string, string> = {
  ß: "ss",
  ł: "l",
  ø: "o",
  "€": " eur ",
  "£": " gbp ",
  "%": " percent ",
  $: " amount ",
};

export function wordsOf(text: string): string[] {
  const plain = text
    .replaceAll("№", " no ")
    .replace(/(\p{Ll})(\p{Lu})/gu, "$1 $2")
    .replace(/(\p{Lu})(\p{Lu}\p{Ll}{2})/gu, "$1 $2")
    .replace(/(\p{L})(\d)/gu, "$1 $2")
    .toLowerCase()
    .replace(/\be-mail/, "email")
    .normalize("NFKD")
    .replace(/\p{M}/gu, "")
    // German is also written with "ae" for "ä".
    .replace(/(?<=\p{L})([aou])e(?=[b-df-hj-np-tv-z][a-z])/gu, "$1")
    .replace(/[ßłø€£%]|(?<!\p{L})\$(?!\S*\p{L})/gu, (letter) => SPELLINGS[letter] ?? letter);
  return plain.match(/[\p{L}\p{N}]+/gu) ?? [];
}

const smallWords = new Set(wordsOf(SMALL_WORDS));

export function tellingWords(text: string): string[] {
  // At the end, "L" is no article but short for "last".
  return [...new Set(wordsOf(text))].filter(
    (word, at, all) => !smallWords.has(word) || (word === "l" && at === all.length - 1),
  );
}

/** A table's phrases, found whatever their case, accents, word order and small words. */
export class Phrases<Name extends string> {
  private readonly names = new Map<string, Name>();

  constructor(table: Partial<Record<Name, string>>) {
    for (const [name, phrases] of Object.entries(table) as [Name, string][]) {
      for (const words of phrases.split(",").map(tellingWords)) {
        this.names.set(words.join(""), name).set(words.toSorted().join(" "), name);
      }
    }
  }

  find(words: string[]): Name | undefined {
    return words.length === 0
      ? undefined
      : (this.names.get(words.join("")) ?? this.names.get(words.toSorted().join(" ")));
  }

  /** Those that stand among other words, the longest first. */
  within(words: string[]): Name[] {
    return [3, 2, 1].flatMap((length) =>
      words.flatMap((_, at) => (at + length <= words.length ? (this.find(words.slice(at, at + length)) ?? []) : [])),
    );
  }
}
