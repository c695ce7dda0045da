/** Counts entities from their JSON. It only steps from quote to quote: parsing would take a third of the merge. */

import { getSchema, type Schema } from "@ftm-crawl/model";
import { codeAt } from "@ftm-crawl/model/internal";
import { emptyTally, FIRST_IDS, type Tally } from "../merge/tally.ts";
import { idOf, schemaStart } from "./fragment.ts";

const QUOTE = 0x22;
const COMMA = 0x2c;
const BACKSLASH = 0x5c;
const NAMES = ["name", "alias", "weakAlias", "previousName", "abbreviation", "firstName", "lastName"];

interface Counter {
  count: number;
}

/** A place in an entity's JSON after which a property may follow. */
interface BeforeProperty {
  /** The property that came next last time. Entities are much alike, and a guess is cheaper than a look-up. */
  follower: PropertyCounter | null;
}

interface PropertyCounter extends Counter, BeforeProperty {
  /** The quoted name. */
  key: string;
  type: string | undefined;
  isName: boolean;
  isStart: boolean;
  isEnd: boolean;
}

interface CountryCounter extends Counter {
  /** An entity counts once for a country, however many of its properties name it. */
  lastEntity: number;
}

class SchemaCounter implements BeforeProperty {
  follower: PropertyCounter | null = null;
  count = 0;
  empty = 0;
  nameless = 0;
  readonly schema: Schema;
  readonly needsName: boolean;
  readonly firstIds: string[] = [];
  readonly properties = new Map<string, PropertyCounter>();
  readonly countries = new Map<string, CountryCounter>();
  readonly years = new Map<string, Counter>();

  constructor(name: string) {
    this.schema = getSchema(name);
    this.needsName = this.schema.isA("LegalEntity");
  }

  property(name: string): PropertyCounter {
    return (
      this.properties.get(name) ??
      keep(this.properties, name, {
        count: 0,
        follower: null,
        key: `"${name}"`,
        type: this.schema.properties.get(name)?.type,
        isName: NAMES.includes(name),
        isStart: name === "date" || name === "startDate",
        isEnd: name === "date" || name === "endDate",
      })
    );
  }

  addCountry(code: string): void {
    const country = this.countries.get(code) ?? keep(this.countries, code, { count: 0, lastEntity: 0 });
    if (country.lastEntity !== this.count) country.count++;
    country.lastEntity = this.count;
  }

  addYear(year: string): void {
    (this.years.get(year) ?? keep(this.years, year, { count: 0 })).count++;
  }
}

export class Tallier {
  private readonly tally = emptyTally();
  private readonly schemata: SchemaCounter[] = [];
  private readonly links = new Set<string>();

  /** Counts an entity as `writeEntity` spells it, and gives its schema. */
  add(json: string): Schema {
    const nameStart = schemaStart(json);
    const nameEnd = json.indexOf('"', nameStart);
    const counter = this.counterAt(json, nameStart, nameEnd);
    if (counter.count++ < FIRST_IDS) counter.firstIds.push(idOf(json));
    const start = nameEnd + '","properties":{'.length;
    let lacksName = counter.needsName;
    let before: BeforeProperty = counter;
    for (let at = start; codeAt(json, at) === QUOTE; ) {
      if (before.follower === null || !standsAt(json, before.follower.key, at))
        before.follower = counter.property(json.slice(at + 1, json.indexOf('"', at + 1)));
      const property: PropertyCounter = before.follower;
      before = property;
      property.count++;
      if (property.isName) lacksName = false;
      at = this.addValues(json, at + property.key.length + ":[".length, counter, property) + 1;
      if (codeAt(json, at) === COMMA) at++;
    }
    if (codeAt(json, start) !== QUOTE) this.addLacking(counter, "empty", json);
    else if (lacksName) this.addLacking(counter, "nameless", json);
    return counter.schema;
  }

  /** There are few schemata, and a Map would have to hash the name for every entity. */
  private counterAt(json: string, start: number, end: number): SchemaCounter {
    for (const counter of this.schemata) {
      const { name } = counter.schema;
      if (name.length === end - start && codeAt(name, 0) === codeAt(json, start) && standsAt(json, name, start))
        return counter;
    }
    const counter = new SchemaCounter(json.slice(start, end));
    this.schemata.push(counter);
    return counter;
  }

  private addLacking(counter: SchemaCounter, lack: "empty" | "nameless", json: string): void {
    if (counter[lack]++ >= FIRST_IDS) return;
    const { lackingIds } = this.tally;
    const key = `${counter.schema.name} ${lack}`;
    lackingIds[key] = [...(lackingIds[key] ?? []), idOf(json)];
  }

  addLink(link: string): void {
    this.links.add(link);
  }

  finish(): Tally {
    for (const { schema, count, empty, nameless, properties, countries, years, firstIds } of this.schemata) {
      const { name } = schema;
      this.tally.firstIds[name] = firstIds;
      this.tally.schemata[name] = {
        count,
        empty,
        nameless,
        properties: counts(properties),
        countries: counts(countries),
        years: counts(years),
      };
    }
    return { ...this.tally, links: [...this.links] };
  }

  /** Gives the position of the bracket that ends the values. */
  private addValues(json: string, firstQuote: number, counter: SchemaCounter, property: PropertyCounter): number {
    for (let start = firstQuote + 1; ; ) {
      const end = closingQuote(json, start);
      if (property.type === "country") counter.addCountry(json.slice(start, end));
      else if (property.type === "date") this.addDate(json.slice(start, end), counter, property);
      if (codeAt(json, end + 1) !== COMMA) return end + 1;
      start = end + '","'.length;
    }
  }

  private addDate(date: string, counter: SchemaCounter, { isStart, isEnd }: PropertyCounter): void {
    const { tally } = this;
    counter.addYear(date.slice(0, 4));
    if (isStart && (tally.start === null || date < tally.start)) tally.start = date;
    if (isEnd && (tally.end === null || date > tally.end)) tally.end = date;
  }
}

/** Where the answer is mostly yes, this is faster than `startsWith`. */
function standsAt(json: string, text: string, at: number): boolean {
  return json.indexOf(text, at) === at;
}

function closingQuote(json: string, start: number): number {
  for (let end = json.indexOf('"', start); ; end = json.indexOf('"', end + 1)) {
    let escapes = 0;
    while (codeAt(json, end - escapes - 1) === BACKSLASH) escapes++;
    if (escapes % 2 === 0) return end;
  }
}

function keep<T>(map: Map<string, T>, key: string, value: T): T {
  map.set(key, value);
  return value;
}

function counts(counters: Map<string, Counter>): Record<string, number> {
  return Object.fromEntries([...counters].map(([key, { count }]) => [key, count]));
}
