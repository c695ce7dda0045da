/** The three ways in which a mapped entity gets its id. */
import type { Entity } from "../entity.ts";
import { ModelError } from "../errors.ts";
import { isValidId, sha1 } from "../ids/ids.ts";
import { digestText, recordDigest } from "../ids/key-digest.ts";
import { extendShape, KEY_MARKS, shapeDigest, shapeScope, signedIdShape } from "../ids/key-shape.ts";
import { keyWeakness, weaknessOf } from "../ids/weak-key.ts";
import { compareText, stringify, trim } from "../text.ts";
import { type Column, type ColumnLookup, keyTexts } from "./columns.ts";
import { checkKey } from "./decimal-keys.ts";
import { KEY_ORDERS, type KeyOrder } from "./language.ts";
import type { Setting } from "./setting.ts";

/** Sets the entity's id and key shape, unless the record's keys are all empty. */
export type Identify = (record: unknown, entity: Entity) => void;

export interface IdSettings {
  keyPrefix?: string | undefined;
  /** The namespace in which ids and references are signed. */
  signWith?: string | undefined;
  /** For entities that have no `key_order`. */
  keyOrder?: KeyOrder | undefined;
}

const MAX_SHAPES = 4096;

interface KeyPart {
  text: string;
  position: number;
}

function fromColumn(column: Column, isSigned: boolean, mayMerge: boolean): Identify {
  return (record, entity) => {
    const texts = keyTexts(column, column.read(record));
    const id = texts[0];
    if (id === undefined) return;
    if (texts.length > 1 || !isValidId(id)) {
      throw new ModelError(
        "INVALID_ID",
        `column "${column.name}": "${texts.join(", ")}" is not an id, which holds only ASCII letters and digits, with dots and hyphens between them.`,
        "Write keys instead of id_column: it hashes any text.",
      );
    }
    entity.id = id;
    checkKey(id, column, [column], entity);
    if (!mayMerge) entity.keyShape = (isSigned ? signedIdShape(id) : "") + weaknessOf(id);
  };
}

function fromOrderedKeys(columns: Column[], prefix: string | null, literal: string | null): Identify {
  return (record, entity) => {
    const cells = columns.map((column) => {
      const texts = keyTexts(column, column.read(record));
      for (const text of texts) checkKey(text, column, columns, entity);
      return texts.length > 1 ? texts : (texts[0] ?? null);
    });
    if (cells.every((cell) => cell === null)) return;
    entity.id = sha1(JSON.stringify([prefix, literal, ...cells]));
    entity.keyShape = keyWeakness(cells.some(Array.isArray) ? cells.flat() : (cells as (string | null)[]));
  };
}

/** Keeps `parts` sorted; equal texts stay in written order. For a few parts this is much faster than sort(). */
function insertPart(parts: KeyPart[], text: string, position: number): void {
  let index = parts.length;
  for (; index > 0; index--) {
    const before = parts[index - 1] as KeyPart;
    if (compareText(before.text, text) <= 0) break;
    parts[index] = before;
  }
  parts[index] = { text, position };
}

function sortedParts(columns: Column[], record: unknown): KeyPart[] {
  const parts: KeyPart[] = [];
  let position = 0;
  for (const column of columns) {
    const cell = column.read(record);
    if (typeof cell === "string") {
      const text = trim(cell);
      if (text !== "") insertPart(parts, text, position);
    } else if (cell !== null) {
      for (const text of keyTexts(column, cell).sort(compareText)) insertPart(parts, text, position);
    }
    position++;
  }
  return parts;
}

function weaknessOfParts(parts: readonly KeyPart[], columns: readonly Column[]): string {
  const isEmpty = (_: Column, index: number): boolean => parts.every(({ position }) => position !== index);
  return columns.some(isEmpty) ? KEY_MARKS.emptyPart : keyWeakness(parts.map(({ text }) => text));
}

/** Python's recipe. With a null `scope`, rows may share an id however their keys differ. */
function fromSortedKeys(
  columns: Column[],
  prefix: string | null,
  literal: string | null,
  scope: string | null,
): Identify {
  const seed = (prefix ?? "") + (literal ?? "");
  const seedLengths = literal === null ? "" : extendShape("", literal.length);
  const shapeOf = (parts: KeyPart[]): string => {
    const lengths = parts.reduce((list, { text }) => extendShape(list, text.length), seedLengths);
    const order = parts.reduce((list, { position }) => extendShape(list, position), "");
    return columns.length === 1 ? lengths : lengths + scope + order;
  };
  // Keys come in few shapes, and spelling one costs as much as the hash.
  const shapes = new Map<number, string>();
  return (record, entity) => {
    const parts = sortedParts(columns, record);
    if (parts.length === 0) return;
    let key = seed;
    let code = 1;
    let mayBeWeak = parts.length !== columns.length;
    for (const { text, position } of parts) {
      key += text;
      checkKey(text, columns[position] as Column, columns, entity);
      mayBeWeak ||= weaknessOf(text) !== "";
      code = text.length < 64 ? (code * columns.length + position) * 64 + text.length : Infinity;
    }
    entity.id = sha1(key);
    if (scope === null) return;
    entity.keyShape = shapes.get(code) ?? shapeOf(parts);
    if (Number.isSafeInteger(code) && shapes.size < MAX_SHAPES && !shapes.has(code)) shapes.set(code, entity.keyShape);
    if (mayBeWeak) entity.keyShape += weaknessOfParts(parts, columns);
  };
}

/** `itemCells` gives the cells that tell one item of `each` from the other items of its record. */
export function compileId(
  entity: Setting,
  queryIndex: number,
  settings: IdSettings,
  columnNamed: ColumnLookup,
  itemCells: (record: unknown) => unknown[],
): Identify {
  const identify = compileRecipe(entity, queryIndex, settings, columnNamed);
  if (!entity.at("unique").flag()) return identify;
  const mark = `${KEY_MARKS.unique}${shapeDigest([queryIndex, entity.name])}.`;
  // With `each`, one record is asked about for every item.
  let last: { record: unknown; digest: number } | undefined;
  return (record, made) => {
    identify(record, made);
    if (!last || last.record !== record) last = { record, digest: recordDigest(record) };
    made.keyShape += mark + digestText(last.digest + recordDigest(itemCells(record)));
  };
}

/** As `key_fold` reads a cell: "ALDER  Ltd" is "alder ltd". */
export function foldKey(text: string): string {
  return text.toLowerCase().replace(/\s+/g, " ");
}

function folded(column: Column): Column {
  return {
    ...column,
    read: (record) => {
      const texts = keyTexts(column, column.read(record)).map(foldKey);
      return texts.length > 1 ? texts : (texts[0] ?? null);
    },
  };
}

function compileRecipe(entity: Setting, queryIndex: number, settings: IdSettings, columnNamed: ColumnLookup): Identify {
  const keys = entity.itemsAt("key").map((key) => key.text());
  const idColumn = entity.at("id_column");
  const keyOrder = entity.at("key_order").given ? entity.at("key_order").oneOf(KEY_ORDERS) : settings.keyOrder;
  if (idColumn.given) {
    if (keys.length > 0)
      throw idColumn.error(`"${entity.name}" has both keys and an id_column.`, "Remove one of them.");
    return fromColumn(columnNamed(idColumn.text()), settings.signWith !== undefined, keyOrder === "any");
  }
  if (keys.length === 0) {
    throw entity.error(
      `"${entity.name}" has neither keys nor an id_column.`,
      "List the columns that identify it under keys.",
    );
  }
  const columns = keys.map(columnNamed).map((column) => (entity.at("key_fold").flag() ? folded(column) : column));
  const prefix = stringify(settings.keyPrefix);
  const keyLiteral = entity.at("key_literal");
  const literal = keyLiteral.check(() => stringify(keyLiteral.value));
  if (keyOrder === "strict") return fromOrderedKeys(columns, prefix, literal);
  return fromSortedKeys(
    columns,
    prefix,
    literal,
    keyOrder === "any" ? null : shapeScope([queryIndex, entity.name, keys]),
  );
}
