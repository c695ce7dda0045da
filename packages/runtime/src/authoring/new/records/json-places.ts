/** Finds records that a reader does not take by default: tables made of lists, and objects that are keyed by id. */

import { headerOf } from "../../../read/nested/json-header.ts";
import type { ReadOptions } from "../../../read/types.ts";
import { looseName } from "../../../records/column-names.ts";
import { type Fields, isFields } from "../../../records/fields.ts";
import { pathSegments } from "../../../records/path.ts";
import { isKeyed, keyFieldOf, recordsIn } from "./keyed-object.ts";
import { isNameField } from "./lone-record.ts";

interface Place<Value = unknown> {
  steps: string[];
  value: Value;
}

const HEADER_KEY = /^(?:fields?|col(?:umn)?s?)(?:names|headers)?$|^head(?:ers?|ings)?$/;
const ROWS_KEY = /^(?:(?:aa)?data|rows|values|records|results?|items|table)$/;

/** The `read` settings of each table in the document, and of named records beside it. With `path`, of the table there. */
export function tablesIn(document: unknown, path: ReadOptions["path"]): ReadOptions[] {
  const places = placesIn(document, [], (list) => list.length === 1 && isFields(list[0]));
  const headers = places.filter((place) => HEADER_KEY.test(keyOf(place)) && headerOf(place.value));
  const lists = places.filter((place) => !headers.includes(place) && holdsObjects(place.value));
  const hasObjects = lists.length > 0;
  const tables = places.flatMap(({ steps, value }): ReadOptions[] => {
    if (!Array.isArray(value) || (path !== undefined && `${pathSegments(path)}` !== `${steps}`)) return [];
    if (!value.every(Array.isArray)) return [];
    const width = Math.max(...value.map((row) => row.length));
    const isRows = path !== undefined || steps.length === 0 || ROWS_KEY.test(keyOf({ steps, value }));
    // Beside a list of objects, other lists of lists are more likely points or pairs.
    if ((hasObjects && !isRows) || (value.length === 0 && (hasObjects || !isRows))) return [];
    const fits = (header: Place): number => Number(headerOf(header.value)?.width === width);
    const [header] = headers
      .filter((one) => fits(one) || isRows)
      .sort((a, b) => sharedSteps(b.steps, steps) - sharedSteps(a.steps, steps) || fits(b) - fits(a));
    const at = steps.length > 0 ? { path: pathOf(steps) } : {};
    if (header) return [{ ...at, header_path: pathOf(header.steps) }];
    const isTable = path !== undefined || (!hasObjects && (isRows || value[0]?.every(isText)));
    return isTable && value[0] && !value[0].some(isFields) ? [{ ...at, header: true }] : [];
  });
  if (tables.length === 0 || path !== undefined) return tables;
  const named = lists.filter(({ steps, value }) => steps.length === 1 && hasNames(value));
  return [...tables, ...named.map(({ steps }) => ({ path: pathOf(steps) }))];
}

/**
 * The settings of each group of records, if the document has an object that is keyed by id,
 * or a list that only describes another's fields. Otherwise none: the reader finds the lists.
 */
export function groupsIn(document: unknown): ReadOptions[] {
  const places = placesIn(document, [], () => false);
  const keyed: Place<Fields>[] = [];
  const isOutside = ({ steps }: Place): boolean =>
    !keyed.some((outer) => sharedSteps(outer.steps, steps) === outer.steps.length);
  for (const { steps, value } of places) {
    if (isFields(value) && isOutside({ steps, value }) && isKeyed(value, steps.length)) keyed.push({ steps, value });
  }
  const lists = places.filter((place) => holdsObjects(place.value) && isOutside(place));
  const records = lists.filter((list) => !describes(list, lists));
  // Beside a list, a keyed object without names is a table of codes or counts.
  const kept = keyed.filter(({ value }) => records.length === 0 || hasNames(recordsIn(value)));
  if (kept.length === 0 && records.length === lists.length) return [];
  return [
    ...kept.map(({ steps, value }) => ({ path: pathOf([...steps, "*"]), key_field: keyFieldOf(value) })),
    ...records.map(({ steps }) => ({ path: pathOf(steps) })),
  ];
}

/** The document and all the values in its objects, outermost first. */
function placesIn(value: unknown, steps: string[], enters: (list: unknown[]) => boolean): Place[] {
  const entries =
    isFields(value) || (Array.isArray(value) && enters(value) && wrapsTable(value[0])) ? Object.entries(value) : [];
  return [{ steps, value }, ...entries.flatMap(([key, inner]) => placesIn(inner, [...steps, key], enters))];
}

/** As the one item of `"tables": [{ "columns": …, "rows": … }]`. */
function wrapsTable(item: unknown): boolean {
  const entries = isFields(item) ? Object.entries(item) : [];
  return entries.some(
    ([key, value]) => ROWS_KEY.test(looseName(key)) && Array.isArray(value) && Array.isArray(value[0]),
  );
}

/** As the `fields` beside the `records` of a CKAN reply. */
function describes(list: Place, lists: Place[]): boolean {
  const names = HEADER_KEY.test(keyOf(list)) ? headerOf(list.value)?.names : undefined;
  return lists.some(({ value }) => {
    const [first] = (value as unknown[]).filter(isFields);
    return value !== list.value && names && names.filter((name) => first && name in first).length * 2 > names.length;
  });
}

function holdsObjects(value: unknown): boolean {
  return Array.isArray(value) && value.some(isFields);
}

function hasNames(list: unknown): boolean {
  return Array.isArray(list) && Object.keys(list.find(isFields) ?? {}).some(isNameField);
}

function isText(value: unknown): boolean {
  return typeof value === "string";
}

function keyOf({ steps }: Place): string {
  return looseName(steps.at(-1) ?? "");
}

function sharedSteps(one: string[], other: string[]): number {
  const differs = one.findIndex((step, at) => step !== other[at]);
  return differs < 0 ? one.length : differs;
}

function pathOf(steps: string[]): string | string[] {
  return steps.some((step) => /[.[\]]|^\$?$/.test(step)) ? steps : steps.join(".");
}
