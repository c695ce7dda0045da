/** Checks mapping queries and turns them into one function from a record to entities. */
import type { Entity } from "../entity.ts";
import type { ValueEnvironment } from "../environment.ts";
import { type CellReader, type Column, type ColumnLookup, sanitizeCell } from "./columns.ts";
import { compileFilters } from "./filters.ts";
import type { IdSettings } from "./identify.ts";
import { QUERY_KEYS } from "./language.ts";
import { MappedEntity } from "./mapped-entity.ts";
import { inReferenceOrder } from "./references.ts";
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
}

export interface CompiledMapping {
  /** Every column that is read, filters included. */
  columns: string[];
  /** Emits the record's entities once all of them are built, each after those that it refers to. */
  map(record: unknown, emit: (entity: Entity) => void): void;
}

interface Query {
  accepts: (record: unknown) => boolean;
  entities: MappedEntity[];
}

function makeColumn(name: string, { accessor, sanitize }: MappingOptions): Column {
  const read = accessor(name);
  return { name, readRaw: read, read: sanitize ? (record) => sanitizeCell(read(record)) : read };
}

function withProof(entity: Entity, { proof }: MappingOptions): Entity {
  if (proof === undefined) return entity;
  const property = entity.schema.properties.get("proof");
  if (property !== undefined && proof !== entity.id) entity.store(property, proof, null, null);
  return entity;
}

/** All the queries read the same record, so a rule may refer to an entity of an earlier one. */
export function compileQueries(queries: readonly unknown[], options: MappingOptions): CompiledMapping {
  const columns = new Map<string, Column>();
  const columnNamed: ColumnLookup = (name) => {
    const column = columns.get(name) ?? makeColumn(name, options);
    columns.set(name, column);
    return column;
  };
  const known = new Map<string, MappedEntity>();

  const compiled = queries.map((value, position): Query => {
    const query = new Setting(value, [position]);
    query.allowOnly(QUERY_KEYS);
    const members = query.at("entities").members();
    if (members.length === 0) throw query.error("The query has no entities.", "Add at least one under entities.");
    const scope = { queryIndex: options.indexes?.[position] ?? position, settings: options, columnNamed, known };
    const entities = inReferenceOrder(members).map((member) => {
      const entity = new MappedEntity(member, scope);
      known.set(entity.name, entity);
      return entity;
    });
    return { accepts: compileFilters(query, columnNamed), entities };
  });
  const all = compiled.flatMap((query) => query.entities);

  function map(record: unknown, emit: (entity: Entity) => void): void {
    for (const { accepts, entities } of compiled) {
      const accepted = accepts(record);
      for (const entity of entities) {
        entity.current = null;
        entity.skipReason = null;
        if (accepted) entity.build(record);
      }
    }
    for (const entity of all) {
      if (entity.current !== null) emit(withProof(entity.current, options));
      else if (entity.skipReason !== null) entity.reportLoss(record, all);
    }
  }

  return { columns: [...columns.keys()], map };
}
