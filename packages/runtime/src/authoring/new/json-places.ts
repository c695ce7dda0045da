/** Finds records that a reader does not take by default: tables made of lists, and objects that are keyed by id. */
import { headerOf } from "../../read/nested/json-header.ts";
import type { ReadOptions } from "../../read/types.ts";
import { looseName } from "../../records/column-names.ts";
import { type Fields, isFields } from "../../records/fields.ts";
import { pathSegments } from "../../records/path.ts";
import { readHeader } from "./headers.ts";
import { isNameField } from "./lone-record.ts";
import { sharesAmong } from "./name-shares.ts";

interface Place<Value = unknown> {
  steps: string[];
  value: Value;
}

const HEADER_KEY = /^(?:fields?|col(?:umn)?s?)(?:names|headers)?$|^head(?:ers?|ings)?$/;
const ROWS_KEY = /^(?:(?:aa)?data|rows|values|records|results?|items|table)$/;
/** More than this many alike values are records, whatever their keys are. */
const MOST_NAMED_PARTS = 6;

/** The `read` settings of each table in the document. With `path`, of the table there. */
export function tablesIn(document: unknown, path: ReadOptions["path"]): ReadOptions[] {
  const places = placesIn(document, [], (list) => list.length === 1 && isFields(list[0]));
  const headers = places.filter((place) => HEADER_KEY.test(keyOf(place)) && headerOf(place.value));
  const hasObjects = places.some((place) => !headers.includes(place) && holdsObjects(place.value));
  return places.flatMap(({ steps, value }): ReadOptions[] => {
    if (!Array.isArray(value) || (path !== undefined && `${pathSegments(path)}` !== `${steps}`)) return [];
    if (!value.some(Array.isArray) || !value.every(Array.isArray)) return [];
    const width = Math.max(...value.map((row) => row.length));
    const isRows = path !== undefined || steps.length === 0 || ROWS_KEY.test(keyOf({ steps, value }));
    const fits = (header: Place): number => Number(headerOf(header.value)?.width === width);
    const [header] = headers
      .filter((one) => fits(one) || isRows)
      .sort((a, b) => sharedSteps(b.steps, steps) - sharedSteps(a.steps, steps) || fits(b) - fits(a));
    const at = steps.length > 0 ? { path: pathOf(steps) } : {};
    if (header) return [{ ...at, header_path: pathOf(header.steps) }];
    // Without names, lists beside a list of objects are more likely points or pairs.
    const isTable = path !== undefined || (isRows && !hasObjects) || (!hasObjects && value[0]?.every(isText));
    return isTable && !value[0]?.some(isFields) ? [{ ...at, header: true }] : [];
  });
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
  const kept = keyed.filter(
    ({ value }) => records.length === 0 || Object.keys(recordsIn(value)[0] ?? {}).some(isNameField),
  );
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

function isKeyed(object: Fields, depth: number): boolean {
  const keys = Object.keys(object).filter((key) => typeof object[key] === "object" && object[key] !== null);
  const records = recordsIn(object);
  const areLists = keys.some((key) => Array.isArray(object[key]));
  if (records.length === 0 || !records.every(isFields) || keys.length * 2 <= Object.keys(object).length) return false;
  // By default pandas writes an object for each column, keyed by the numbers of the rows.
  if (Object.keys(records[0] ?? {}).every((key) => /^\d+$/.test(key))) return false;
  const areIds = keys.every((key) => /\d/.test(key)) && (keys.length > 1 || /^\d+$/.test(keys[0] ?? ""));
  const mayBeFew = !areLists && keys.length > 1 && (depth === 0 || !keys.some((key) => readHeader(key)));
  return (areIds || mayBeFew || keys.length > MOST_NAMED_PARTS) && areAlike(records);
}

/** Nine in ten have mostly fields that are common, and some of those hold plain values. */
function areAlike(records: Fields[]): boolean {
  const counts = new Map<string, number>();
  for (const key of records.flatMap(Object.keys)) counts.set(key, (counts.get(key) ?? 0) + 1);
  const isCommon = (key: string): boolean => (counts.get(key) ?? 0) * 2 > records.length;
  const alike = records.filter((record) => {
    const keys = Object.keys(record);
    return keys.some(isCommon) && keys.filter(isCommon).length * 3 >= keys.length;
  });
  return alike.length >= records.length * 0.9;
}

/** `*` enters a list, and passes over a single value. */
function recordsIn(object: Fields): Fields[] {
  return Object.values(object).flatMap((value) => (typeof value === "object" ? (value ?? []) : [])) as Fields[];
}

/** The keys are kept, unless they only count the records or a field repeats them. */
function keyFieldOf(object: Fields): string | undefined {
  const entries = Object.entries(object).filter((entry): entry is [string, Fields] => isFields(entry[1]));
  const keys = entries.map(([key]) => key);
  const isCounter = [0, 1].some((start) => keys.every((key, at) => key === `${start + at}`));
  if (isCounter || entries.every(([key, record]) => Object.values(record).some((value) => `${value}` === key)))
    return undefined;
  const fields = new Set(entries.flatMap(([, record]) => Object.keys(record)));
  const { named, maybePerson } = sharesAmong(keys);
  const areNames = ![...fields].some(isNameField) && Math.max(named, maybePerson) >= 0.3;
  const taken = [...fields].map(looseName);
  return [areNames ? "name" : "id", "key", "record_key"].find((field) => !taken.includes(looseName(field)));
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
