/** The names of a JSON table's columns, where they stand apart from its rows. */
import { CrawlError } from "../../errors.ts";
import { isFields } from "../../records/fields.ts";
import { pathSegments } from "../../records/path.ts";
import { shorten } from "../../words.ts";
import { unnamedColumn } from "../table/layout.ts";
import { decodeText } from "../text.ts";
import type { Content } from "../types.ts";
import { JsonCursor } from "./json-cursor.ts";

export interface JsonHeader {
  names: string[];
  /** The cells of a row, with those that are left out. */
  width: number;
  /** The places of Socrata's own columns, such as its `id` and `position`, which are no part of the publisher's table. */
  leftOut: Set<number>;
}

const NAME_KEYS = ["name", "id", "label", "title", "text"];

/** The header may follow the rows, so it has a pass of its own, which ends where it is found. */
export async function readJsonHeader(
  content: Content,
  path: string | string[],
  encoding: string | undefined,
): Promise<JsonHeader> {
  const chunks = decodeText(content, encoding);
  try {
    const value = await valueAt(new JsonCursor(chunks), pathSegments(path));
    const header = headerOf(value);
    if (header) return header;
    const found = value === undefined ? "nothing" : shorten(JSON.stringify(value), 80);
    throw new CrawlError("PATH_NOT_FOUND", `${content.name} has ${found} at ${JSON.stringify(path)}, not a header.`, {
      hint: "Set read.header_path to a list of names, or of objects that have a name or an id.",
    });
  } finally {
    await chunks.return(undefined);
  }
}

/** Undefined unless the value is a list of names, or of objects that have one. */
export function headerOf(value: unknown): JsonHeader | undefined {
  if (!Array.isArray(value) || value.length === 0) return undefined;
  const [names, leftOut] = [[] as string[], new Set<number>()];
  for (const [at, column] of value.entries()) {
    const name = isFields(column) ? NAME_KEYS.map((key) => column[key]).find((one) => typeof one === "string") : column;
    if (name === undefined || Array.isArray(name)) return undefined;
    if (isFields(column) && column.dataTypeName === "meta_data") leftOut.add(at);
    else names.push(`${name ?? ""}`.trim() || unnamedColumn(names.length));
  }
  return { names, width: value.length, leftOut };
}

async function valueAt(cursor: JsonCursor, [wanted, ...rest]: readonly string[]): Promise<unknown> {
  if (wanted === undefined) return cursor.value();
  if (!/[[{]/.test(await cursor.peek())) return undefined;
  for await (const key of cursor.members()) {
    if (String(key) === wanted) return valueAt(cursor, rest);
    await cursor.skip();
  }
  return undefined;
}
