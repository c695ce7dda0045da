/** Paths as mappings and handlers read them: the result is the same for one child as for many. */
import { memoize } from "@ftm-crawl/model/internal";
import { CrawlError } from "../errors.ts";
import { REMEMBERED_NAMES } from "./column-names.ts";
import { elementText } from "./element.ts";
import { asKey, isFields } from "./fields.ts";
import { compileWalk, type Path } from "./path.ts";
import { repeatsOf } from "./row.ts";
import { ELEMENT_KEYS } from "./step.ts";

type Scalar = string | number | boolean | bigint;

const finderOf = memoize(compileFinder, REMEMBERED_NAMES);

/** Reads a mapping's column: null, a scalar or a flat list of scalars. */
export function columnAccessor(name: string): (record: unknown) => unknown {
  const column = asKey(name);
  const find = compileFinder(column);
  return (record) => {
    if (isFields(record) && Object.hasOwn(record, column)) {
      const value = record[column];
      const isScalar = value === null || typeof value !== "object";
      const found = isScalar ? (value ?? null) : loneText(value);
      if (found !== undefined && repeatsOf(record, column).length === 0) return found;
    }
    return cellOf(find(record), column);
  };
}

/** Reads the rest of a column's path from an item of `each`. */
export function itemAccessor(segments: readonly string[], column: string): (item: unknown) => unknown {
  const find = compileFinder(segments);
  const onlyKey = segments.length === 1 ? asKey(segments[0] as string) : undefined;
  return (item) => {
    if (typeof item === "string" && segments.length === 0) return item;
    const value = onlyKey !== undefined && isFields(item) && Object.hasOwn(item, onlyKey) ? item[onlyKey] : undefined;
    return typeof value === "string" ? value : (loneText(value) ?? cellOf(find(item), column));
  };
}

/** The text of a single XML element, which is what most columns of such a record name. */
function loneText(value: unknown): string | undefined {
  return (isFields(value) && elementText(value)) || undefined;
}

function cellOf(found: unknown[], column: string): unknown {
  const scalars = scalarsOf(found, column);
  return scalars.length > 1 ? scalars : (scalars[0] ?? null);
}

/** Everything at a path, as a flat list without nulls. */
export function listAt(record: unknown, path: Path): unknown[] {
  return (typeof path === "string" ? finderOf(path) : compileFinder(path))(record);
}

/** The trimmed, non-empty texts at a path. */
export function textsAt(record: unknown, path: Path): string[] {
  const texts: string[] = [];
  for (const value of scalarsOf(listAt(record, path), path)) {
    const text = `${value}`.trim();
    if (text !== "") texts.push(text);
  }
  return texts;
}

/** The first text at a path, or null. */
export function textAt(record: unknown, path: Path): string | null {
  return textsAt(record, path)[0] ?? null;
}

export function compileFinder(path: Path): (record: unknown) => unknown[] {
  const walk = compileWalk(path, "loose", "values");
  return (record) => flatten(walk(record), []);
}

function flatten(value: unknown, found: unknown[]): unknown[] {
  if (Array.isArray(value)) for (const item of value) flatten(item, found);
  else if (value !== null && value !== undefined) found.push(value);
  return found;
}

export function scalarsOf(values: unknown[], path: Path): Scalar[] {
  const scalars: Scalar[] = [];
  for (const value of values) {
    const scalar = value instanceof Date ? value.toISOString() : isFields(value) ? elementText(value) : value;
    if (scalar === undefined) throw notAValue(value as object, path);
    if (scalar !== null) scalars.push(scalar as Scalar);
  }
  return scalars;
}

function notAValue(value: object, path: Path): CrawlError {
  const name = typeof path === "string" ? path : path.join(".");
  const keys = Object.keys(value).filter((key) => !ELEMENT_KEYS.includes(key));
  return new CrawlError("NOT_A_VALUE", `"${name}" holds other fields (${keys.slice(0, 10).join(", ")}), not a value.`, {
    hint: `Name one of them, such as "${name}.${keys[0]}".`,
  });
}
