/** What a name alone says about its bearer. One name proves little: count the answers over a whole list. */
import { COMMON_NAMES, GENERIC_WORDS } from "../score/common-words.ts";
import { GROUPED_NAMES } from "./given-names.ts";
import {
  ALSO_SURNAMES,
  BODY_ENDING,
  BODY_SIGN,
  BODY_WORDS,
  COMPANY_SIGN,
  FIRST_FORMS,
  LAST_FORMS,
  PUBLIC_WORDS,
  TRADE_WORDS,
} from "./kind-words.ts";
import { nameWords } from "./latin.ts";
import { legalFormAt } from "./legal-forms.ts";
import { organisationWords, standard } from "./organisation-name.ts";
import { EAST_ASIAN_NAME, FAMILY_NAMES, GIVEN_NAMES, PERSON_ENDING } from "./person-words.ts";

/**
 * A "form" is a legal form with no name. A "trade" has a word such as "Logistics", as firms and sectors both do.
 * "maybePerson" is shaped like a person's name, but has no known word.
 */
export type NameKind =
  "company" | "publicBody" | "organisation" | "trade" | "form" | "person" | "maybePerson" | "unknown";

const FORM_OF_ADDRESS =
  /^(?:mrs?|ms|miss|mme|mlle|herr|frau|sra?|sig|dhr|mevr|dr|prof|sir|hon|shri|smt|senator|sen|rep|rt hon|cllr|dame|lord|baroness|sheikh)\.? /i;
const INITIALS = /^(?:\p{Lu}\. ?){1,4} ?(?:\p{Ll}+ ){0,2}\p{Lu}\p{L}+$|^\p{Lu}\p{L}+,? (?:\p{Lu}\. ?){1,2}$|^M\. /u;
/** These legal forms are nothing else, wherever they stand. */
const PLAIN_FORM = /^(?:ltd|ltda|llc|llp|plc|inc|gmbh|sarl|srl|jsc|pjsc|ojsc|ooo)$/;
/** Family names that are spelt like a legal form. */
const LIKE_A_FORM = /(?: (?:Sa|Se|As|Co|Ou|Too|Pat|Ao|Sia|Sal|Ky|Ad)| S[áÁ]| DE SA)$/;

export function nameKind(text: string): NameKind {
  if (text.includes("@") || text.includes("://")) return "unknown";
  const words = organisationWords(text);
  const given = text.includes(",") ? nameWords(text.slice(text.indexOf(",")))[0] : words[0];
  const hasGivenName = isGivenName(given ?? "");
  const mayBeSurname = hasGivenName && words.length <= 4;
  const form = mayBeSurname && LIKE_A_FORM.test(text) ? undefined : kindByForm(text, words);
  if (form) return form;
  const counted = mayBeSurname ? words.filter((word) => !ALSO_SURNAMES.has(word)) : words;
  // The first telling word decides: a "Ministry of Trade Union Affairs" is public, and a "Bank of Kent County" is not.
  const telling = counted.find((word) => PUBLIC_WORDS.has(word) || isBodyWord(word));
  if (telling) return PUBLIC_WORDS.has(telling) ? "publicBody" : "organisation";
  if (BODY_SIGN.test(text)) return "organisation";
  if (EAST_ASIAN_NAME.test(text)) return "person";
  if (counted.some(isTradeWord) || /&| for /i.test(text)) return "trade";
  if (words.length < 2 || words.length > 8 || /\d/.test(text)) return "unknown";
  // A short form such as "Art" or "Will" counts only where a given name stands.
  if (hasGivenName || words.some(isNameWord) || FORM_OF_ADDRESS.test(text) || INITIALS.test(text)) return "person";
  return words.length > 6 ? "unknown" : "maybePerson";
}

const SCHEMATA = {
  company: "Company",
  publicBody: "PublicBody",
  organisation: "Organization",
  trade: "Organization",
  person: "Person",
  maybePerson: "LegalEntity",
} as const;

/**
 * The schema that a name shows by its legal form, a word such as "Foundation" or a common given name, if any.
 * It is LegalEntity for a few unknown words, which may name a person or a brand.
 */
export function schemaOfName(name: string): (typeof SCHEMATA)[keyof typeof SCHEMATA] | undefined {
  return SCHEMATA[nameKind(name) as keyof typeof SCHEMATA];
}

function kindByForm(text: string, words: string[]): NameKind | undefined {
  const marks: string[] = [];
  let [formWords, isAtEnd] = [0, false];
  for (let at = 0; at < words.length; at++) {
    const form = legalFormAt(words, at);
    if (!form) continue;
    if (form.kind) marks.push(form.kind);
    formWords += form.words.length;
    // "Se" and "Sa" are also syllables of people's names, so a form counts only at either end.
    isAtEnd ||= at + form.words.length === words.length || (at === 0 && /^\S*\p{Lu}{2}/u.test(text));
    at += form.words.length - 1;
  }
  if (marks.length > 0 && formWords === words.length) return "form";
  if (marks.length > 0 && isAtEnd) return marks.includes("association") ? "organisation" : "company";
  const hasRareForm =
    words.length > 1 && (FIRST_FORMS.has(words[0] as string) || LAST_FORMS.has(words.at(-1) as string));
  return hasRareForm || words.some((word) => PLAIN_FORM.test(word)) || COMPANY_SIGN.test(text) ? "company" : undefined;
}

function isBodyWord(word: string): boolean {
  return BODY_WORDS.has(word) || BODY_ENDING.test(word);
}

function isTradeWord(word: string): boolean {
  const spelt = standard(word);
  return TRADE_WORDS.has(word) || TRADE_WORDS.has(spelt) || (spelt.length > 3 && GENERIC_WORDS.has(spelt));
}

function isGivenName(word: string): boolean {
  return word.length > 2 && (GIVEN_NAMES.has(word) || COMMON_NAMES.has(word) || GROUPED_NAMES.has(word));
}

function isNameWord(word: string): boolean {
  const isGiven = GIVEN_NAMES.has(word) || (word.length > 4 && GROUPED_NAMES.has(word));
  return isGiven || (COMMON_NAMES.has(word) && word !== "park") || FAMILY_NAMES.has(word) || PERSON_ENDING.test(word);
}
