/** Chooses the party that a row of a list is about, and gives it its columns. */
import type { Schema } from "@ftm-crawl/model";
import { KIND_SUBJECTS, type Subject } from "../columns/headers.ts";
import { alikeIn, disagree, distinctIn, filledIn, recursWith } from "../columns/row-groups.ts";
import type { Study } from "../columns/study.ts";
import { canKey } from "../parties/key.ts";
import { schemaOf } from "../parties/kinds.ts";
import type { Party } from "../parties/parties.ts";
import { isAgent } from "./asides.ts";
import { isSanctionsList } from "./sanctions.ts";
import type { Tie } from "./ties.ts";

const OWN_SUBJECTS: [Parameters<Schema["isA"]>[0], Subject[]][] = [
  ["Person", ["person"]],
  ["Vessel", ["vessel"]],
  ["Organization", ["company", "organization", "entity"]],
  ["Thing", ["entity"]],
];
const REGISTER_FIELD = /^(?:taxNumber|registrationNumber|vatCode|leiCode|innCode|ogrnCode)$/;

export function mainParty(study: Study, parties: Party[]): Party | undefined {
  const isPersonal = study.bare("gender", "birthDate", "political", "faction").length > 0;
  const fullest = Math.max(...parties.flatMap(({ names }) => names.map(({ filled }) => filled)));
  const distinct = ({ names }: Party): number => (names.length > 0 ? distinctIn(names, study.survey.count) : 0);
  const most = Math.max(...parties.map(distinct));
  const rank = (party: Party): number => {
    const { group, subject, names, reference, isLoose, isGuessed } = party;
    if (reference) return reference.schema.isA("Person") ? -1.5 : -2;
    if (names.some(({ isList }) => isList) && group) return -1;
    if (names.every(({ filled }) => filled < fullest / 2)) return 0;
    if (!group) return 5;
    if (isAgent(party) && parties.some((other) => other.subject === "client" || other.subject === "employer"))
      return 4.8;
    // A row is about a party that few other rows have.
    if (isGuessed && distinct(party) < most * 0.8) return 0.5;
    if (subject === "publicBody" && (isSanctionsList(study) || distinct(party) < most * 0.5)) return 0.6;
    if (subject === "person" && isPersonal) return 4.5;
    if (subject && KIND_SUBJECTS.includes(subject)) return subject === "publicBody" ? 1.5 : isLoose ? 2 : 4;
    return subject === "asset" ? 3 : 1;
  };
  return parties.toSorted((a, b) => rank(b) - rank(a))[0];
}

/** Gives the main party the columns that name nobody, or only its kind, as "Company number" does beside "Name". */
export function adoptColumns(study: Study, main: Party, others: Party[], ties: Tie[], given: Schema | undefined): void {
  handOverColumns(
    study,
    main,
    others.filter((other) => ties.some(({ from, to }) => from === other || to === other)),
  );
  const free = study.known.filter(
    (one) =>
      !main.known.includes(one) && !others.some(({ known }) => known.includes(one)) && !study.taken.has(one.column),
  );
  const bare = free.filter(({ group }) => !group);
  // A birth date beside a company and its director is the director's.
  const person = ties.find(({ to }) => to === main)?.from;
  const isPersonal = (one: (typeof bare)[number]): boolean =>
    /^(?:birth|gender|nationality|citizenship|profession)/.test(one.field);
  if (person && ties.length === 1) {
    person.known.push(...[...bare, ...main.known].filter(isPersonal));
    main.known = [...main.known, ...bare].filter((one) => !isPersonal(one));
  } else if (main.group) main.known.push(...bare);
  if (main.reference || (main.group && !KIND_SUBJECTS.includes(main.subject as Subject))) return;
  const schema = given ?? schemaOf(study, main);
  const isOpen = schema.name === "LegalEntity" && ties.length === 0;
  const subjects = isOpen ? KIND_SUBJECTS : (OWN_SUBJECTS.find(([name]) => schema.isA(name))?.[1] ?? []);
  const adopted = free.filter(
    ({ subject, isLoose, field, column }) =>
      subject &&
      (!isLoose || field === "id") &&
      subjects.includes(subject) &&
      (field !== "id" || !main.group || recursWith(column, main.names, study.survey.count)),
  );
  main.known.unshift(...adopted);
  if (adopted.some(({ subject, field }) => subject === "company" && field === "number")) main.subject ??= "company";
}

/** A tax number or a country beside two parties is the second's, if it goes with that name and not with the first. */
function handOverColumns(study: Study, main: Party, others: Party[]): void {
  const { count } = study.survey;
  for (const one of study.known.filter(({ group, column }) => !group && canKey(column))) {
    const goesWith = ({ names }: Party): boolean =>
      one.field === "country"
        ? names.length > 0 && !disagree(filledIn(names, alikeIn(names, count)), one.column)
        : REGISTER_FIELD.test(one.field) && recursWith(one.column, names, count);
    const [owner, rival] = [main, ...others].filter(goesWith);
    if (!owner || rival || owner === main) continue;
    owner.known.push(one);
    main.known = main.known.filter((known) => known !== one);
  }
}
