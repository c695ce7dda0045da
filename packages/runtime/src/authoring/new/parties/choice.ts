/** Finds the column that says, row by row, whether a party is a person or an organisation. */
import { getSchema, type Schema } from "@ftm-crawl/model";
import type { Column } from "../columns/column.ts";
import { shareOf } from "../columns/fit.ts";
import { fieldsIn, type Subject, subjectsIn } from "../columns/headers.ts";
import { kindOfNames, type NameShares, sharesAmong } from "../columns/name-shares.ts";
import type { Study } from "../columns/study.ts";
import type { Choice, Kinds } from "../proposal.ts";
import { guessedKinds } from "./guess.ts";
import { headNames, kindCalled, kindOfList } from "./kinds.ts";
import { isBeside } from "./name-columns.ts";
import type { Party } from "./parties.ts";

const MOST_TYPES = 30;
const MOST_CODES = 10;
const FEWEST_NAMES = 3;
const MIXED_ROLES: Subject[] = [
  "owner",
  "officer",
  "entity",
  "employer",
  "client",
  "lobbyist",
  "supplier",
  "payer",
  "beneficiary",
];

/** `unowned` are the columns that may be about the party, though their headers do not say so. */
export function kindsOf(study: Study, party: Party, schema: Schema, unowned: Column[], isDealing = false): Kinds {
  const isOpen = schema.name === "LegalEntity";
  const apart = inTwoColumns(party.names);
  const choice = stated(party, unowned) ?? (isOpen && !apart ? shownByNames(study, party) : undefined);
  const chosen = choice && withDefault(choice, party, schema);
  if (chosen) return chosen;
  const [name, part] = party.names;
  return (
    apart ??
    (isOpen ? byPersonalCell(party) : undefined) ??
    (name && !part ? guessedKinds(name, schema, mayMix(study, party, isDealing)) : undefined) ?? { schema }
  );
}

/** Whether people and organisations may both have the party's role. */
function mayMix(study: Study, { subject }: Party, isDealing: boolean): boolean {
  if (subject)
    return (
      subject !== "person" &&
      subject !== "publicBody" &&
      (isDealing || MIXED_ROLES.includes(subject) || (subject === "company" && study.mentions("sanction")))
    );
  const titled = kindOfList(study.title) ?? "LegalEntity";
  const hasRole = study.mentions("sanction") || MIXED_ROLES.includes(subjectsIn(study.title)[0] as Subject);
  return isDealing || (titled === "LegalEntity" && hasRole);
}

/** Undefined if the column adds nothing to `schema`, which all the names give, or decides too few rows. */
function withDefault(choice: Choice, { names }: Party, schema: Schema): Kinds | undefined {
  const chosen = [...choice.map.values()];
  const decided = choice.column.head.filter((text) => text && choice.map.has(text)).length;
  const share = decided / headNames(names).filter(Boolean).length;
  const agrees = schema.name !== "LegalEntity" && chosen.every((one) => schema.isA(one.name));
  if ((agrees && share < 0.9) || (share < 1 / 3 && !chosen.some((one) => one.isA("Person") || one.isA("Vehicle"))))
    return undefined;
  const rest = sharesWhere(names, (at) => !choice.map.has(choice.column.head[at] ?? ""));
  // Where people are marked, an empty cell stands for an organisation, whatever its name is like.
  const isUnmarked =
    chosen.some((one) => one.isA("Person")) && [...choice.column.values.keys()].every((text) => choice.map.has(text));
  const hasBodies = rest.organisation >= 0.5 && rest.person <= (isUnmarked ? 0.15 : 0);
  const isAllBodies = schema.isA("Organization") && chosen.every((one) => one.isA("Organization"));
  if (hasBodies || isAllBodies) return { schema: getSchema("Organization"), choice };
  const open = getSchema("LegalEntity");
  const [name, part] = names;
  return { schema: open, ...(name && !part && guessedKinds(name, open, true, rest)), choice };
}

/** Values such as "Individual" and "Firm". */
function stated(party: Party, unowned: Column[]): Choice | undefined {
  const typed = [
    ...party.known.filter(({ field }) => field === "type" || field === "status").map(({ column }) => column),
    ...unowned.filter(({ name }) => fieldsIn(name).includes("type")),
  ];
  const decided = ({ column, map }: Choice): number =>
    column.head.filter((text) => text && map.has(text)).length * (new Set(map.values()).size > 1 ? 2 : 1);
  return [...new Set([...typed, ...unowned])]
    .filter((one) => isFew(one, party) && !fieldsIn(one.name).includes("position"))
    .filter((one) => shareOf(one, (value) => kindCalled(value) !== undefined) >= (typed.includes(one) ? 0.3 : 0.9))
    .filter((one) => [...one.values.keys()].some((value) => (kindCalled(value) ?? "LegalEntity") !== "LegalEntity"))
    .map((one) => choiceBy(one, party, kindCalled))
    .filter((choice) => decided(choice) > 0)
    .sort((a, b) => decided(b) - decided(a))[0];
}

/** Codes such as 1 and 2, if one goes with people's names and another with those of organisations. */
function shownByNames({ survey }: Study, party: Party): Choice | undefined {
  const isCoded = ({ name }: Column): boolean => fieldsIn(name).some((field) => /^(?:type|status|number)$/.test(field));
  const own = party.known.map(({ column }) => column);
  return survey.columns
    .filter((column) => isFew(column, party) && isCoded(column))
    .map((column) => choiceBy(column, party, () => undefined))
    .find(({ column, map }) => {
      const people = [...map.values()].filter((schema) => schema.name === "Person").length;
      const decided = column.head.filter((text) => text && map.has(text)).length;
      return (
        decided >= column.head.length * 0.8 &&
        column.values.size <= MOST_CODES &&
        people > 0 &&
        (people < map.size || own.includes(column))
      );
    });
}

function choiceBy(column: Column, { names }: Party, called: typeof kindCalled): Choice {
  const map = new Map<string, Schema>();
  for (const value of column.values.keys()) {
    const shares = sharesWhere(names, (at) => column.head[at] === value);
    const kind = called(value) ?? (shares.count >= FEWEST_NAMES || shares.body === 1 ? kindOfNames(shares) : undefined);
    // An API may call every record an "entity".
    const against = kind === "Organization" ? shares.person : kind === "Person" ? shares.company : 0;
    const isBelied = shares.count >= FEWEST_NAMES && against >= 0.4;
    if (kind && kind !== "LegalEntity" && !isBelied) map.set(value, getSchema(kind));
  }
  return { column, map };
}

/** People's names are in one set of columns, and those of organisations in another. */
function inTwoColumns(names: Column[]): Kinds | undefined {
  const [column, parts] = [names.at(-1) as Column, names.slice(0, -1)];
  if (parts.length < 2 || parts.some((part) => isBeside(column, part))) return undefined;
  return { schema: getSchema("Organization"), choice: { column, map: new Map([["", getSchema("Person")]]) } };
}

/** Among mixed names, those with a first name or a birth date are people. */
function byPersonalCell({ known, names }: Party): Kinds | undefined {
  const column = known.find(
    ({ field, column }) => (field === "firstName" && names.includes(column)) || field === "birthDate",
  )?.column;
  if (!column || column.isList || sharesWhere(names, (at) => !!column.head[at]).organisation > 0.08) return undefined;
  const rest = sharesWhere(names, (at) => !column.head[at]);
  // A person may have no birth date, but hardly no first name.
  if (!names.includes(column) && rest.person > 0.1) return undefined;
  const areBodies = rest.organisation >= 0.5;
  const map = new Map([["", getSchema(areBodies ? "Organization" : "LegalEntity")]]);
  return { schema: getSchema("Person"), choice: { column, map } };
}

function sharesWhere(names: Column[], isWanted: (record: number) => boolean): NameShares {
  return sharesAmong([...new Set(headNames(names).filter((name, at) => name && isWanted(at)))]);
}

function isFew(column: Column, { names }: Party): boolean {
  return !column.isList && column.filled > 0 && column.values.size <= MOST_TYPES && !names.includes(column);
}
