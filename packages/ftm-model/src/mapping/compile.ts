/** Checks mapping queries and turns them into one function from a record to entities. */
import type { Entity } from "../entity.ts";
import type { ValueEnvironment } from "../environment.ts";
import { memoize } from "../memoize.ts";
import { type CellReader, type Column, type ColumnLookup, sanitizeCell } from "./columns.ts";
import { type Each, type ItemCursor, readEach } from "./each.ts";
import { compileFilters } from "./filters.ts";
import type { IdSettings } from "./identify.ts";
import { QUERY_KEYS } from "./language.ts";
import { MappedEntity } from "./mapped-entity.ts";
import { type BuildEntities, oncePerItem, oncePerRecord } from "./query.ts";
import { inReferenceOrder } from "./references.ts";
import type { SchemaOfName } from "./schema-choice.ts";
import { Setting } from "./setting.ts";

export interface MappingOptions extends IdSettings {
  /** Passes cells through sanitizeText before they enter ids, as `ftm map` does. */
  sanitize?: boolean | undefined;
  /** Each query's position in its file, when only some of the file's queries are given. */
  indexes?: readonly number[] | undefined;
  /** A document's id, added to every entity that can have a `proof`. */
  proof?: string | undefined;
  environment: ValueEnvironment;
  accessor: (column: string) => CellReader;
  /** Needed for a query with `each`. */
  cursor?: ((each: Each) => ItemCursor) | undefined;
  /** Needed for a schema with `guess`. */
  schemaOfName?: SchemaOfName | undefined;
}

export interface CompiledMapping {
  /** Every column that is read, filters included. */
  columns: string[];
  /**
   * Emits the record's entities once all of them are built, each after those that it refers to.
   * Says whether it reported a skipped entity.
   */
  map(record: unknown, emit: (entity: Entity) => void): boolean;
}

function makeColumn(name: string, read: CellReader, depth: number, { sanitize }: MappingOptions): Column {
  return { name, depth, readRaw: read, read: sanitize ? (record) => sanitizeCell(read(record)) : read };
}

function cursorFor(setting: Setting, each: Each, { cursor }: MappingOptions): ItemCursor {
  if (cursor === undefined) throw setting.error('"each" cannot be used with these records.');
  return cursor(each);
}

function withProof(entity: Entity, { proof }: MappingOptions): Entity {
  if (proof === undefined) return entity;
  const property = entity.schema.properties.get("proof");
  if (property !== undefined && proof !== entity.id) entity.store(property, proof, null, null);
  return entity;
}

/** All the queries read the same record, so a rule may refer to an entity of an earlier one. */
export function compileQueries(queries: readonly unknown[], options: MappingOptions): CompiledMapping {
  const columns = new Set<string>();
  const ofRecord = memoize((name: string) => makeColumn(name, options.accessor(name), 0, options));
  const known = new Map<string, MappedEntity>();
  const all: MappedEntity[] = [];
  let hasSkipped = false;
  const reportLoss = (entity: MappedEntity, record: unknown): void => {
    if (entity.reportLoss(record, all)) hasSkipped = true;
  };

  const builders = queries.map((value, position): BuildEntities => {
    const query = new Setting(value, [position]);
    query.allowOnly(QUERY_KEYS);
    for (const source of query.at("source").items()) source.text();
    const members = query.at("entities").members();
    if (members.length === 0) throw query.error("The query has no entities.", "Add at least one under entities.");
    const each = readEach(query.at("each"));
    const items = each && cursorFor(query.at("each"), each, options);
    if (each) columns.add(each.column);
    const columnNamed: ColumnLookup = memoize((name) => {
      columns.add(name);
      const found = items?.locate(name);
      return found ? makeColumn(name, found.read, found.depth, options) : ofRecord(name);
    });
    const queryIndex = options.indexes?.[position] ?? position;
    const entities = inReferenceOrder(members).map((member) => {
      const entity = new MappedEntity(member, { queryIndex, settings: options, columnNamed, known, items });
      known.set(entity.name, entity);
      return entity;
    });
    all.push(...entities);
    const accepts = compileFilters(query, columnNamed);
    return items ? oncePerItem(entities, accepts, items, reportLoss) : oncePerRecord(entities, accepts);
  });

  function map(record: unknown, emit: (entity: Entity) => void): boolean {
    hasSkipped = false;
    for (const build of builders) build(record);
    for (const entity of all) {
      if (entity.items !== undefined) for (const made of entity.made) emit(withProof(made, options));
      else if (entity.current !== null) emit(withProof(entity.current, options));
      if (entity.skip !== null) reportLoss(entity, record);
    }
    return hasSkipped;
  }

  return { columns: [...columns], map };
}
