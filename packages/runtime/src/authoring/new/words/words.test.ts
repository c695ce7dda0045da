import { expect, test } from "vitest";
import { tellingWords } from "../columns/phrases.ts";
import { FIELDS } from "./fields.ts";
import { SUBJECTS } from "./subjects.ts";
import { KINDS, RELATIONS } from "./values.ts";

// Small words and accents do not count, so "datum do" would silently replace "datum".
test.each(Object.entries({ FIELDS, SUBJECTS, KINDS, RELATIONS }))("no phrase of %s has two meanings", (_, table) => {
  const meanings = new Map<string, string>();
  const clashes = Object.entries(table).flatMap(([meaning, phrases]) =>
    phrases.split(",").flatMap((phrase) => {
      const words = tellingWords(phrase).toSorted().join(" ");
      const earlier = meanings.get(words) ?? meaning;
      meanings.set(words, meaning);
      return earlier === meaning && words !== "" ? [] : `${phrase.trim()}: ${earlier} and ${meaning}`;
    }),
  );
  expect(clashes).toEqual([]);
});
