/** Finds the columns that may be a party's id. */

import type { Column } from "../columns/column.ts";
import { shareOf } from "../columns/fit.ts";
import { fieldsIn, isNonParty, readHeader } from "../columns/headers.ts";
import { alikeIn, surplus } from "../columns/row-groups.ts";
import type { Study } from "../columns/study.ts";
import { columnsOf, columnsOfType } from "../proposal.ts";
import { canKey, identifies, isRowCounter } from "./key.ts";
import type { Party } from "./parties.ts";
import type { Described } from "./party-key.ts";

const FEWEST_IDS = 10;
/** Numbers that others may share, or that change. */
const NO_IDENTITY = ["passportNumber", "kppCode", "okvedCode", "callSign", "ticker"];

/** The columns that may be the party's own number, best first. */
export function ownIds({ known }: Party, { rules }: Described): Column[] {
  // Short numbers that recur under "No." count something.
  const isCount = (column: Column): boolean =>
    column.values.size < column.filled &&
    shareOf(column, (value) => value.length > 3) < 0.5 &&
    !readHeader(column.name)?.group;
  const headed = (wanted: string): Column[] =>
    known.filter(({ field }) => field === wanted).map(({ column }) => column);
  const identifiers = columnsOfType(
    rules.filter(({ property }) => !NO_IDENTITY.includes(property.name)),
    "identifier",
  );
  return [
    ...new Set([
      ...headed("id"),
      ...identifiers,
      ...headed("number").filter((column) => !isCount(column)),
      ...columnsOf(rules, "ticker"),
    ]),
  ].filter(canKey);
}

/** Ids whose headers do not say whose they are, such as "epid", and columns under unknown headers that look like one. */
export function strayIds(study: Study): Column[] {
  const isStray = ({ field, group, subject, isLoose }: Study["known"][number]): boolean =>
    field === "id" && (!group || (!!isLoose && !subject && !isNonParty(group)));
  const first = study.survey.columns.find((column) => !isRowCounter(column));
  const unheaded = study
    .unknown()
    .filter(
      (column) =>
        fieldsIn(column.name).every((field) => /^(?:id|number)$/.test(field)) &&
        looksLikeIds(column) &&
        (column === first || isLongCode(column)),
    );
  return [...study.known.filter(isStray).map(({ column }) => column), ...unheaded].filter(canKey);
}

/** Codes with letters, or whole numbers that rise or have one length. Quantities are none of these. */
function looksLikeIds({ head }: Column): boolean {
  const texts = Array.from(head, (text) => text ?? "");
  if (texts.length < FEWEST_IDS || !texts.every((text) => /^(?=.*\d)[\w-]+$/.test(text) && !/^\d{4}-\d\d/.test(text)))
    return false;
  const rises = texts.every((text, at) => at === 0 || Number(text) > Number(texts[at - 1]));
  return rises || texts.every((text) => /\p{L}/u.test(text) || text.length === texts[0]?.length);
}

/** Away from the first column, shorter numbers are as likely to be quantities or years. */
function isLongCode({ values }: Column): boolean {
  return (
    [...values.keys()].every((value) => value.length >= 5 && /^\d+$|^\p{L}+-?\d{4}/u.test(value)) &&
    new Set([...values.keys()].map(({ length }) => length)).size === 1
  );
}

/** Whether the id recurs exactly as the name does, which shows that it is the party's. */
export function goesWith(id: Column, names: Column[], count: number): boolean {
  if (names.length === 0 || !identifies(id, names, count)) return false;
  const repeats = surplus(alikeIn([id], count));
  return repeats > 0 && repeats >= surplus(alikeIn(names, count)) * 0.9;
}
