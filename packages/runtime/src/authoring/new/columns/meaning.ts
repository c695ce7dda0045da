/** What a column holds: its header's meaning, corrected or supplied by its values. */
import { CLEANERS } from "@ftm-crawl/model";
import type { Column } from "./column.ts";
import { shareOf } from "./fit.ts";
import { asParty, hiddenParty, subjectOfValues } from "./guessed-party.ts";
import {
  fieldsIn,
  isDeal,
  isEitherSide,
  isParty,
  KIND_SUBJECTS,
  type Meaning,
  NAME_FIELD,
  readHeader,
  type Subject,
  subjectsIn,
} from "./headers.ts";
import { kindPhrases, nameShares } from "./name-shares.ts";
import { tellingWords } from "./phrases.ts";
import { headerWords } from "./spelling.ts";

const LANGUAGE_CODE = /^(?!id$)[a-z]{2}$|^(?:eng|rus|ukr|deu|fra|spa|ara)$/;
const CODE = /^(?=\S*\d)\S+$|^[A-Z]+(?:_[A-Z]+)+$/;
const QUANTITY = /^\p{Sc}?\d{1,3}(?:,\d{3})+$|^[\d,]+\.\d\d?$/u;
const CATEGORY = /^(?:\p{Ll}+|Self|Joint|Spouse|Private|Public|State)$/u;
const WIKIDATA_ITEM = /^https?:\/\/www\.wikidata\.org\/(?:entity|wiki)\/Q\d+$/;
const PARTY_WORD =
  /\bpart(?:y|ei|i|ido|ito|ij|ia)\b|\blabou?r$|d[eé]mo[ck]rat|r[eé]publi[ck]a|socialist|conservativ|\bliberal|парт[иі]я/i;
const DATE = /\d[-/. ]\w+[-/. ]\d|^\d{4}-\d\d$|\p{L}{3}.*\d{4}$/u;
const NO_NAME_FIELD = /date$|number$|^(?:id|amount|status)$/i;
const OF_PEOPLE: Subject[] = ["person", "host", "officer"];
const MOST_PARTIES = 60;

export function holdsCodes(column: Column): boolean {
  return shareOf(column, (value) => CODE.test(value)) > 0.8;
}

export function meaningOf(column: Column): Meaning | undefined {
  const read = readHeader(column.name);
  const group = headerWords(column.name).join(" ");
  if (!read?.subject && shareOf(column, (value) => WIKIDATA_ITEM.test(value)) > 0.9)
    return { group: /^(?:item|id|uri|wikidata.*|qid)$/.test(group) ? "" : group, field: "id", isLoose: true };
  const political = read?.group === "" || read?.subject ? undefined : affiliationIn(group, column);
  if (political) return { group: "", field: political };
  // "Entity" may say whether each row is a firm or an individual.
  const isOwnType =
    !isParty(read?.subject) ||
    (KIND_SUBJECTS.includes(read.subject) && (read.field === "name" || (read.isLoose && read.field !== "type")));
  if (isOwnType && !column.name.includes(".") && holdsKinds(column)) return { group: "", field: "type" };
  const meaning = read ? corrected(read, column) : unheaded(group, column);
  return meaning?.subject && isEitherSide(group) ? { ...meaning, subject: "entity" } : meaning;
}

/** As "party_abbrev" or "partyLabel", but not "party colour" or "former party". */
function affiliationIn(group: string, column: Column): "political" | "faction" | undefined {
  const fields = fieldsIn(group).filter((field) => !/^(?:name|label|abbreviation)$/.test(field));
  const [field] = fields;
  const isOther = /former|previous|third|other|color|colour|logo|url/.test(group) || subjectsIn(group).length > 0;
  if (isOther || new Set(fields).size > 1 || column.values.size > MOST_PARTIES || holdsCodes(column)) return undefined;
  return field === "political" || field === "faction" ? field : undefined;
}

function corrected(read: Meaning, column: Column): Meaning | undefined {
  const { group, subject, field, isLoose } = read;
  // As "Name BG" or "name_fr".
  if (isLoose && /name|alias/i.test(field) && LANGUAGE_CODE.test(group) && CLEANERS.language(group, {}))
    return { group: "", field, isTranslation: true };
  if (field === "label" && group === "item") return { group: "", field: "name" };
  if ((field === "from" || field === "to") && holdsDates(column))
    return { ...read, field: field === "from" ? "startDate" : "endDate" };
  if (!group && NAME_FIELD.test(field) && shareOf(column, isCountry) > 0.8) return { group, field: "country" };
  if (subject === "sanction" && NAME_FIELD.test(field) && nameShares(column).sure >= 0.4)
    return { group: "", field: "fullName" };
  return misreadParty(read, column) ?? (isParty(subject) ? ofParty(read, column) : (hiddenParty(read, column) ?? read));
}

/** "Registered owner" is no date, "City official" no city, and "Contract awarded to" no edge's end. */
function misreadParty({ group, field, isLoose = false }: Meaning, column: Column): Meaning | undefined {
  const subject = subjectsIn(column.name).find(isParty);
  const { named, person, sure } = nameShares(column);
  const isOfPlace = /^(?:city|region|country)$/.test(field) && /(?:official|member|officer)s?$/i.test(column.name);
  const isMisread = NO_NAME_FIELD.test(field) || (group && /^(?:from|to)$/.test(field)) || (isOfPlace && person >= 0.6);
  return subject && isMisread && (/number$/i.test(field) ? sure : named) >= 0.4
    ? { ...asParty(column, subject), isLoose }
    : undefined;
}

/** Checks a header that names a party against its values. */
function ofParty(read: Meaning, column: Column): Meaning | undefined {
  const { subject, field } = read;
  const shares = nameShares(column);
  const areMostly = (test: (value: string) => boolean): boolean => shareOf(column, test) > 0.8;
  if (field === "label" && fieldsIn(read.group).includes("type")) return undefined;
  if (field === "label" || (field === "title" && shares.organisation >= 0.4)) return { ...read, field: "name" };
  if (field !== "name") return read;
  // "Owner" may also say "self" or "joint".
  if (column.values.size <= 10 && areMostly((value) => CATEGORY.test(value))) return undefined;
  // A column "supplier" may hold their numbers.
  if (holdsCodes(column))
    return shareOf(column, (value) => QUANTITY.test(value)) > 0.5 ? undefined : { ...read, field: "id" };
  if (shares.named < 0.1 && shares.maybePerson < 0.3 && areMostly((value) => /\d{4}/.test(value))) return undefined;
  // "Minister" may say which one, and "Business" what it does. A country may well be a donor.
  if (shares.other > 0.5 && shares.sure < 0.2 && subject !== "payer" && subject !== "beneficiary") return undefined;
  return subject === "person" && areMostly((value) => /^\w{1,3}$/.test(value)) ? undefined : read;
}

function holdsKinds(column: Column): boolean {
  return (
    column.values.size <= 10 && shareOf(column, (value) => kindPhrases.find(tellingWords(value)) !== undefined) > 0.8
  );
}

function isCountry(value: string): boolean {
  return value.length > 3 && CLEANERS.country(value, {}) !== null;
}

export function holdsDates(column: Column): boolean {
  return shareOf(column, (value) => DATE.test(value)) > 0.8;
}

function unheaded(group: string, column: Column): Meaning | undefined {
  const subjects = subjectsIn(group);
  const [subject] = subjects;
  if (holdsCodes(column)) {
    const glued = /^(.+)id$/.exec(group)?.[1];
    if (glued && !/(?:pa|val|^b|^a)$/.test(glued))
      return { group: glued, field: "id", isLoose: true, subject: subjectsIn(glued)[0] };
    // As "Documento proveedor". Whether it is an id shows when keys are tried.
    const isNumber =
      shareOf(column, (value) => /^[\w./-]{5,}$/.test(value) && !/[.,]\d\d?$|^\d{4}-\d\d-/.test(value)) > 0.9;
    return subject && isNumber && fieldsIn(group).every((field) => /^id$|number$/i.test(field))
      ? { group, subject, field: "number", isLoose: true }
      : undefined;
  }
  if (isDeal(subject)) {
    const party = nameShares(column).named >= 0.4 ? subjects.find((one) => !isDeal(one)) : undefined;
    if (party) return { group, subject: party, field: "name", isLoose: true };
    // "Contract" heads its title, whatever that looks like.
    if (!group.includes(" ") || nameShares(column).sure < 0.7) return undefined;
  }
  if (!subject && column.values.size <= MOST_PARTIES && shareOf(column, (value) => PARTY_WORD.test(value)) >= 0.4)
    return { group: "", field: "faction" };
  if (
    isParty(subject) &&
    nameShares(column).other < 0.5 &&
    !fieldsIn(group).some((field) => /number$/i.test(field)) &&
    (nameShares(column).named >= 0.4 ||
      (OF_PEOPLE.includes(subject) && nameShares(column).maybePerson >= 0.8) ||
      subjects.length >= group.split(" ").length)
  )
    return { group, subject, field: "name", isLoose: true };
  const guessed = subjectOfValues(group, column);
  return guessed && { group, subject: guessed, field: "name", isLoose: true, isGuessed: true };
}
