/** Which of a party's columns make its name. */

import { nameWords } from "@ftm-crawl/match/names";
import { getSchema, isPlaceholder } from "@ftm-crawl/model";
import type { Column } from "../columns/column.ts";
import { fit, shareOf } from "../columns/fit.ts";
import type { Field } from "../columns/headers.ts";
import { holdsCodes } from "../columns/meaning.ts";
import type { Understood } from "../columns/study.ts";

const LONGEST_NAME = 200;
const WHOLE_NAMES: Field[] = ["fullName", "legalName", "name"];

/** The columns that are joined into a name: a whole name, or else its parts. */
export function nameColumns(known: Understood[]): Column[] {
  const all = (...fields: Field[]): Column[] =>
    fields.flatMap((field) =>
      known.filter((one) => one.field === field && holdsNames(one.column)).map(({ column }) => column),
    );
  const fullest = (...fields: Field[]): Column | undefined => all(...fields).sort(byFullness)[0];
  const [whole, plain] = [fullest(...WHOLE_NAMES), fullest("name")];
  let [first, last] = [fullest("firstName"), fullest("lastName")];
  // Beside "Vorname", "Name" is the last name, and beside "Apellidos", "Nombre" is the first.
  const half = first && last ? undefined : (first ?? last);
  if (plain && half && !contains(plain, half) && isBeside(plain, half)) [first, last] = [first ?? plain, last ?? plain];
  const numbered = all("namePart").sort((a, b) => (/\d/.test(a.name) ? a.name.localeCompare(b.name) : 0));
  // Parts that are lists are paired item by item, which takes a list of objects.
  const isListed = (part: Column): boolean =>
    part.name.includes(".") && (!whole || whole.isList || known[0]?.group !== "");
  const parts = [
    first,
    ...numbered,
    fullest("middleName"),
    fullest("fatherName"),
    last,
    fullest("secondLastName"),
  ].filter((part): part is Column => part !== undefined && (!part.isList || isListed(part)));
  const other = all(...WHOLE_NAMES)
    .filter((column) => !parts.includes(column))
    .sort(byFullness)[0];
  if (!first && !last && numbered.length === 0) return whole ? [whole] : [];
  if (!other || parts.length === 0) return other ? [other] : parts;
  // People's names may be in one set of columns, and companies' in another.
  if (parts.every((part) => !isBeside(other, part))) return [...parts, other];
  const isWhole = parts.every((part) => other.filled >= part.filled) && parts.some((part) => contains(other, part));
  return isWhole || parts.length === 1 ? [other] : parts;
}

/** One name for each record is better than a list of them. */
function byFullness(a: Column, b: Column): number {
  return Number(a.isList) - Number(b.isList) || b.filled - a.filled;
}

export function holdsNames(column: Column): boolean {
  const hasText = [...column.values.keys()].some(
    (value) => !isPlaceholder(value) && !/^(?:[a-z]|not? \w+)$/i.test(value),
  );
  return (
    hasText &&
    !holdsCodes(column) &&
    shareOf(column, (value) => value.length > LONGEST_NAME) < 0.5 &&
    fit(column, getSchema("Thing").property("name")) !== null
  );
}

/** Whether some record fills both. */
export function isBeside(one: Column, other: Column): boolean {
  return one.head.some((text, at) => text && other.head[at]);
}

/** Whether two columns mostly name the same party in a row, if in other words. */
export function echoes(one: Column, others: Column[]): boolean {
  const verdicts = one.head.slice(0, 200).flatMap((text, at) => {
    const [own, theirs] = [text, others.map(({ head }) => head[at] ?? "").join(" ")].map((name) =>
      nameWords(name ?? ""),
    );
    if (!own?.length || !theirs?.length) return [];
    const [shorter, longer] = own.length < theirs.length ? [own, theirs] : [theirs, own];
    return [shorter.every((word) => longer.join("").includes(word))];
  });
  return verdicts.filter(Boolean).length > verdicts.length * 0.6;
}

/** Whether one column's values mostly hold those of the other. */
export function contains(whole: Column, part: Column): boolean {
  const verdicts = whole.head.flatMap((text, at) => {
    const piece = part.head[at];
    return text && piece ? [text.toLowerCase().includes(piece.toLowerCase())] : [];
  });
  return verdicts.filter(Boolean).length > verdicts.length / 2;
}
