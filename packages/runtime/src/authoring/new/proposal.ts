/** What `crawl new` proposes, before it is written as a mapping or as a handler. */
import type { DateSettings, NumberSettings, Property, Schema, TypeName } from "@ftm-crawl/model";
import type { Column } from "./columns/column.ts";
import type { Survey } from "./records/survey.ts";

export interface Rule {
  property: Property;
  columns: Column[];
  literal?: string | undefined;
  join?: string | undefined;
  split?: string | undefined;
  format?: string | undefined;
}

/** A column that says what each row's party is. */
export interface Choice {
  column: Column;
  map: Map<string, Schema>;
}

export interface Kinds {
  /** That of the rows which neither the choice nor the guess decides. */
  schema: Schema;
  choice?: Choice | undefined;
  /** Its column holds the names, and its map is by the schema that each of them suggests. */
  guess?: Choice | undefined;
}

export interface Key {
  keys: Column[];
  /** No two different rows of the whole source share it. */
  unique?: boolean;
  /** How it tells the records apart, in sentences. */
  note?: string | undefined;
}

export interface ProposedEntity extends Key, Kinds {
  /** Its name in the mapping, and its variable in the handler. */
  name: string;
  /** Entities with the same scope and key values are one. */
  scope: string;
  /** The entity that this one makes again for a link, and whose scope it has. */
  original?: ProposedEntity;
  rules: Rule[];
  /** From a property to the entity that it points at. */
  links: Record<string, ProposedEntity>;
  /** The properties without which it is not made. */
  required: string[];
}

export interface Each {
  path: string;
  split?: string;
  /** Where the separator does not cut. */
  except?: string | undefined;
  /** A column that lists a value for each piece, in the same order. */
  paired?: Column | undefined;
}

/** Null stands for an empty cell. */
export type Filters = [Column, (string | null)[]][];

export interface Query {
  each?: Each | undefined;
  filters?: Filters | undefined;
  filtersNot?: Filters | undefined;
  entities: ProposedEntity[];
}

export interface SourceProposal {
  name: string;
  survey: Survey;
  queries: Query[];
  /** Each column that gives no property, with the reason when it came close. */
  unmapped: Map<Column, string | undefined>;
}

export interface Proposal {
  sources: SourceProposal[];
  /** What the user should look at first. */
  warnings: string[];
  dates?: DateSettings | undefined;
  numbers?: NumberSettings | undefined;
}

export function entitiesOf(queries: Query[]): ProposedEntity[] {
  return queries.flatMap(({ entities }) => entities);
}

export function schemataOf({ schema, choice, guess }: Kinds): Schema[] {
  return [...new Set([...(choice?.map.values() ?? []), ...(guess?.map.values() ?? []), schema])];
}

export function columnsOf(rules: Rule[], ...properties: string[]): Column[] {
  return properties.flatMap((name) => rules.find(({ property }) => property.name === name)?.columns ?? []);
}

export function columnsOfType(rules: Rule[], ...types: TypeName[]): Column[] {
  return types.flatMap((type) => rules.flatMap(({ property, columns }) => (property.type === type ? columns : [])));
}

/** An entity that is described elsewhere, made again so that a link can point at it. */
export function standIn(name: string, schema: Schema, scope: string, keys: Column[]): ProposedEntity {
  return { name, schema, scope, keys, rules: [], links: {}, required: [] };
}

/** An unmapped column's first value and the reason for leaving it out, on one line that is safe in any comment. */
export function remarkOn(column: Column, reason: string | undefined): string {
  const [value] = column.values.keys();
  const example =
    value === undefined
      ? "always empty"
      : quote([...value].slice(0, 60).join("") + ([...value].length > 60 ? "…" : ""));
  return reason ? `${example} (${reason})` : example;
}

/** A string that YAML and TypeScript read alike, with nothing in it that either takes for a line break. */
export function quote(text: string): string {
  return JSON.stringify(text).replace(
    /[\x7f-\xa0\u200b-\u200f\u2028-\u202e\u2066-\u2069\ufeff\ufffe\uffff]/g,
    (character) => `\\u${character.charCodeAt(0).toString(16).padStart(4, "0")}`,
  );
}
