/** Finds who is named in a row, and which columns describe each of them. */
import { getSchema, type Schema } from "@ftm-crawl/model";
import type { Column } from "../columns/column.ts";
import { isDeal, isNonParty, KIND_SUBJECTS, NAME_FIELD, type Subject, subjectsIn } from "../columns/headers.ts";
import { nameShares } from "../columns/name-shares.ts";
import { recursWith } from "../columns/row-groups.ts";
import type { Study, Understood } from "../columns/study.ts";
import { canMerge } from "../scopes.ts";
import { isEcho, isThing } from "./false-parties.ts";
import { canKey, identifies } from "./key.ts";
import { kindOfList, schemaOf } from "./kinds.ts";
import { isBeside, nameColumns } from "./name-columns.ts";
import { goesWith } from "./party-ids.ts";
import { unheadedParty } from "./unheaded-party.ts";

/** A column that holds the key of another source's entities. */
export interface Reference {
  column: Column;
  scope: string;
  schema: Schema;
  /** Whether these columns give the names that the other source has for the keys. */
  isNamedIn?: (names: Column[]) => boolean;
  /** No source names them. */
  isUnlisted?: boolean;
}

export interface Party {
  group: string;
  subject?: Subject | undefined;
  known: Understood[];
  /** Joined, they give its name. */
  names: Column[];
  reference?: Reference | undefined;
  /** Its header has words that are not understood. */
  isLoose?: boolean;
  /** Its header does not say who it is. */
  isGuessed?: boolean;
}

const OF_A_COUNTERPART = /^(?:(?:first|middle|last)Name|postcode|city|region|profession)$/;
const OF_A_FIRM = /^(?:registrationNumber|legalForm|incorporationDate|sector|website|vatCode|leiCode)$/;
const ONE_SIDED: Subject[] = ["supplier", "beneficiary", "payer", "lobbyist"];

export function findParties(study: Study, references: Reference[]): Party[] {
  const referring = references.map(({ column }) => column);
  const groups = new Map<string, Party>();
  for (const one of study.known) {
    // A transaction's "last name" is that of its other party.
    const isOfDeal = isDeal(one.subject);
    if (
      isOfDeal
        ? !OF_A_COUNTERPART.test(one.field)
        : one.isLoose && !one.isGuessed && isNonParty(one.group) && !(one.subject && one.field === "number")
    )
      continue;
    const { group, isLoose = false } = one;
    const party = groups.get(group) ?? {
      group,
      subject: isOfDeal ? undefined : one.subject,
      known: [],
      names: [],
      isLoose,
    };
    if (one.isGuessed) Object.assign(party, { subject: one.subject, isGuessed: true });
    groups.set(one.group, party);
    party.known.push(one);
  }
  const all = [...groups.values()];
  for (const party of all) party.names = nameColumns(party.known);
  all.push(...firmBesidePerson(groups.get("")));
  for (const reference of references) {
    const headed = all.find(({ group, known }) => group && known.some(({ column }) => column === reference.column));
    const mayBeIt = (party: Party): boolean => canMerge(schemaOf(study, party), reference.schema);
    const party =
      all.find(({ names }) => names.length > 0 && reference.isNamedIn?.(names)) ??
      all.find((one) => goesWith(reference.column, one.names, study.survey.count) && mayBeIt(one)) ??
      headed;
    const subject = reference.schema.isA("Person")
      ? "person"
      : reference.schema.isA("Organization")
        ? "company"
        : "entity";
    if (party && !party.reference) Object.assign(party, { reference, subject: party.subject ?? subject });
    else all.push({ group: subject, subject, known: [], names: [], reference });
    study.taken.add(reference.column);
    study.keys.add(reference.column);
  }
  const named = all.filter(
    ({ names, reference }) => reference || (names.length > 0 && !referring.includes(names[0] as Column)),
  );
  const parties = named.filter((party) => !isEcho(party, named) && !isThing(study, party, named));
  for (const rest of all.filter((party) => party.group && !parties.includes(party))) adoptRest(study, parties, rest);
  joinAlternatives(parties);
  adoptRole(study, parties, all);
  const isSure = ({ group, subject, names, reference }: Party): boolean =>
    !group || !!subject || !!reference || names.length > 1 || nameShares(names[0] as Column).named >= 0.3;
  const sure = [...parties.filter(isSure), ...numberedCompany(study, parties, all)];
  if (
    kindOfList(study.title) === "Address" &&
    study.bare("address").length > 0 &&
    study.bare("id").length > 0 &&
    (study.bare("name")[0]?.filled ?? 0) < study.survey.count / 2 &&
    references.length === 0
  ) {
    return [{ group: "", known: study.known.filter(({ group }) => !group), names: study.bare("address").slice(0, 1) }];
  }
  if (
    sure.some(
      ({ group, subject, reference, isGuessed }) =>
        !reference && !isGuessed && (!group || !subject || KIND_SUBJECTS.includes(subject)),
    )
  )
    return sure;
  const unheaded = unheadedParty(
    study,
    sure,
    parties.find((party) => !isSure(party)),
  );
  return unheaded ? [unheaded, ...sure] : sure;
}

/** "Business name" beside "First name" and "Last name" is a second party, if rows fill both. */
function firmBesidePerson(person: Party | undefined): Party[] {
  const firm = person?.known.find(
    ({ field, column }) =>
      NAME_FIELD.test(field) && !person.names.includes(column) && nameShares(column).organisation >= 0.4,
  );
  if (!person || !firm || person.names.length < 2 || !isBeside(firm.column, person.names[0] as Column)) return [];
  const own = person.known.filter((one) => one === firm || OF_A_FIRM.test(one.field));
  person.known = person.known.filter((one) => !own.includes(one));
  return [{ group: "company", subject: "organization", known: own, names: [firm.column] }];
}

/** "Vendor ID" belongs with "Supplier". "Recipient profile ID" may be anyone's, unless it goes with the name. */
function adoptRest(study: Study, parties: Party[], rest: Party): void {
  const words = rest.group.split(" ");
  const alike = parties.filter(({ group, subject, isGuessed }) =>
    rest.subject && !isGuessed ? subject === rest.subject : group.split(" ").every((word) => words.includes(word)),
  );
  const [party, rival] = alike.length > 1 ? alike.filter(({ isLoose }) => !isLoose) : alike;
  if (!party || rival) return;
  const isOwnNumber = ({ field, column }: Understood): boolean =>
    /^id$|number$|Code$/i.test(field) && canKey(column) && recursWith(column, party.names, study.survey.count);
  // One row may have two people, but hardly two suppliers.
  const isDoubtful = rest.isLoose || rest.subject === "person";
  party.known.push(...(isDoubtful ? rest.known.filter(isOwnNumber) : rest.known));
}

/** A list of owners, officers or subsidiaries may give their company only by its ticker or its register number. */
function numberedCompany(study: Study, parties: Party[], all: Party[]): Party[] {
  const [party, other] = parties;
  const role = party?.group ? party.subject : subjectsIn(study.title)[0];
  if (!party || other || (role !== "owner" && role !== "officer" && role !== "asset")) return [];
  const [ticker] = study.bare("ticker");
  // One that never recurs is the party's own.
  if (ticker && ticker.values.size < ticker.filled)
    return [{ group: "company", subject: role === "asset" ? "owner" : "company", known: [], names: [ticker] }];
  const company = all.find(({ subject }) => subject === "company");
  const number = company?.known.find(
    ({ field, column }) => /^(?:number|registrationNumber)$/.test(field) && canKey(column),
  );
  if (!company || !number || role === "asset") return [];
  return [
    {
      ...company,
      reference: {
        column: number.column,
        scope: `${study.name}-company`,
        schema: getSchema("Company"),
        isUnlisted: true,
      },
    },
  ];
}

/** A row may name a person in one group of columns, or else an organisation in another. They are one party. */
function joinAlternatives(parties: Party[]): void {
  for (const person of parties.filter(({ names }) => names.length > 1)) {
    const body = parties.find(({ names, subject }) => {
      const isSameRole = person.subject ? subject === person.subject : KIND_SUBJECTS.includes(subject as Subject);
      return names.length === 1 && isSameRole && person.names.every((part) => !isBeside(part, names[0] as Column));
    });
    if (!body) continue;
    person.names.push(...body.names);
    person.known.push(...body.known);
    parties.splice(parties.indexOf(body), 1);
  }
}

/** Beside "Name", a column "Supplier VAT number" that goes with it says that the name is the supplier's. */
function adoptRole(study: Study, parties: Party[], all: Party[]): void {
  const bare = parties.find(({ group }) => !group);
  const { count } = study.survey;
  const role = all.find((party) => {
    if (!bare || parties.includes(party) || !party.subject) return false;
    const isTitled = subjectsIn(study.title)[0] === party.subject && !KIND_SUBJECTS.includes(party.subject);
    if (!isTitled && !ONE_SIDED.includes(party.subject)) return false;
    if (parties.some(({ subject }) => subject === party.subject)) return false;
    const ids = party.known.filter(({ field, column }) => /^id$|[nN]umber$|Code$/.test(field) && canKey(column));
    return ids.some(({ column }) =>
      isTitled ? identifies(column, bare.names, count, true) : recursWith(column, bare.names, count),
    );
  });
  if (bare && role) Object.assign(bare, { subject: role.subject, known: [...role.known, ...bare.known] });
}
