/** Tells an object whose values are records, each under its id, from one whose keys are the names of fields. */

import { looseName } from "../../../records/column-names.ts";
import { type Fields, isFields } from "../../../records/fields.ts";
import { readHeader } from "../columns/headers.ts";
import { sharesAmong } from "../columns/name-shares.ts";
import { isNameField } from "./lone-record.ts";

/** More than this many alike values are records, whatever their keys are. */
const MOST_NAMED_PARTS = 6;

export function isKeyed(object: Fields, depth: number): boolean {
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

/** In nine records of ten, a third of the fields are ones that most records have. */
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
export function recordsIn(object: Fields): Fields[] {
  return Object.values(object).flatMap((value) => (typeof value === "object" ? (value ?? []) : [])) as Fields[];
}

/** The keys are kept, unless they only count the records or a field repeats them. */
export function keyFieldOf(object: Fields): string | undefined {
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
