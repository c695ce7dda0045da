/** Makes the links between the two ends of a row: one query for each relation that its label states. */
import { getSchema, type Schema, type SchemaName } from "@ftm-crawl/model";
import { type Column, hashText } from "../columns/column.ts";
import type { Study } from "../columns/study.ts";
import { canKey } from "../parties/key.ts";
import { columnsOf, type Filters, type ProposedEntity, type Query, type Rule, schemataOf } from "../proposal.ts";
import { canMerge, rowSchemata } from "../scopes.ts";
import { isTurned, type Relation, relationsCalled } from "./relations.ts";

export interface End {
  entity: ProposedEntity;
  /** The query that makes it. A node of another source has none. */
  home?: Query | undefined;
  /** For such a node. */
  schemaAt?: (record: number) => Schema;
}

export interface Link {
  ends: [End, End];
  /** Of the rows whose label states nothing. */
  schema: SchemaName;
  label?: Column | undefined;
  rules: Rule[];
  /** Tells it from other links of the row. */
  suffix?: string;
}

interface Reading {
  schema: SchemaName;
  isTurned: boolean;
  /** Undefined for every label that no other reading has. */
  labels?: string[];
}

/** What the ends of a link become. */
export const ENDS: Partial<Record<SchemaName, [SchemaName, SchemaName]>> = {
  Ownership: ["LegalEntity", "Company"],
  Directorship: ["LegalEntity", "Organization"],
  Membership: ["LegalEntity", "Organization"],
  Employment: ["Person", "Organization"],
  Representation: ["LegalEntity", "LegalEntity"],
  Family: ["Person", "Person"],
  Associate: ["Person", "Person"],
};
const MOST_LABELS = 100;

export function linkQueries(study: Study, link: Link): Query[] {
  const { label, schema } = link;
  noteSchemata(link.ends);
  const stated = label ? readingsOf(link, label) : [];
  const told = [...new Set(stated.flatMap(({ labels = [] }) => labels))];
  const isAllTold = label?.filled === study.survey.count && told.length === label.values.size;
  const [first, second] = stated;
  // Where every label says the same, a later one is likely to say it in other words.
  if (isAllTold && first && !second) return [queryOf(study, link, { ...first, labels: undefined }, [])];
  const fallback = fits(link.ends, schema, everyRecord(study)) ? schema : "UnknownLink";
  const others = stated.filter(
    (reading) => reading.schema !== fallback || reading.isTurned || isShared(reading, stated),
  );
  const elsewhere = [...new Set(others.flatMap(({ labels = [] }) => labels))];
  return [...others, { schema: fallback, isTurned: false }].map((reading) => queryOf(study, link, reading, elsewhere));
}

/** A name that stands at both ends may be one entity, so what one column shows of it holds in the other. */
function noteSchemata(ends: [End, End]): void {
  const narrowest = new Map<number, Schema>();
  for (const end of ends.filter(({ schemaAt }) => !schemaAt)) {
    const [ownAt, hashes] = [rowSchemata(end.entity), end.entity.keys[0]?.hashes ?? []];
    hashes.forEach((hash, record) => {
      if (hash && !narrowest.get(hash)?.isA(ownAt(record).name)) narrowest.set(hash, ownAt(record));
    });
    end.schemaAt = (record) => {
      const [own, shown] = [ownAt(record), narrowest.get(hashes[record] ?? 0)];
      return shown?.isA(own.name) ? shown : own;
    };
  }
}

function isShared({ labels = [] }: Reading, all: Reading[]): boolean {
  return labels.some((label) => all.filter((other) => other.labels?.includes(label)).length > 1);
}

function everyRecord({ survey }: Study): number[] {
  return Array.from({ length: survey.count }, (_, record) => record);
}

/** A label gives its relation only if the ends of every row that has it allow that, one way round or the other. */
function readingsOf({ ends }: Link, label: Column): Reading[] {
  const records = new Map<number, number[]>();
  label.hashes.forEach((hash, record) => {
    if (!records.get(hash)?.push(record)) records.set(hash, [record]);
  });
  const readings = new Map<string, Required<Reading>>();
  const stating = [...label.values].filter(([text]) => relationsCalled(text).length > 0).sort((a, b) => b[1] - a[1]);
  for (const [text] of stating.slice(0, MOST_LABELS)) {
    const rows = records.get(hashText(text)) ?? [0];
    const isAllowed = (schema: Relation, turned: boolean): boolean => fits(turn(ends, turned), schema, rows);
    for (const schema of relationsCalled(text)) {
      const turned = [isTurned(text), !isTurned(text)].find((way) => isAllowed(schema, way));
      if (turned === undefined) continue;
      const reading = readings.get(`${schema} ${turned}`) ?? { schema, isTurned: turned, labels: [] };
      readings.set(`${schema} ${turned}`, reading);
      reading.labels.push(text);
    }
  }
  return [...readings.values()];
}

function turn([from, to]: [End, End], isTurned: boolean): [End, End] {
  return isTurned ? [to, from] : [from, to];
}

function fits(ends: [End, End], link: SchemaName, records: number[]): boolean {
  return ends.every((end, at) => {
    const wanted = getSchema(ENDS[link]?.[at] ?? "Thing");
    // Nothing but its own row makes a person of anyone, lest one who is also owned become both.
    const allows = (schema: Schema): boolean =>
      suits(schema, link, at) || (wanted.name !== "Person" && canMerge(schema, wanted));
    if (end.home?.each) return schemataOf(end.entity).every(allows);
    return records.every((record) => allows((end.schemaAt as (record: number) => Schema)(record)));
  });
}

/** Whether an entity of this schema can be that end as it is. */
function suits(schema: Schema, link: SchemaName, at: number): boolean {
  return schema.isA(link === "Ownership" && at === 1 ? "Asset" : (ENDS[link]?.[at] ?? "Thing"));
}

function queryOf(study: Study, link: Link, reading: Reading, elsewhere: string[]): Query {
  const { label, suffix = "" } = link;
  const schema = getSchema(reading.schema);
  const name = `${schema.name === "UnknownLink" ? "link" : schema.name.toLowerCase()}${suffix}`;
  const own = `${name}${reading.isTurned ? "Turned" : ""}${reading.labels && schema.name === link.schema ? "Stated" : ""}`;
  const ends = turn(link.ends, reading.isTurned);
  const again: ProposedEntity[] = [];
  const [from, to] = ends.map(({ entity, home }, at) => {
    const isSuited = schemataOf(entity).every((one) => suits(one, schema.name, at));
    if (home && !home.each && isSuited) return entity;
    // It is made again with what the link needs: the schema, or the item that the link is about.
    const kinds = isSuited
      ? {}
      : { schema: getSchema(endSchema(ends[at] as End, schema.name, at)), choice: undefined, guess: undefined };
    const rules = entity.rules.filter(({ property }) => property.name === "name");
    const copy = {
      ...entity,
      ...kinds,
      name: `${own}${at === 0 ? "From" : "To"}`,
      rules,
      links: {},
      original: entity,
      unique: false,
      note: undefined,
    };
    again.push(copy);
    return copy;
  }) as [ProposedEntity, ProposedEntity];
  const homes = ends.flatMap(({ home }, at) => (home && again.includes(at === 0 ? from : to) ? home : []));
  const filtersNot: Filters = homes.flatMap((home) => home.filtersNot ?? []);
  if (label && !reading.labels && elsewhere.length > 0) filtersNot.push([label, elsewhere]);
  return {
    each: homes.find(({ each }) => each)?.each,
    filters: label && reading.labels && [[label, reading.labels]],
    filtersNot: filtersNot.length > 0 ? filtersNot : undefined,
    entities: [...again, linkEntity(own, `${study.name}-${name}`, schema.name, link.rules, from, to)],
  };
}

/** What is owned is a company, unless it is a ship or a plane. */
function endSchema({ schemaAt, entity }: End, link: SchemaName, at: number): SchemaName {
  const hasVehicles =
    link === "Ownership" && entity.keys[0]?.hashes.some((_, record) => schemaAt?.(record).isA("Vehicle"));
  return hasVehicles && at === 1 ? "Asset" : (ENDS[link]?.[at] ?? "Thing");
}

export function linkEntity(
  name: string,
  scope: string,
  schemaName: SchemaName,
  all: Rule[],
  from: ProposedEntity,
  to: ProposedEntity,
): ProposedEntity {
  const schema = getSchema(schemaName);
  const { source, target } = schema.edge as { source: string; target: string };
  const rules = all.flatMap((rule) => {
    const { name } = rule.property;
    const property = schema.properties.get(name) ?? schema.properties.get(name === "role" ? "relationship" : name);
    return property ? [{ ...rule, property }] : [];
  });
  const terms = columnsOf(all, "role", "startDate", "date", "percentage", "sharesCount").filter(canKey);
  const keys = [...new Set([...from.keys, ...to.keys, ...terms])];
  return { name, schema, scope, keys, rules, links: { [source]: from, [target]: to }, required: [source, target] };
}
