/** How many of a column's values look like the names of people or of organisations. */

import { type NameKind, nameKind } from "@ftm-crawl/match/name-kinds";
import { CLEANERS, isPlaceholder, type SchemaName } from "@ftm-crawl/model";
import { JOBS, KINDS, POSTS } from "../words/values.ts";
import type { Column } from "./column.ts";
import { Phrases, tellingWords } from "./phrases.ts";

export interface NameShares {
  count: number;
  company: number;
  publicBody: number;
  /** With a legal form or a word such as "Foundation". */
  body: number;
  /** With those that only have a word of some trade. */
  organisation: number;
  person: number;
  /** With those that only have the shape of a person's name. */
  maybePerson: number;
  /** With a sign of either kind. */
  named: number;
  /** With a sign that a sector, a product or a project would hardly have. */
  sure: number;
  /** Sentences, codes, kinds of party, jobs, addresses and countries. */
  other: number;
}

type TextKind = NameKind | "other";

const SAMPLE = 300;
const LONGEST_NAME = 160;
/** A sentence has words in lower case, and some of them are always words of names too. */
const SENTENCE = /(?:(?:^| )\p{Ll}{4,}.*){4}/u;
/** As "Cloud software". A name has more capitals. */
const PHRASE = /^\p{Lu}[\p{Ll}-]+(?:,? [\p{Ll}-]+)+$|: /u;
const INITIALLED = /^[\p{L} ]+,? (?:\p{Lu}\. ?)+$/u;
const ADDRESS =
  /^\d+\w?,? .*\b(?:st|street|ave|avenue|rd|road|blvd|dr|drive|lane|ln|way|place|rue|building|floor)\b|^(?:p\.? ?o\.? box|suite|c\/o)\b|(?:stra(?:ß|ss)e|str\.|straat|weg|gatan) \d/i;
const jobs = new Phrases({ job: `${JOBS}, ${POSTS}` });
export const kindPhrases = new Phrases<SchemaName>(KINDS);
const remembered = new WeakMap<Column, NameShares>();

export function nameShares(column: Column): NameShares {
  const shares = remembered.get(column) ?? sharesAmong([...column.values.keys()]);
  remembered.set(column, shares);
  return shares;
}

export function sharesAmong(names: string[]): NameShares {
  const step = Math.ceil(names.length / SAMPLE);
  const sample = names.filter((name, at) => at % step === 0 && !isPlaceholder(name));
  // Among "Brandt P.J." and the like, "Vega A.S." has no legal form.
  const areInitialled =
    sample.filter((name) => INITIALLED.test(name) && nameKind(name) !== "company").length > sample.length * 0.3;
  const found = sample.map((name) => (areInitialled && INITIALLED.test(name) ? "person" : kindOfText(name)));
  const share = (...wanted: TextKind[]): number =>
    found.filter((kind) => wanted.includes(kind)).length / (found.length || 1);
  const body = share("company", "publicBody", "organisation");
  const [person, trade] = [share("person"), share("trade")];
  return {
    count: found.length,
    company: share("company"),
    publicBody: share("publicBody"),
    body,
    organisation: body + trade,
    person,
    maybePerson: person + share("maybePerson"),
    named: body + trade + person,
    sure: body + person,
    other: share("other"),
  };
}

function kindOfText(text: string): TextKind {
  if (text.length > LONGEST_NAME || ADDRESS.test(text)) return "other";
  if (/^[\p{Ll}/]\S*$/u.test(text)) return "unknown";
  if (/^[A-Z\d]+_[A-Z\d_]+$/.test(text) || kindPhrases.find(tellingWords(text))) return "other";
  const kind = nameKind(text);
  if (kind === "company") return kind;
  if (kind === "trade" && !text.includes(" ")) return "unknown";
  if ((kind === "trade" || kind === "maybePerson") && PHRASE.test(text)) return "other";
  if (SENTENCE.test(text) && text !== text.toLowerCase() && text.length > 50) return "other";
  if (text.length > 3 && CLEANERS.country(text, {})) return "other";
  const words = tellingWords(text);
  const isJob =
    kind !== "person" && jobs.within(words.slice(0, 3)).length > 0 && nameKind(words[0] ?? "") !== "organisation";
  return isJob ? "other" : kind;
}

/** Undefined when the names are mixed, or say too little. */
export function kindOfNames(shares: NameShares): "Person" | "Company" | "PublicBody" | "Organization" | undefined {
  const { count, company, publicBody, body, organisation, person, maybePerson } = shares;
  // A few family names are also words for a body, as Church and Banks are.
  if (company <= 0.01 && organisation <= 0.08 && maybePerson >= 0.8 && person >= 0.15) return "Person";
  if (count >= 20 && organisation <= 0.02 && maybePerson >= 0.95) return "Person";
  // Many brands are shaped like people's names, but among real people most have a known given name.
  if (person > 0.15 || organisation < Math.max(0.25, maybePerson * 0.75)) return undefined;
  if (publicBody >= 0.6 && company <= 0.02) return "PublicBody";
  return company >= Math.max(0.4, body * 0.7) ? "Company" : "Organization";
}
