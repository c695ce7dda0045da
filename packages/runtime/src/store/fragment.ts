/**
 * The lines of a run, which docs/storage.md describes. Both kinds start alike, so they sort together by id:
 *
 *   {"id":…,"caption":…,"schema":…,"properties":…} TAB row TAB key shape TAB notes
 *   {"id":…} TAB row TAB Schema:property TAB id of the entity that refers to it
 *
 * A fragment's JSON is already final, so an id that has one fragment is published without being encoded again.
 */
import { captionOf, compareText, type Entity, type Schema, type ValueNote } from "@ftm-crawl/model";
import { CrawlError } from "../errors.ts";
import type { RowLabel } from "../issues.ts";
import { LIMITS } from "../limits.ts";

/** Where the id starts, in a run and in entities.ftm.json alike. */
export const ID_OFFSET = '{"id":"'.length;

export interface EntityData {
  id: string;
  caption: string;
  schema: string;
  properties: Record<string, string[]>;
}

export interface Fragment extends EntityData {
  row: RowLabel | null;
  notes: ValueNote[];
}

type Slots = { property: { name: string }; values: string[] }[];

const NEEDS_ESCAPE = /["\\\x00-\x1f\ud800-\udfff]/;

function quote(text: string): string {
  return NEEDS_ESCAPE.test(text) ? JSON.stringify(text) : `"${text}"`;
}

/** The one spelling of an entity: properties by name, values by code point. */
export function entityJson(id: string, schema: Schema, slots: Slots, context: string): string {
  const sorted = sortByName(slots);
  const caption = captionOf(schema, (name) => slots.find(({ property }) => property.name === name)?.values);
  let json = `{"id":"${id}","caption":${quote(caption)},"schema":"${schema.name}","properties":{`;
  let separator = '"';
  for (const { property, values } of sorted) {
    const list = values.length === 1 ? quote(values[0] as string) : values.toSorted(compareText).map(quote).join(",");
    json += `${separator}${property.name}":[${list}]`;
    separator = ',"';
  }
  return `${json}}${context}}`;
}

/** An insertion sort: entities have few properties, and Array.sort takes longer to set up than this takes to run. */
function sortByName(slots: Slots): Slots {
  const sorted = slots.slice();
  for (let next = 1; next < sorted.length; next++) {
    const slot = sorted[next] as Slots[number];
    let at = next;
    for (; at > 0 && (sorted[at - 1] as Slots[number]).property.name > slot.property.name; at--) {
      sorted[at] = sorted[at - 1] as Slots[number];
    }
    sorted[at] = slot;
  }
  return sorted;
}

export function rowField(row: RowLabel | null): string {
  return typeof row === "number" ? `${row}` : JSON.stringify(row);
}

export function fragmentLine(id: string, entity: Entity, row: string, context: string): string {
  const notes = entity.notes ? JSON.stringify(entity.notes) : "";
  return `${entityJson(id, entity.schema, entity.slots, context)}\t${row}\t${entity.keyShape}\t${notes}\n`;
}

export function referenceLine(target: string, row: string, schemaAndProperty: string, from: string): string {
  return `{"id":"${target}"}\t${row}\t${schemaAndProperty}\t${from}\n`;
}

export function isReference(line: string, id: string): boolean {
  return line.charCodeAt(ID_OFFSET + id.length + 1) === 0x7d;
}

/** Lines are read with one character per byte, which is faster than decoding them. This gives the real text. */
export function decode(bytes: string): string {
  return /[\x80-\xff]/.test(bytes) ? Buffer.from(bytes, "latin1").toString() : bytes;
}

export function encode(text: string): string {
  return /[^\x00-\x7f]/.test(text) ? Buffer.from(text).toString("latin1") : text;
}

export function rowOf(line: string): RowLabel | null {
  const start = line.indexOf("\t") + 1;
  return JSON.parse(decode(line.slice(start, line.indexOf("\t", start))));
}

export function compareRows(a: RowLabel | null, b: RowLabel | null): number {
  if (typeof a === "number" && typeof b === "number") return a - b;
  return `${a}`.length - `${b}`.length || compareText(`${a}`, `${b}`);
}

export function parseFragment(line: string): Fragment {
  const [json, row, , notes] = decode(line).split("\t") as [string, string, string, string];
  const fragment: Fragment = JSON.parse(json);
  fragment.row = JSON.parse(row);
  fragment.notes = notes ? JSON.parse(notes) : [];
  return fragment;
}

export function entityTooLarge(id: string): CrawlError {
  return new CrawlError("ENTITY_TOO_LARGE", `entity ${id} holds more than ${LIMITS.entityBytes >> 20} MB of values.`, {
    hint: "Check that its id tells the records apart.",
  });
}
