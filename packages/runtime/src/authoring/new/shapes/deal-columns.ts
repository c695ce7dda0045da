/** The columns of a payment, a contract or a meeting, and its key. */

import type { Column } from "../columns/column.ts";
import { fieldsIn, isDeal, type Subject, subjectsIn } from "../columns/headers.ts";
import { holdsDates } from "../columns/meaning.ts";
import { alikeIn, disagree, filledIn, recursWith, surplus } from "../columns/row-groups.ts";
import type { Study, Understood } from "../columns/study.ts";
import { canKey, isRowCounter, isUnique, rowKey } from "../parties/key.ts";
import type { Party } from "../parties/parties.ts";
import { strayIds } from "../parties/party-ids.ts";
import { columnsOf, columnsOfType, entitiesOf, type Key, type Query, type Rule } from "../proposal.ts";
import type { RuleMaker } from "../rules.ts";

const OF_A_PARTY =
  /^(?:address|street|postcode|city|region|country|profession|birthDate|political|taxNumber|vatCode|registrationNumber)$/;
const OF_THE_FILE = /updat|modif|creat|load|publi|extra|scrap|retriev|fetch|consult|report|rpt/i;
const NOT_WHEN = /end|due|expir|deadline|complet|period|until|thru/i;
export const YEAR =
  /^(?:fiscal.?|financial.?)?(?:year|yr|fy|jahr|ann[ée]e|año|ano|anno|jaar|rok|år|год|рік|exercice|ejercicio)(?: budg.*)?$/i;

/** A column such as "City" names nobody. It is a party's if there is only one, or if it never varies for one alone. */
export function shareOutColumns(study: Study, sides: (Party | undefined)[]): void {
  const { count } = study.survey;
  const parties = sides.filter((party) => party !== undefined);
  for (const one of study.known.filter(
    ({ group, field, column }) => !group && OF_A_PARTY.test(field) && canKey(column),
  )) {
    if (parties.some(({ known }) => known.includes(one))) continue;
    const fixes = ({ names }: Party): boolean =>
      names.length > 0 &&
      (!disagree(filledIn(names, alikeIn(names, count)), one.column) || recursWith(one.column, names, count));
    const recurs = ({ names }: Party): boolean => surplus(alikeIn(names, count)) >= 3;
    const [owner, rival] = parties.length === 1 && one.field !== "country" ? parties : parties.filter(fixes);
    if (owner && !rival && (parties.length === 1 || (recurs(owner) && one.column.values.size > 1)))
      owner.known.push(one);
  }
}

/** The columns of the deal itself: those that name it, and those that name nobody. */
export function ownColumns(study: Study, subjects: Subject[], parties: (Party | undefined)[]): Understood[] {
  const isId = ({ field }: Understood): boolean => field === "id" || field === "number";
  const named = study.known.filter(({ subject }) => subject && subjects.includes(subject));
  const loose = study.known.filter(
    (one) =>
      one.isLoose &&
      !one.subject &&
      isId(one) &&
      fieldsIn(one.group).length === 0 &&
      !parties.some((party) => party?.known.includes(one)),
  );
  return [...named.filter((one) => !one.isLoose || isId(one)), ...study.known.filter(({ group }) => !group), ...loose];
}

export function dealKey(study: Study, own: Understood[], rules: Rule[], queries: Query[]): Key {
  const parties = entitiesOf(queries.filter(({ each }) => !each || each.split));
  const partyKeys = parties.flatMap(({ keys }) => keys);
  const ids = ["id", "number"].flatMap((field) => own.filter((one) => one.field === field).map(({ column }) => column));
  // Two payments of one sum on one day may differ only in their purpose, or in which namesake made them.
  const essentials = [
    ...columnsOf(rules, "title", "name", "date", "contractDate", "amount"),
    ...partyKeys,
    ...columnsOf(rules, "purpose", "description").filter(canKey).slice(0, 1),
  ];
  const ownIds = [...ids, ...strayIds(study).filter((id) => isUnique(id, study.survey.count))].filter(
    (id) => !partyKeys.includes(id),
  );
  // A number that recurs, as an invoice's does, is still part of what the row is.
  const number = ownIds
    .filter((id) => canKey(id) && !isRowCounter(id) && id.values.size > Math.min(id.filled, 2000) / 4)
    .slice(0, 1);
  return rowKey(study, ownIds, [...essentials, ...number], columnsOfType(rules, "identifier", "date"));
}

/** Where no header is simply the date, the column of dates whose header comes closest. */
export function addAnyDate(study: Study, maker: RuleMaker, property: string): void {
  const closeness = ({ name }: Column): number => {
    const fields = fieldsIn(name);
    if (OF_THE_FILE.test(name)) return 0;
    if (fields.includes("startDate") || fields.includes("registrationDate")) return 0.5;
    if (fields.some((field) => /.Date$|At$/.test(field))) return 0;
    if (YEAR.test(name)) return 1;
    return (
      Number(fields.includes("date")) * 2 +
      Number(subjectsIn(name).some(isDeal)) * 1.5 +
      Number(fields.length === 0 && !NOT_WHEN.test(name)) / 4
    );
  };
  const columns = study.survey.columns.filter(
    (column) => closeness(column) > 0 && (YEAR.test(column.name) || holdsDates(column)),
  );
  for (const column of columns.sort((a, b) => closeness(b) - closeness(a)))
    if (!maker.ruleFor(property)) maker.add(property, column);
}
