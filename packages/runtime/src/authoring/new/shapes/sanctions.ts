/** Tells a sanctions list from any other, and finds the terms of each listing. */
import { getSchema } from "@ftm-crawl/model";
import type { Column } from "../columns/column.ts";
import { shareOf } from "../columns/fit.ts";
import { subjectsIn } from "../columns/headers.ts";
import { nameShares } from "../columns/name-shares.ts";
import type { Study } from "../columns/study.ts";
import type { Rule } from "../proposal.ts";
import { RuleMaker } from "../rules.ts";

const SANCTION_FIELDS = ["program", "provisions", "reason", "authority", "listingDate", "startDate", "endDate", "date"];

function saysSanction(value: string): boolean {
  return /\bsanction|travel ban/i.test(value) || (value.length < 100 && subjectsIn(value).includes("sanction"));
}

export function isSanctionsList(study: Study): boolean {
  // The "Sdn" of a Malaysian firm is no sanctions list.
  const isSaid = (column: Column): boolean =>
    column.filled * 2 > study.survey.count && nameShares(column).company < 0.5 && shareOf(column, saysSanction) > 0.5;
  // "Suspended" may only say yes or no of a licence, and "Designation" a job.
  const isHeaded = (column: Column): boolean =>
    subjectsIn(column.name).includes("sanction") &&
    column.filled >= study.survey.count * 0.6 &&
    !study.bare("position", "amount").includes(column) &&
    shareOf(column, (value) => value.length > 5 && !/^[\d.,]+$/.test(value)) > 0.6;
  const isListed = study
    .bare("listingDate")
    .some(({ name }) => !/added/i.test(name) || study.bare("reason", "program").length > 0);
  // Shares are listed too.
  const isTraded = study.known.some(
    ({ field, column }) => field === "ticker" && column.filled * 2 > study.survey.count,
  );
  return (
    subjectsIn(study.title).includes("sanction") ||
    (!isTraded && (isListed || study.survey.columns.some((column) => isHeaded(column) || isSaid(column))))
  );
}

export function rulesOfSanction(study: Study, authority: Column | undefined): Rule[] {
  const known = study.known.filter(
    ({ field, group, subject }) =>
      SANCTION_FIELDS.includes(field) && (!group || subject === "sanction" || (field === "program" && !subject)),
  );
  const maker = new RuleMaker(study, [getSchema("Sanction")]).addKnown(known);
  maker.add("authority", authority);
  const said = study.known.find(
    ({ subject, field, isLoose }) => subject === "sanction" && field === "name" && !isLoose,
  );
  maker.add("program", said?.column);
  return maker.rules;
}
