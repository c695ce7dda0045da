/** Finds the party that a row is about where no header names it. */

import type { Column } from "../columns/column.ts";
import { shareOf } from "../columns/fit.ts";
import { isNonParty, type Subject } from "../columns/headers.ts";
import { nameShares } from "../columns/name-shares.ts";
import type { Study } from "../columns/study.ts";
import { POLITICAL_PARTY } from "./kinds.ts";
import { holdsNames } from "./name-columns.ts";
import type { Party } from "./parties.ts";

/** These roles are held towards some other party. */
const OF_ANOTHER: Subject[] = ["owner", "officer", "client", "asset"];
const MAY_HOLD_NAMES = ["position", "description", "object"];

/** Names under a header such as "label" or "Title", or under one that says nothing. */
export function unheadedParty(study: Study, others: Party[], unsure: Party | undefined): Party | undefined {
  const { columns, count } = study.survey;
  const known = study.known.filter(({ group }) => !group);
  const isVaried = (column: Column): boolean =>
    column.filled > count / 2 && column.values.size >= Math.min(column.filled, 2000) * 0.3;
  const looksNamed =
    (least: number) =>
    (column: Column): boolean =>
      !column.isList && isVaried(column) && holdsNames(column) && nameShares(column).named >= least;
  const isNode = study.bare("id").length > 0 && study.bare("from").length === 0;
  const headed = [
    ...study.bare("label").filter(looksNamed(isNode ? 0 : 0.15)),
    ...study.bare("title").filter(looksNamed(0.25)),
    ...study.bare("alias").filter(looksNamed(0.25)),
    ...(others.length > 0 ? [] : study.bare("abbreviation").filter(looksNamed(0.25))),
    ...study.bare("id").filter((id) => looksNamed(0.25)(id) && nameShares(id).other < 0.2),
  ];
  // Beside a payer or an owner, only a plain sign makes another party.
  if (others.some(({ reference, isGuessed }) => !reference && !isGuessed)) {
    const isOwned = others.every(({ subject, isGuessed }) => isGuessed || OF_ANOTHER.includes(subject as Subject));
    return isOwned && headed[0] ? { group: "", known, names: [headed[0]] } : undefined;
  }
  // Values that are plainly names outweigh a header that says something else, as "Désignation" may.
  const isFree = (column: Column): boolean => {
    const meaning = study.known.find((one) => one.column === column);
    return (
      !study.taken.has(column) &&
      (meaning
        ? MAY_HOLD_NAMES.includes(meaning.field) && nameShares(column).person >= 0.4
        : !isNonParty(column.name.toLowerCase()))
    );
  };
  const unknown = columns
    .filter((column) => looksNamed(0.3)(column) || (looksNamed(0.15)(column) && nameShares(column).maybePerson > 0.9))
    .filter((column) => others.every(({ names }) => column.values.size > (names[0]?.values.size ?? 0)))
    .filter((column) => nameShares(column).other < 0.3 && !others.some(({ names }) => names.includes(column)))
    .filter((column) => isFree(column) && shareOf(column, (value) => /^\d+ /.test(value)) < 0.3);
  const [political] = others.length > 0 ? [] : study.bare("political").filter(holdsNames);
  const name = headed[0] ?? unknown[0];
  if (!name && !unsure && political)
    return { group: POLITICAL_PARTY, subject: "campaign", known: [], names: [political] };
  if (!name && unsure && isVaried(unsure.names[0] as Column)) return unsure;
  return name && { group: "", known: known.filter(({ column }) => column !== name), names: [name] };
}
