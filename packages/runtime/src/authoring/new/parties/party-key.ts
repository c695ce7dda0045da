/** Keys a party so that one who recurs is one entity, and namesakes whom the source tells apart are not. */
import type { Schema } from "@ftm-crawl/model";
import { countOf } from "../../../words.ts";
import type { Column } from "../columns/column.ts";
import { fieldsIn, isDeal, readHeader } from "../columns/headers.ts";
import { alikeIn, disagree, filledIn, surplus } from "../columns/row-groups.ts";
import type { Study } from "../columns/study.ts";
import { columnsOf, type Key, type Kinds, type Rule } from "../proposal.ts";
import { canKey, identifies, idKey, isRowCounter, isUnique, rowKey } from "./key.ts";
import { headNames } from "./kinds.ts";
import type { Party } from "./parties.ts";
import { goesWith, ownIds, strayIds } from "./party-ids.ts";

export type Described = Kinds & { rules: Rule[] };

/** In a plain list of people, a name that repeats less often than this is taken for a namesake's. */
const RARE = 0.05;

/** For the party that a list is about. `isPlain`: each row says nothing but who it is. */
export function listedKey(study: Study, party: Party, described: Described, isPlain: boolean): Key {
  const { count } = study.survey;
  const { rules, schema, choice } = described;
  const own = ownIds(party, described);
  const strays = strayIds(study).filter((column) => isUnique(column, count) || goesWith(column, party.names, count));
  const ids = [...own, ...strays].filter((column) => !isRowCounter(column) && !study.keys.has(column));
  const sameName = filledIn(party.names, alikeIn(party.names, count));
  const namesRecur = surplus(sameName) > count * RARE;
  const isToldApart = schema.isA("Organization") || columnsOf(rules, "birthDate").length > 0;
  // Where names recur, an id that seldom does belongs to the row: a listing, a seat or a year.
  const isOfRow = (id: Column): boolean =>
    namesRecur &&
    surplus(sameName) > Number(isPlain) &&
    (isToldApart || (!isPlain && recursEarly(party.names))) &&
    surplus(filledIn([id], alikeIn([id], count))) <= surplus(sameName) * 0.5 &&
    !isHeadedAsOwn(id, party, schema) &&
    !study.mentions("sanction");
  const fitting = ids.filter(
    (column) => !isOfRow(column) && identifies(column, party.names, count) && keepsKind(column, described, count),
  );
  const id = fitting.find((column) => goesWith(column, party.names, count)) ?? fitting[0];
  if (id) return idKey(id, count);
  if (party.names.length === 0) return rowKey(study, own, [], []);

  const keys = [...party.names, ...birthDates(party, described)];
  const traits = [
    ...ids.filter((column) => !isOfRow(column)),
    ...(choice ? [choice.column] : []),
    ...traitsOf(party, described),
  ];
  for (const trait of traits)
    if (!keys.includes(trait) && disagree(filledIn(party.names, alikeIn(keys, count)), trait)) keys.push(trait);
  const repeats = surplus(filledIn(party.names, alikeIn(keys, count)));
  const isNumbered = study.bare("id").some((column) => isUnique(column, count) && !isOfRow(column));
  const areNamesakes = isPlain && (isNumbered || (!namesRecur && !schema.isA("Organization")));
  if (alikeIn(keys, count).length === 0 && !isPlain) return { keys, note: BY_NAME };
  if (alikeIn(keys, count).length === 0 || (repeats > 0 && areNamesakes)) return rowKey(study, own, keys, traits);
  if (repeats > 0 && (isPlain || !schema.isA("Organization"))) {
    const columns = keys.map(({ name }) => name).join(", ");
    study.warnings.push(
      `Records with the same ${columns} give one entity, which merges ${countOf(repeats, "record")} of ${study.title}. If they may be namesakes, add to the key.`,
    );
  }
  return { keys, note: BY_NAME };
}

/** Among a few hundred people, namesakes are rare. */
function recursEarly(names: Column[]): boolean {
  const first = headNames(names).slice(0, 300).filter(Boolean);
  return new Set(first).size <= first.length * (1 - RARE);
}

/** As "person id" is, or a tax number, but not a plain "id" or "reference". */
function isHeadedAsOwn(id: Column, { known }: Party, schema: Schema): boolean {
  const meaning = known.find(({ column }) => column === id);
  if (meaning?.field === "registrationNumber" && !meaning.subject) return schema.isA("Organization");
  return !!meaning && (!!meaning.subject || !/^(?:id|number)$/.test(meaning.field));
}

export const BY_NAME = "Rows that agree in these columns give one entity.";

/** For a payer, an owner or a guest, who may be in many rows. */
export function recurringKey(study: Study, party: Party, described: Described): Key {
  const { count } = study.survey;
  const namesRecur = surplus(filledIn(party.names, alikeIn(party.names, count))) > 0;
  const isOfRow = (id: Column): boolean => namesRecur && isUnique(id, count) && !readHeader(id.name)?.group;
  const own = ownIds(party, described).filter((id) => !isOfRow(id));
  const strays = strayIds(study).filter(
    (column) => !study.keys.has(column) && !study.unknown().includes(column) && goesWith(column, party.names, count),
  );
  const id = [...own, ...strays].find(
    (column) => identifies(column, party.names, count, own.includes(column)) && keepsKind(column, described, count),
  );
  if (id) study.keys.add(id);
  if (id)
    return {
      keys: [id],
      note: "Rows that share this key have the same name, or spellings of it, and give one entity.",
    };
  const { rules, choice } = described;
  const places = [...columnsOf(rules, "country", "address"), ...placesOf(party)].filter(canKey);
  if (described.schema.isA("Organization")) return { keys: bodyKeys(study, party, described, own), note: BY_NAME };
  const keys = [...party.names, ...birthDates(party, described), ...(own.length > 0 ? own : places)];
  // Those without a number are still told apart by where they are.
  const more = [
    ...(own.length > 0 ? places.filter(() => own.every(({ filled }) => filled < (party.names[0]?.filled ?? 0))) : []),
    ...(choice ? [choice.column] : []),
  ];
  for (const column of more) if (disagree(alikeIn(keys, count), column)) keys.push(column);
  return { keys: [...new Set(keys)], note: BY_NAME };
}

/** An organisation has many addresses, and a cell may be left empty, so a column counts only if it tells namesakes apart. */
function bodyKeys({ survey }: Study, party: Party, { rules, schema }: Described, own: Column[]): Column[] {
  // Within a country, no two companies have one name. Two schools or churches may.
  const towns = schema.isA("Company") ? [] : placesOf(party).filter(({ name }) => !fieldsIn(name).includes("postcode"));
  const keys = [...party.names];
  for (const column of [...own, ...columnsOf(rules, "country"), ...towns].filter(canKey))
    if (disagree(filledIn(party.names, alikeIn(keys, survey.count)), column)) keys.push(column);
  return keys;
}

/** It tells namesakes apart even where it cannot be mapped. */
function birthDates({ known }: Party, { rules }: Described): Column[] {
  const headed = known.filter(({ field }) => field === "birthDate").map(({ column }) => column);
  return [...new Set([...columnsOf(rules, "birthDate"), ...headed])].filter(canKey);
}

/** What namesakes differ in, and one party does not. */
function traitsOf(party: Party, { rules, schema }: Described): Column[] {
  const personal = schema.isA("Organization") ? [] : columnsOf(rules, "gender", "birthPlace", "nationality", "email");
  return [
    ...personal,
    ...columnsOf(rules, "country", "jurisdiction"),
    // Within a country, no two companies have one name.
    ...(schema.isA("Company") ? [] : [...columnsOf(rules, "address").slice(0, 3), ...placesOf(party)]),
  ].filter(canKey);
}

function placesOf({ known }: Party): Column[] {
  return known
    .filter(({ field, subject }) => ["postcode", "city", "region"].includes(field) && !isDeal(subject))
    .map(({ column }) => column);
}

function keepsKind(id: Column, { choice }: Described, count: number): boolean {
  return (
    !choice ||
    (choice.map.has("") && choice.map.get("")?.name === "LegalEntity") ||
    !disagree(filledIn([id], alikeIn([id], count)), choice.column)
  );
}
