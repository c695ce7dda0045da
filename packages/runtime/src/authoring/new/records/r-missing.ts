/** R writes `NA` for an empty cell, but that is also the code of Namibia. */
import { CLEANERS } from "@ftm-crawl/model";
import type { Column } from "../columns/column.ts";
import { readHeader } from "../columns/headers.ts";
import type { Survey } from "./survey.ts";

export const R_MISSING = "NA";
const NUMBER_OR_DATE = /^[-+]?\.?\d[\d\s.,:/TZ+-]*(?:e[-+]?\d+)?%?$/i;
const TWO_LETTERS = /^[A-Z]{2}$/;
const COUNTRY_FIELD = /country|^(?:jurisdiction|nationality|citizenship|flag)$/i;
const MANY_COLUMNS = 3;

/** Undefined unless `NA` stands among numbers or dates, or in many columns. Then, the columns in which it may be a value. */
export function rivalsOfMissing({ columns, withNa }: Survey): Column[] | undefined {
  const isNumeric = (column: Column): boolean => shareOf(column, (value) => NUMBER_OR_DATE.test(value)) >= 0.9;
  if (withNa.size < MANY_COLUMNS && ![...withNa].some(isNumeric)) return undefined;
  return columns.filter((column) => {
    const field = readHeader(column.name)?.field ?? "";
    const codes = shareOf(column, (value) => TWO_LETTERS.test(value));
    // A later edition may have Namibia, where this one has only other countries.
    if (!withNa.has(column))
      return codes >= 0.5 && shareOf(column, (value) => Boolean(CLEANERS.country(value, {}))) >= 0.9;
    if (column.values.size === 1) return COUNTRY_FIELD.test(field);
    // Na is also a Korean family name.
    if (/^(?:first|last)Name$/.test(field)) return shareOf(column, (value) => !/\p{Ll}/u.test(value)) >= 0.5;
    return codes >= 0.2 || (codes > 0 && COUNTRY_FIELD.test(field));
  });
}

/** Of the distinct values other than `NA`. */
function shareOf({ values }: Column, passes: (value: string) => boolean): number {
  const others = [...values.keys()].filter((value) => value !== R_MISSING);
  return others.filter(passes).length / (others.length || 1);
}
