/**
 * The lines of a run, which docs/store-format.md describes. Both kinds start alike, so they sort together by id:
 *
 *   {"id":…,"caption":…,"schema":…,"properties":…} TAB rows TAB key shape TAB notes
 *   {"id":…} TAB row TAB Schema:property TAB id of the entity that refers to it
 *
 * A fragment's JSON is already final, so an id that has one fragment is published without being encoded again.
 */

import { captionOf, compareText, type Entity, type Schema, type Slot, type ValueNote } from "@ftm-crawl/model";
import type { RowLabel } from "../../issues.ts";
import type { EntityData } from "../entities/entity-view.ts";
import { type ByteWriter, packText } from "./byte-writer.ts";
import { type FixedText, fixedTextOf } from "./property-order.ts";

/** Where the id starts, in a run and in entities.ftm.json alike. */
export const ID_OFFSET = '{"id":"'.length;

export interface Fragment extends EntityData {
  /** Every row that gave exactly this fragment, the first one first. */
  rows: (RowLabel | null)[];
  notes: ValueNote[];
}

const TAB = 0x09;
const NEWLINE = 0x0a;
const COMMA = 0x2c;
const CLOSING_BRACE = 0x7d;
const BEFORE_ID = packText('{"id":"');
const BEFORE_CAPTION = packText('","caption":');

/** The one spelling of an entity: properties by name, values by code point. */
export function writeEntity(out: ByteWriter, id: string, schema: Schema, slots: Slot[], context: string): void {
  out.packed(BEFORE_ID);
  out.ascii(id);
  out.packed(BEFORE_CAPTION);
  out.quoted(captionOf(schema, (name) => valuesIn(slots, name)));
  const { fields, closing } = fixedTextOf(schema, slots);
  for (let index = 0; index < fields.length; index++) {
    const { slot, opening } = fields[index] as FixedText["fields"][number];
    out.packed(opening);
    writeValues(out, sortValues((slots[slot] as Slot).values));
  }
  out.packed(closing);
  if (context !== "") out.utf8(context);
  out.byte(CLOSING_BRACE);
}

function writeValues(out: ByteWriter, values: readonly string[]): void {
  for (let index = 0; index < values.length; index++) {
    if (index > 0) out.byte(COMMA);
    out.quoted(values[index] as string);
  }
}

function valuesIn(slots: Slot[], name: string): string[] | undefined {
  for (const slot of slots) if (slot.property.name === name) return slot.values;
  return undefined;
}

function sortValues(values: string[]): string[] {
  if (values.length !== 2) return values.length === 1 ? values : values.toSorted(compareText);
  const [first, second] = values as [string, string];
  return compareText(first, second) <= 0 ? values : [second, first];
}

export function writeFragment(out: ByteWriter, id: string, entity: Entity, row: string, context: string): void {
  writeEntity(out, id, entity.schema, entity.slots, context);
  out.byte(TAB);
  out.ascii(row);
  out.byte(TAB);
  out.ascii(entity.keyShape);
  out.byte(TAB);
  if (entity.notes) writeNotes(out, entity.notes);
  out.byte(NEWLINE);
}

/** Writes a fragment's line again, with more rows. */
export function rewriteWithRows(out: ByteWriter, start: number, end: number, rows: readonly string[]): void {
  const rowsEnd = out.bytes.indexOf(TAB, out.bytes.indexOf(TAB, start) + 1);
  out.repeat(start, rowsEnd);
  out.ascii(`,${rows.join(",")}`);
  out.repeat(rowsEnd, end);
}

function writeNotes(out: ByteWriter, notes: readonly ValueNote[]): void {
  for (let index = 0; index < notes.length; index++) {
    const note = notes[index] as ValueNote;
    out.ascii(index === 0 ? "[[" : "],[");
    for (let at = 0; at < note.length; at++) {
      const field = note[at] as string | null;
      if (at > 0) out.byte(COMMA);
      if (field === null) out.ascii("null");
      else out.quoted(field);
    }
  }
  if (notes.length > 0) out.ascii("]]");
}

export function writeReference(
  out: ByteWriter,
  target: string,
  row: string,
  schemaAndProperty: string,
  from: string,
): void {
  out.ascii(`{"id":"${target}"}\t${row}\t${schemaAndProperty}\t${from}\n`);
}

export function isReference(line: string, id: string): boolean {
  return line.charCodeAt(ID_OFFSET + id.length + 1) === CLOSING_BRACE;
}

/** Lines are read with one character per byte, which is faster than decoding them. This gives the real text. */
export function decode(bytes: string): string {
  return /[\x80-\xff]/.test(bytes) ? Buffer.from(bytes, "latin1").toString() : bytes;
}

export function encode(text: string): string {
  return /[^\x00-\x7f]/.test(text) ? Buffer.from(text).toString("latin1") : text;
}

/** A copy, for what is kept for long: a slice of a line keeps all the text that was read with it in memory. */
export function detached<T>(value: T): T {
  return structuredClone(value);
}

export function rowsOf(line: string): (RowLabel | null)[] {
  const start = line.indexOf("\t") + 1;
  return JSON.parse(`[${decode(line.slice(start, line.indexOf("\t", start)))}]`);
}

export function shapeOf(line: string): string {
  const start = line.indexOf("\t", line.indexOf("\t") + 1) + 1;
  return line.slice(start, line.indexOf("\t", start));
}

export function compareRows(a: RowLabel | null, b: RowLabel | null): number {
  if (typeof a === "number" && typeof b === "number") return a - b;
  return `${a}`.length - `${b}`.length || compareText(`${a}`, `${b}`);
}

export function parseFragment(line: string): Fragment {
  const [json, rows, , notes] = decode(line).split("\t") as [string, string, string, string];
  const fragment: Fragment = JSON.parse(json);
  fragment.rows = JSON.parse(`[${rows}]`);
  fragment.notes = notes ? JSON.parse(notes) : [];
  return fragment;
}

export function idOf(line: string): string {
  return line.slice(ID_OFFSET, line.indexOf('"', ID_OFFSET));
}

/** Where the schema's name starts. Quotes inside the caption are escaped, so the first match is the entity's own key. */
export function schemaStart(line: string): number {
  return line.indexOf('schema":"', ID_OFFSET) + 'schema":"'.length;
}

export function schemaOf(line: string): string {
  const start = schemaStart(line);
  return line.slice(start, line.indexOf('"', start));
}
