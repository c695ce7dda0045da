/** Finds parties whose headers do not say that they are any. */

import type { Column } from "./column.ts";
import { isNonParty, type Meaning, NAME_FIELD, type Subject } from "./headers.ts";
import { kindOfNames, nameShares } from "./name-shares.ts";
import { headerWords } from "./spelling.ts";

const SUBJECT_OF = {
  Person: "person",
  Company: "company",
  PublicBody: "publicBody",
  Organization: "organization",
} as const;
/** These head parts of other things too, but may head bodies. */
const BODY = /(?:office|unit|group|body)$/;
/** Legal forms outweigh these headers. */
const MAY_BE_WRONG = /^(?:sector|type|position|profession|location|purpose|description)$/;
/** Their values are like the names of parties in any file. */
const LIKE_NAMES =
  /name|alias|label|title|abbreviation|political|faction|address|street|line|city|region|place|country|location|notes|summary|description|object|authority|program/i;

export function asParty(column: Column, subject: Subject): Meaning {
  return { group: headerWords(column.name).join(" "), subject, field: "name", isLoose: true };
}

/** Behind a header that was read as something else. */
export function hiddenParty(read: Meaning, column: Column): Meaning | undefined {
  const { group, subject, field, isLoose } = read;
  const { company, person, publicBody, sure, count } = nameShares(column);
  // As "contract.party.name".
  const isInDeal = isLoose && company + person + publicBody >= 0.6;
  const named = (!subject || isInDeal) && group && NAME_FIELD.test(field) && subjectOfValues(group, column);
  if (named) return { ...read, subject: named, isGuessed: true };
  // An unknown word may turn a known one into anything, as in "Linked to".
  const unread = isLoose && !LIKE_NAMES.test(field) && sure >= 0.7 ? subjectOfValues("", column) : undefined;
  const isOfFirms =
    MAY_BE_WRONG.test(field) && company >= (field === "description" ? 0.6 : 0.3) && sure >= 0.6 && count >= 3;
  const guessed = unread ?? (isOfFirms ? "company" : undefined);
  return guessed && { ...asParty(column, guessed), isGuessed: true };
}

/** Sectors and projects have words of trades too, so only legal forms, words such as "Council" and given names count. */
export function subjectOfValues(group: string, column: Column): Subject | undefined {
  const shares = nameShares(column);
  const isPlain =
    shares.count >= 3
      ? shares.sure >= (column.isList ? 0.6 : 0.4) ||
        (shares.company >= 0.2 && shares.named >= 0.4) ||
        (shares.maybePerson >= 0.9 && shares.person >= 0.25)
      : shares.body === 1 || (shares.count === 2 && shares.sure === 1);
  if (!isPlain || shares.other > 0.25 || (isNonParty(group) && !(shares.body >= 0.8 && BODY.test(group))))
    return undefined;
  const kind = kindOfNames(shares);
  return kind ? SUBJECT_OF[kind] : "entity";
}
