/** Reads a header as a field and whose it is: "parent country" is a country, but of the group "parent". */

import { FIELDS } from "../words/fields.ts";
import { IDLE_WORDS, NON_PARTIES, NOT_THEMSELVES, WRAPPERS } from "../words/grammar.ts";
import { SUBJECTS } from "../words/subjects.ts";
import { Phrases, wordsOf } from "./phrases.ts";
import { headerWords } from "./spelling.ts";

export type Subject = keyof typeof SUBJECTS;
export type Field = keyof typeof FIELDS;

export interface Meaning {
  /** The words that say whose field it is. Empty for the row's own. */
  group: string;
  subject?: Subject | undefined;
  /** The group has words that are not understood. */
  isLoose?: boolean;
  /** Only the values say whose it is. */
  isGuessed?: boolean;
  isTranslation?: boolean;
  field: Field;
  /** Of an amount, as in "Amount (EUR)". */
  currency?: string | undefined;
}

/** Brackets that say how a value is written. Any others may change its meaning, as in "Amount (millions)". */
const REMARK =
  /[([](?:[dmyjta]{1,4}(?:[-./][dmyjta]{1,4}){2}|iso[ \w-]*|en|english|\p{L}+\.? (?:vat|tva|iva|mwst)\.?)[)\]]/giu;
export const NAME_FIELD = /^(?:full|legal)?name$/i;
const IDENTIFIER_FIELD = /Number$|Code$|^mmsi$/;
/** Understood below an address, as in "RegAddress.PostCode". */
const ADDRESS_FIELDS: Field[] = ["street", "houseNumber", "secondLine", "postcode", "city", "country"];
const TWO_LANGUAGES = / [/|] |\n|(?<=^\S*\p{Ll})-(?=\p{Lu}\S*$)/u;
const OF_NO_PARTY = /^(?:type|sector|city|region|country|address|street|position|profession|status)$/;
const SAID_TWICE: Field[] = ["percentage", "amount", "id"];
/** As a graph database writes them: `since:int`, `:START_ID(Person)`. */
const TYPE_NOTE = /:(?:int|long|float|double|string|boolean)$|(?<=:\w*ID)\(.*\)$/;
const LONGEST_HEADER = 10;

const idleWords = new Set(wordsOf(IDLE_WORDS));
const wrappers = new Set(wordsOf(WRAPPERS));
const nonParties = new Set(wordsOf(NON_PARTIES));
const notThemselves = new Set(wordsOf(NOT_THEMSELVES));
const subjects = new Phrases<Subject>(SUBJECTS);
const fields = new Phrases<Field>(FIELDS);
// Some codes are also English words.
const currencies = new Set(Intl.supportedValuesOf("currency").filter((code) => !/ALL|TOP|CUP|SOS|CVE/.test(code)));
/** They say what a party is. Any other subject says what it does, which counts for more. */
export const KIND_SUBJECTS: readonly Subject[] = [
  "person",
  "company",
  "organization",
  "publicBody",
  "entity",
  "vessel",
];

/** A header may say the same in two languages, as "Surname / Nom de famille" does. */
export function readHeader(header: string): Meaning | undefined {
  const whole = readWords(header);
  const halves = header.split(TWO_LANGUAGES);
  if (halves.length !== 2 || (whole && !whole.isLoose)) return whole;
  const [first, second] = halves.map(readWords);
  return first && !first.isLoose && (!second || second.isLoose || second.field === first.field) ? first : whole;
}

function readWords(header: string): Meaning | undefined {
  const words = headerWords(unwrap(header).replace(REMARK, "").replace(TYPE_NOTE, ""));
  if (words.length > LONGEST_HEADER) return undefined;
  const currency = words.find((word) => currencies.has(word.toUpperCase()));
  const amount = currency && match(words.filter((word) => ![currency, "in", "en"].includes(word)));
  if (amount && amount.field === "amount") return { ...amount, currency: currency.toUpperCase() };
  const meanings = [match(words), match(words.filter((word) => !idleWords.has(word)))];
  // "Director 1" and "Director 2" are two groups.
  const isNumbered = meanings[0]?.subject && /\d$/.test(meanings[0].group);
  return (isNumbered ? undefined : meanings.find((meaning) => meaning && !meaning.isLoose)) ?? meanings[0];
}

/** These subjects are what a row records, and no party to it. */
export function isDeal(subject: Subject | undefined): boolean {
  return subject === "payment" || subject === "contract" || subject === "meeting" || subject === "sanction";
}

export function isParty(subject: Subject | undefined): subject is Subject {
  return subject !== undefined && !isDeal(subject);
}

/** As "Given to or received from". */
export function isEitherSide(text: string): boolean {
  const found = subjectsIn(text);
  return found.includes("payer") && found.includes("beneficiary");
}

export function subjectsIn(text: string): Subject[] {
  const all = [...new Set(subjects.within(headerWords(text)))];
  // "Grant recipient" is a recipient, "company payment" a payment, and "lobbyist client" a client.
  const rank = (subject: Subject): number =>
    KIND_SUBJECTS.includes(subject) ? 2 : subject === "client" || subject === "employer" ? -1 : Number(isDeal(subject));
  return all.toSorted((a, b) => rank(a) - rank(b));
}

export function currencyIn(header: string): string | undefined {
  return headerWords(header)
    .map((word) => word.toUpperCase())
    .find((word) => currencies.has(word));
}

export function fieldsIn(text: string): Field[] {
  return fields.within(headerWords(text));
}

/** Whether a group is a thing that is no party, such as a project or a city. */
export function isNonParty(group: string): boolean {
  const words = headerWords(group);
  // In "beneficiary location" the last word says what is named, and in "project owner" too.
  const last = subjects.find(words.slice(-1));
  if (words.length > 1 && isParty(last))
    return words.some((word) => word === "contact" || (notThemselves.has(word) && KIND_SUBJECTS.includes(last)));
  return (
    words.some((word) => nonParties.has(word) || notThemselves.has(word)) ||
    fieldsIn(group).some((field) => !subjectsIn(group)[0] || OF_NO_PARTY.test(field))
  );
}

function match(words: string[]): Meaning | undefined {
  const whole = fieldOf(words);
  if (whole) return { group: "", field: whole };
  const alone = subjects.find(words.filter((word) => !/^\d+$/.test(word)));
  if (alone) return { group: words.join(" "), subject: alone, field: "name" };
  const readings: Meaning[] = [];
  // The longest field first: "donor first name" is a first name.
  for (let cut = 1; cut < words.length; cut++) {
    for (const [owner, rest] of [
      [words.slice(0, cut), words.slice(cut)],
      [words.slice(-cut), words.slice(0, -cut)],
    ] as [string[], string[]][]) {
      const [field, group] = [fieldOf(rest), owner.join(" ")];
      const subject = subjects.find(owner.filter((word) => !/^\d+$/.test(word)));
      if (field) readings.push({ group, field, subject: subject ?? subjectsIn(group)[0], isLoose: !subject });
    }
  }
  const inAddress = readings.find(({ group, field }) => isAddress(group) && ADDRESS_FIELDS.includes(field));
  if (inAddress && readings.every(({ isLoose }) => isLoose)) return { group: "", field: inAddress.field };
  return readings.find(({ isLoose }) => !isLoose) ?? readings[0];
}

function isAddress(group: string): boolean {
  return fields.find(group.split(" ")) === "address";
}

/** An identifier may be called a number or a code in any language, as in "N° IMO". */
function fieldOf(words: string[]): Field | undefined {
  const bare = fields.find(words.filter((word) => !["id", "number"].includes(fields.find([word]) ?? "")));
  const each = words.map((word) => fields.find([word]) ?? "");
  // "Stake (%)" says one thing twice.
  if (each.length === 2 && each[0] === each[1] && SAID_TWICE.includes(each[0] as Field)) return each[0] as Field;
  if (each.length === 2 && each.includes("firstName") && each.includes("lastName")) return "fullName";
  // "CNPJ/CPF" is either of two numbers.
  const isEither = each.length === 2 && each.every((field) => IDENTIFIER_FIELD.test(field));
  return fields.find(words) ?? (isEither ? "taxNumber" : bare && IDENTIFIER_FIELD.test(bare) ? bare : undefined);
}

function unwrap(path: string): string {
  if (!/\S\.\S/.test(path)) return path;
  // An XML name may start with its namespace's prefix, as in `lei_LegalName`.
  const steps = path.split(".").map((step) => step.replace(/^[a-z]+_(?=[A-Z])/, ""));
  const kept = steps.filter((step) => !wrappers.has(step.toLowerCase()));
  return (kept.length > 0 ? kept : steps).join(".");
}
