/** Finds the column that says how much was paid or awarded. */
import { getSchema } from "@ftm-crawl/model";
import type { Column } from "../columns/column.ts";
import { fit, shareOf } from "../columns/fit.ts";
import { currencyIn, fieldsIn, isDeal, subjectsIn } from "../columns/headers.ts";
import type { Study, Understood } from "../columns/study.ts";
import { isRowCounter } from "../parties/key.ts";
import { YEAR } from "./deal-columns.ts";

const NOT_AN_AMOUNT =
  /aggregate|cumul|ytd|to.?date|balance|(?<![a-z])count|million|thousand|percent|%|(?<!(?:ex|in)c\w*\.? )\bvat\b(?!\))|asset|income|revenue/i;
const ONLY_PLANNED = /budget|presupuesto|estimat|expected|requested/i;
const MONEY = /\p{Sc}|\d[.,]\d\d$/u;
const PAYING = ["payer", "beneficiary", "buyer", "supplier"];

export function amountOf(study: Study): Understood | undefined {
  const property = getSchema("Payment").property("amount");
  const numbers = study.survey.columns.filter((column) => column.filled > 0 && !column.isList && fit(column, property));
  const rank = (column: Column): number => {
    const meaning = study.known.find((one) => one.column === column);
    if (meaning?.field === "amount" && !meaning.isLoose) return 3;
    const [fields, subjects] = [fieldsIn(column.name), subjectsIn(column.name)];
    if (NOT_AN_AMOUNT.test(column.name) || fields.some((field) => /^(?:id|number|date|type)$/.test(field))) return 0;
    if (ONLY_PLANNED.test(column.name))
      return Number(fields.includes("amount") && (study.mentions("contract") || study.mentions("payment"))) / 4;
    if (fields.includes("amount")) return subjects.some(isDeal) || currencyIn(column.name) ? 2.5 : 2;
    if (currencyIn(column.name)) return subjects.some(isDeal) ? 2.5 : 1;
    if (YEAR.test(column.name) || /year|^l[ao][tn]|lng/i.test(column.name)) return 0;
    if (meaning?.field === "name" && subjects.includes("payment")) return 1;
    return shareOf(column, (value) => MONEY.test(value)) > 0.8 ? 0.5 : 0;
  };
  // One that most rows leave empty is a part, or a later correction.
  const score = (column: Column): number => rank(column) * (column.filled * 2 > study.survey.count ? 1 : 0.3);
  const [column = onlyQuantity(study, numbers)] = numbers.filter(rank).sort((a, b) => score(b) - score(a));
  return column && { group: "", field: "amount", column, currency: currencyIn(column.name) };
}

/** Beside a date and someone who pays or is paid, a lone column of round numbers can be little else. */
function onlyQuantity(study: Study, numbers: Column[]): Column | undefined {
  const [column, rival] = numbers.filter((one) => !isRowCounter(one) && !YEAR.test(one.name));
  const isDealing =
    study.known.some(({ subject }) => PAYING.includes(subject ?? "")) &&
    study.known.some(({ field }) => field === "date");
  return isDealing && column && !rival && shareOf(column, (value) => value.endsWith("00")) > 0.5 ? column : undefined;
}
