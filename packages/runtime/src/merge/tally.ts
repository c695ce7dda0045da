import { getSchema, type Schema } from "@ftm-crawl/model";
import type { EntityData } from "../store/fragment.ts";
import { addCounts } from "./counts.ts";

export interface SchemaTally {
  count: number;
  /** How many entities have each property. */
  properties: Record<string, number>;
  countries: Record<string, number>;
  /** How many date values fall in each year. */
  years: Record<string, number>;
}

/** What the entities of a range of ids add up to. */
export interface Tally {
  schemata: Record<string, SchemaTally>;
  start: string | null;
  end: string | null;
  /** `Schema:property>Schema`, for each kind of reference between records. */
  links: string[];
}

export function addTally(total: Tally, part: Tally): Tally {
  return {
    schemata: addCounts(total.schemata, part.schemata),
    start: [total.start, part.start].filter((date) => date !== null).sort()[0] ?? null,
    end:
      [total.end, part.end]
        .filter((date) => date !== null)
        .sort()
        .at(-1) ?? null,
    links: [...new Set([...total.links, ...part.links])],
  };
}

export function emptyTally(): Tally {
  return { schemata: {}, start: null, end: null, links: [] };
}

export class Tallier {
  private readonly tally = emptyTally();
  private readonly links = new Set<string>();

  /** Counts an entity's JSON, and gives its schema. */
  add(json: string): Schema {
    const entity: EntityData = JSON.parse(json);
    const schema = getSchema(entity.schema);
    this.tally.schemata[schema.name] ??= { count: 0, properties: {}, countries: {}, years: {} };
    const counts = this.tally.schemata[schema.name] as SchemaTally;
    counts.count++;
    let countries: string[] = [];
    for (const name in entity.properties) {
      const values = entity.properties[name] as string[];
      increment(counts.properties, name);
      const type = schema.properties.get(name)?.type;
      if (type === "country") countries = countries.length > 0 ? [...new Set([...countries, ...values])] : values;
      if (type === "date") this.addDates(counts, name, values);
    }
    for (const country of countries) increment(counts.countries, country);
    return schema;
  }

  addLink(link: string): void {
    this.links.add(link);
  }

  finish(): Tally {
    return { ...this.tally, links: [...this.links] };
  }

  private addDates(counts: SchemaTally, name: string, dates: string[]): void {
    const { tally } = this;
    for (const date of dates) {
      increment(counts.years, date.slice(0, 4));
      if ((name === "date" || name === "startDate") && (tally.start === null || date < tally.start)) tally.start = date;
      if ((name === "date" || name === "endDate") && (tally.end === null || date > tally.end)) tally.end = date;
    }
  }
}

function increment(counts: Record<string, number>, name: string): void {
  counts[name] = (counts[name] ?? 0) + 1;
}
