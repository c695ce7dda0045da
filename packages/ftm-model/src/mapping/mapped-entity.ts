import { Entity } from "../entity.ts";
import type { ValueEnvironment } from "../environment.ts";
import { requireSignedId, signReferences } from "../ids/namespace.ts";
import { memoize } from "../memoize.ts";
import type { Schema } from "../schema.ts";
import { type Column, type ColumnLookup, firstText, withOneKey } from "./columns.ts";
import type { ItemCursor } from "./each.ts";
import { checkRule, compileRules, type EntityRules } from "./entity-rules.ts";
import { compileId, type Identify, type IdSettings } from "./identify.ts";
import { ENTITY_KEYS } from "./language.ts";
import { rulesOf } from "./property-rule.ts";
import { dropSelfReference, findTarget, link } from "./references.ts";
import { compileSchema, type SchemaChoice, type SchemaOfName } from "./schema-choice.ts";
import type { Setting } from "./setting.ts";

export interface EntityScope {
  queryIndex: number;
  settings: IdSettings & { environment: ValueEnvironment; schemaOfName?: SchemaOfName | undefined };
  columnNamed: ColumnLookup;
  /** The entities that a rule may refer to, by name. */
  known: ReadonlyMap<string, MappedEntity>;
  /** The query's `each`. */
  items: ItemCursor | undefined;
}

/** Why a record gave no entity, and the columns at fault. */
interface Skip {
  reason: string;
  columns: readonly Column[];
}

/** One entry of a query's `entities`, compiled. */
export class MappedEntity {
  readonly name: string;
  /** Every schema that it can have. */
  readonly schemata: readonly Schema[];
  readonly items: ItemCursor | undefined;
  /** The columns of its keys and properties. */
  readonly columns = new Set<Column>();
  /** The deepest level of `each` that it depends on, and that its keys do. */
  readonly depth: number;
  readonly keyDepth: number;
  /** What the current record or item gave. Entities that refer to this one read it. */
  current: Entity | null = null;
  /** What all the record's items gave. Only a query with `each` fills it. */
  made: Entity[] = [];
  /** Set when the current record or item gave nothing although it passed the filters. */
  skip: Skip | null = null;
  private readonly namespace: string | undefined;
  private readonly environment: ValueEnvironment;
  private readonly identify: Identify;
  private readonly emptyKeys: Skip;
  private readonly chooseSchema: SchemaChoice["choose"];
  private readonly rulesFor: (schema: Schema) => EntityRules;
  private readonly fixedRules: EntityRules | undefined;
  private readonly missingValue: (property: string) => Skip;

  constructor(entity: Setting, scope: EntityScope) {
    entity.allowOnly(ENTITY_KEYS);
    const columnNamed: ColumnLookup = (name) => {
      const column = scope.columnNamed(name);
      this.columns.add(column);
      return column;
    };
    let schemaDepth = 0;
    const { schemata, choose } = compileSchema(
      entity,
      (name) => {
        const column = scope.columnNamed(name);
        schemaDepth = Math.max(schemaDepth, column.depth);
        return column;
      },
      scope.settings.schemaOfName,
    );
    this.name = entity.name;
    this.schemata = schemata;
    this.chooseSchema = choose;
    this.items = scope.items;
    this.namespace = scope.settings.signWith;
    this.environment = scope.settings.environment;

    const keyNames = [...entity.itemsAt("key"), ...entity.at("id_column").items()].map((key) => key.text());
    const keys = keyNames.map(columnNamed);
    const allowsLists = entity.at("key_order").given || scope.settings.keyOrder || entity.at("id_column").given;
    const keyNamed: ColumnLookup = (name) =>
      allowsLists || !keyNames.includes(name) ? columnNamed(name) : withOneKey(columnNamed(name), entity.name);
    this.identify = compileId(entity, scope.queryIndex, scope.settings, keyNamed, (record) =>
      [...this.columns].filter(({ depth }) => depth > 0 && depth <= this.keyDepth).map(({ read }) => read(record)),
    );
    this.emptyKeys = { reason: keys.length > 1 ? "its keys are empty" : "its key is empty", columns: keys };

    const rules = rulesOf(entity).map((rule) => {
      const target = rule.at("entity").given ? findTarget(rule.at("entity"), scope) : undefined;
      return checkRule(rule, target, schemata, columnNamed);
    });
    this.rulesFor = memoize((schema) => compileRules(rules, schema, columnNamed));
    this.fixedRules = choose ? undefined : this.rulesFor(schemata[0] as Schema);
    this.missingValue = memoize((property) => ({
      reason: `the required "${property}" has no value`,
      columns: rules.find(({ setting }) => setting.name === property)?.columns ?? [],
    }));
    const targets = rules.flatMap(({ target }) => (target && target.items === scope.items ? [target] : []));
    this.keyDepth = Math.max(...keys.map(({ depth }) => depth));
    this.depth = Math.max(schemaDepth, ...[...this.columns, ...targets].map(({ depth }) => depth));
  }

  /** Sets `current`, or `skip`. */
  build(record: unknown): void {
    const entity = new Entity(this.schemata[0] as Schema, null, this.environment);
    this.identify(record, entity);
    if (entity.id === null) {
      this.skip = this.emptyKeys;
      return;
    }
    if (this.chooseSchema !== undefined) entity.schema = this.chooseSchema(record);
    const rules = this.fixedRules ?? this.rulesFor(entity.schema);
    const id = this.namespace === undefined ? entity.id : requireSignedId(entity.id, this.namespace);
    // With its id, the entity would throw on a reference to itself.
    entity.id = null;
    for (const fill of rules.fills) fill(record, entity);
    // The entities that rules refer to are signed already.
    if (this.namespace !== undefined) signReferences(entity, this.namespace);
    for (const { property, target } of rules.references) {
      if (target.items !== undefined && target.items !== this.items) {
        for (const item of target.made) link(entity, property, item, rules.mentions);
      } else if (target.current !== null) link(entity, property, target.current, rules.mentions);
    }
    for (const property of rules.entityProperties) dropSelfReference(entity, property, id);
    entity.id = id;
    for (const property of rules.required) {
      if (entity.slotOf(property) !== undefined) continue;
      this.skip = this.missingValue(property.name);
      return;
    }
    this.current = entity;
  }

  /** Reports the skip if it loses a filled cell that none of `all` has taken up. Says whether it did. */
  reportLoss(record: unknown, all: readonly MappedEntity[]): boolean {
    const { skip } = this;
    this.skip = null;
    if (skip === null) return false;
    for (const column of this.columns) {
      if (all.some((other) => other.hasTaken(column, this.items))) continue;
      const lost = firstText(column.read(record));
      if (lost === null) continue;
      const { name: schema } = this.schemata[0] as Schema;
      this.environment.report({
        kind: "skipped",
        code: "SKIPPED_ENTITY",
        message: `The ${this.chooseSchema ? "entity" : schema} "${this.name}" is skipped: ${skip.reason}.`,
        schema: this.chooseSchema ? "Thing" : schema,
        value: `${column.name}: ${lost}`,
        column: skip.columns.map(({ name }) => name).join(", ") || undefined,
      });
      return true;
    }
    return false;
  }

  private hasTaken(column: Column, items: ItemCursor | undefined): boolean {
    return (this.current !== null || (this.items !== items && this.made.length > 0)) && this.columns.has(column);
  }
}
