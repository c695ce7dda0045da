import { isFields } from "@ftm-crawl/model/internal";

export { isFields };
export type Fields = Record<string, unknown>;

export const SOURCE_FIELD = "__source__";
/** Names that the language and the runtime look for on any object. */
export const PROBED: ReadonlySet<string> = new Set(["then", "toJSON", SOURCE_FIELD]);
/** The method with which a record gives the `...rest` of a handler's pattern: see handler/loading/object-rest.ts. */
export const REST: unique symbol = Symbol.for("ftm-crawl.rest");
/** That of a nested record in a handler: see nested-record.ts. */
export const NESTED_PROTOTYPE: object = {};

/** A table's row answers for its own missing columns through its prototype, as a class instance does for its getters. */
export function isRow(value: unknown): boolean {
  if (!isFields(value)) return false;
  const prototype = Object.getPrototypeOf(value);
  return prototype !== Object.prototype && prototype !== null && prototype !== NESTED_PROTOTYPE;
}

export function ownField(fields: Fields, key: string): unknown {
  return Object.hasOwn(fields, key) ? fields[key] : undefined;
}

/** The same text, as V8 keeps the keys of objects. Any other copy has to be looked up each time it is used as one. */
export function asKey(name: string): string {
  return Object.keys({ [name]: true })[0] as string;
}

/** Sets a field whose name comes from data: plain assignment to `__proto__` would change the prototype. */
export function putField(fields: Fields, key: string, value: unknown): void {
  if (key !== "__proto__") fields[key] = value;
  else Object.defineProperty(fields, key, { value, enumerable: true, writable: true, configurable: true });
}

/** A shallow copy that is still a row if the original was one. */
export function copyFields(fields: Fields): Fields {
  return isRow(fields) ? Object.setPrototypeOf({ ...fields }, Object.getPrototypeOf(fields)) : { ...fields };
}

/** A record of the same kind, without some of its own keys. */
export function restOf(fields: Fields, taken: readonly unknown[]): Fields {
  const rest: Fields = {};
  for (const key of Object.keys(fields)) if (!taken.includes(key)) putField(rest, key, fields[key]);
  return Object.setPrototypeOf(rest, Object.getPrototypeOf(fields));
}

export type Records<Item = unknown> = Iterable<Item> | AsyncIterable<Item>;
