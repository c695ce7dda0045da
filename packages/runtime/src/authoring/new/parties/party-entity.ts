/** Makes the entity of a party. */

import { nameKind } from "@ftm-crawl/match/name-kinds";
import { getSchema, type Schema, type SchemaName } from "@ftm-crawl/model";
import type { Column } from "../columns/column.ts";
import { type Field, isNonParty, KIND_SUBJECTS } from "../columns/headers.ts";
import { alikeIn, disagree } from "../columns/row-groups.ts";
import type { Study } from "../columns/study.ts";
import { type Kinds, type ProposedEntity, type Query, schemataOf } from "../proposal.ts";
import { RuleMaker } from "../rules.ts";
import { kindsOf } from "./choice.ts";
import { eachOf, pairedIds, piecesOf } from "./each.ts";
import { withoutPeople } from "./guess.ts";
import { schemaOf } from "./kinds.ts";
import { isNobody, nobodyIn } from "./nobody.ts";
import type { Party } from "./parties.ts";
import { BY_NAME, type Described, recurringKey } from "./party-key.ts";

/** The scope of parties that are keyed by name, so that one who both pays and is paid is one entity. */
export const NAMED_SCOPE = "party";
const NAME_PARTS: Field[] = ["firstName", "middleName", "fatherName", "lastName"];

export interface PartyOptions {
  /** What the user has chosen. */
  given?: Schema | undefined;
  /** What a link needs it to be. */
  atLeast?: SchemaName | undefined;
  /** The row is about it, so columns that name nobody are its own. */
  isMain?: boolean;
  /** It pays or is paid, as people and organisations both do. */
  isDealing?: boolean;
}

export function describe(study: Study, party: Party, { given, atLeast, isMain, isDealing }: PartyOptions): Described {
  const unowned = study.survey.columns.filter((column) => {
    const meaning = study.known.find((one) => one.column === column);
    return isMain && (!meaning?.subject || KIND_SUBJECTS.includes(meaning.subject)) && !study.taken.has(column);
  });
  const typeColumns = unowned.filter(
    ({ name }) =>
      !/\.\d+\./.test(name) &&
      !study.known.some((one) => one.column.name === name && one.subject && one.subject !== "entity"),
  );
  const fixed = given ?? party.reference?.schema;
  let kinds: Kinds = fixed ? { schema: fixed } : kindsOf(study, party, schemaOf(study, party), typeColumns, isDealing);
  if (atLeast && !schemataOf(kinds).every((one) => one.isA(atLeast)))
    kinds = { schema: getSchema(atLeast === "Asset" ? "Company" : atLeast) };
  const { schema, choice, guess } = kinds;
  // A guess must not decide whether a cell is kept, so only what every party has is mapped.
  const schemata = schemataOf({ schema: guess ? getSchema("LegalEntity") : schema, choice });
  const maker = new RuleMaker(study, schemata);
  const isPerson = schemata.some((one) => one.isA("Person"));
  const parts = party.known.filter(({ field }) => NAME_PARTS.includes(field));
  const halves =
    party.names.length > 1
      ? party.known.filter(({ field, column }) => field === "name" && party.names.includes(column))
      : [];
  if (isPerson && !choice && (halves.length > 0 || parts.some(({ field }) => field === "lastName"))) {
    for (const field of NAME_PARTS)
      maker.add(
        field,
        (parts.find((one) => one.field === field) ?? (/first|last/.test(field) ? halves[0] : undefined))?.column,
      );
  }
  maker.join(schema.isA("Address") ? "full" : "name", party.names, " ");
  maker.rules.unshift(...maker.rules.splice(-1));
  if (party.known.some(({ isTranslation }) => isTranslation)) {
    for (const { field, column } of party.known) if (field === "name") maker.add("alias", column);
  }
  if (choice) maker.join("full", party.names, " ");
  if (choice && !choice.map.has("")) study.taken.add(choice.column);
  maker.addKnown(party.known.filter(({ field }) => field !== "firstName" && field !== "lastName"));
  // An organisation has no nationality, so its cell would be lost.
  if (choice) maker.repeat(["nationality", "citizenship"], "country");
  maker.addSpelt(unowned, given !== undefined);
  maker.addTelling(
    unowned.filter(
      (column) => !study.known.some((one) => one.column === column && (one.subject || isNonParty(one.group))),
    ),
  );
  return { ...kinds, rules: maker.rules };
}

/** A party that may recur. Its query comes before those that point at it. */
export function partyQuery(
  study: Study,
  party: Party,
  name: string,
  options: PartyOptions & { maySplit?: boolean } = {},
): Query & { entities: [ProposedEntity] } {
  const each = eachOf(party, options.maySplit ?? false);
  const [column] = party.names as [Column];
  if (each?.split) {
    const pieces = piecesOf(column, each);
    const alone = { ...party, known: [], names: [{ ...column, values: new Map(pieces.map((piece) => [piece, 1])) }] };
    const maker = new RuleMaker(study, [getSchema("LegalEntity")]);
    maker.join("name", [column], " ");
    each.paired = pairedIds(study, column, each);
    if (each.paired) maker.join("registrationNumber", [each.paired], "");
    const whole = options.atLeast
      ? getSchema(options.atLeast === "Asset" ? "Company" : options.atLeast)
      : schemaOf(study, alone);
    const entity = {
      name,
      schema: whole,
      scope: NAMED_SCOPE,
      keys: [column],
      note: BY_NAME,
      rules: maker.rules,
      links: {},
      required: ["name"],
    };
    const forms = [...new Set(pieces)].filter((piece) => nameKind(piece) === "form" || isNobody(piece));
    if (each.split === "," && !each.except)
      study.warnings.push(
        `"${column.name}" lists several names, so it is split at commas. A name that has a comma is cut too.`,
      );
    return { each, filtersNot: forms.length > 0 ? [[column, forms]] : undefined, entities: [entity] };
  }
  const described = describe(study, party, options);
  const base = { ...described, name, links: {} };
  if (party.reference?.isUnlisted)
    study.warnings.push(
      `"${party.reference.column.name}" gives only ids, so a run reports those entities as having no name. If another file names them, add it with --from.`,
    );
  if (party.reference)
    return { entities: [{ ...base, scope: party.reference.scope, keys: [party.reference.column], required: [] }] };
  const inItem = party.known.filter(
    (one) => ["id", "birthDate"].includes(one.field) && one.column.name.startsWith(`${each?.path}.`),
  );
  const key = each
    ? { keys: [...party.names, ...inItem.map((one) => one.column)], note: BY_NAME }
    : recurringKey(study, party, described);
  const scope = key.keys.includes(column) ? NAMED_SCOPE : `${study.name}-${name}`;
  return {
    each,
    filtersNot: key.keys.includes(column) ? nobodyIn(party.names) : undefined,
    entities: [{ ...settleGuess(study, base, key.keys), ...key, scope, required: ["name"] }],
  };
}

/** Two spellings of one party's name might be guessed to be a person's and a company's. */
export function settleGuess<Some extends Kinds>(study: Study, kinds: Some, keys: Column[]): Some {
  const column = kinds.guess?.column;
  const mayVary = column && !keys.includes(column) && disagree(alikeIn(keys, study.survey.count), column);
  return mayVary ? withoutPeople(kinds) : kinds;
}
