/** Gives an entity a rule for each column whose header and values agree. */
import { CLEANERS, type Property, type Schema, type SchemaName } from "@ftm-crawl/model";
import type { Column } from "./columns/column.ts";
import { countriesIn, fit, shareOf } from "./columns/fit.ts";
import type { Field } from "./columns/headers.ts";
import { wordsOf } from "./columns/phrases.ts";
import type { Study, Understood } from "./columns/study.ts";
import { contains } from "./parties/name-columns.ts";
import type { Rule } from "./proposal.ts";

const NOT_OF_PEOPLE = [
  "abbreviation",
  "incorporationDate",
  "dissolutionDate",
  "legalForm",
  "registrationNumber",
  "jurisdiction",
  "sector",
  "status",
];
/** Where a field goes, by schema, when that is not the property of its own name. Null: nowhere. */
const PLACES: Partial<Record<SchemaName, Partial<Record<Field, string | null>>>> = {
  Person: { title: null, faction: "political", ...Object.fromEntries(NOT_OF_PEOPLE.map((field) => [field, null])) },
  Company: { number: "registrationNumber", registrationDate: "incorporationDate" },
  Payment: { object: "purpose", program: "programme" },
  Contract: {
    name: "title",
    object: "title",
    date: "contractDate",
    country: null,
    amount: "amount",
    currency: "currency",
  },
  Event: { object: "summary", purpose: "summary", country: null },
  Sanction: { date: "listingDate", country: null, status: null, description: null, modifiedAt: null, sourceUrl: null },
  Interest: { position: "role", relation: "role", label: "role", status: null, description: null, sourceUrl: null },
  Address: { city: null, region: null, street: null },
  Thing: { amount: null, currency: null, name: null, program: null },
};
const ADDRESS_PARTS: Field[] = ["houseNumber", "secondLine", "postcode", "city"];
/** A second column with the same meaning is as likely to be about something else, except for these. */
const MAY_REPEAT = ["alias", "birthDate"];
/** One word that spells a property, such as "weight", may mean anything. These do not. */
const PLAIN_PROPERTIES = ["topics", "summary", "ethnicity", "religion", "education", "biography"];

/** Values that say what they are, whatever their header. */
const TELLING_VALUES: Record<string, (value: string) => boolean> = {
  email: (value) => CLEANERS.email(value, {}) !== null,
  leiCode: (value) => value.length === 20 && CLEANERS.identifier(value, { format: "lei" }) !== null,
  website: (value) => /^(?:https?:\/\/|www\.)[^/\s]+\/?$/.test(value),
};

export class RuleMaker {
  readonly rules: Rule[] = [];

  /** With several schemata, a property of any of them may get a rule. */
  constructor(
    private readonly study: Study,
    private readonly schemata: Schema[],
  ) {}

  addKnown(known: Understood[]): this {
    this.addAddress(known);
    // Countries give phone numbers their region.
    const inOrder = known.toSorted((a, b) => Number(a.field === "phone") - Number(b.field === "phone"));
    for (const { field, column, currency } of inOrder) {
      const name = this.schemata.map((schema) => placeOf(field, schema)).find(Boolean);
      if (!name || !this.add(name, column) || !currency) continue;
      const property = this.property("currency");
      if (property && !known.some((one) => one.field === "currency"))
        this.rules.push({ property, columns: [], literal: currency });
    }
    return this;
  }

  /** Maps the first column that fits, in the order of the fields. */
  addFirst(name: string, known: Understood[], fields: Field[]): void {
    for (const field of fields) for (const one of known) if (one.field === field) this.add(name, one.column);
  }

  /** Headers that spell a property. Any single word counts only when the user has chosen the schema. */
  addSpelt(columns: Column[], isChosen: boolean): void {
    const spelt = new Map(
      columns.toReversed().map((column) => [wordsOf(column.name.replace(/^.*properties\./, "")).join(""), column]),
    );
    for (const { name, label, hidden } of this.schemata.flatMap(({ properties }) => [...properties.values()])) {
      for (const words of hidden ? [] : [name, label].map(wordsOf)) {
        if (isChosen || words.length > 1 || PLAIN_PROPERTIES.includes(name)) this.add(name, spelt.get(words.join("")));
      }
    }
  }

  addTelling(columns: Column[]): void {
    // A column that few records fill is likely to be about someone else, such as an owner.
    const plain = columns.filter(
      ({ name, isList, filled }) => !isList && !name.includes(".") && filled > this.study.survey.count / 2,
    );
    for (const [property, tells] of Object.entries(TELLING_VALUES)) {
      const [column, rival] = plain.filter((one) => shareOf(one, tells) >= 0.9);
      if (!rival) this.add(property, column);
    }
  }

  add(name: string, column: Column | undefined): boolean {
    const [property, earlier] = [this.property(name), this.ruleFor(name)];
    if (!property || !column || column.filled === 0 || this.study.taken.has(column)) return false;
    if (earlier && !MAY_REPEAT.includes(name)) return false;
    const fitting = fit(column, property, property.type === "phone" ? this.countries() : []);
    if (!fitting) {
      this.study.misfits.set(column, misfit(property));
      return false;
    }
    if (earlier) earlier.columns.push(column);
    else this.rules.push({ property, columns: [column], ...fitting });
    if (earlier) earlier.split ??= fitting.split;
    this.study.taken.add(column);
    return true;
  }

  /** Maps columns that are known to fit, even if another rule reads them too. */
  join(name: string, columns: Column[], join: string): void {
    const property = this.property(name);
    if (!property || columns.length === 0) return;
    this.rules.push({ property, columns, join: columns.length > 1 ? join : undefined });
    for (const column of columns) this.study.taken.add(column);
  }

  /** Maps the columns of some properties to another as well. */
  repeat(names: string[], name: string): void {
    const property = this.property(name);
    for (const { columns, split } of property ? names.flatMap((one) => this.ruleFor(one) ?? []) : []) {
      const rule = this.ruleFor(name);
      if (rule) Object.assign(rule, { columns: [...rule.columns, ...columns], split: rule.split ?? split });
      else this.rules.push({ property: property as Property, columns: [...columns], split });
    }
  }

  ruleFor(name: string): Rule | undefined {
    return this.rules.find(({ property }) => property.name === name);
  }

  private property(name: string): Property | undefined {
    const property = this.schemata.flatMap(({ properties }) => properties.get(name) ?? [])[0];
    return property && !property.stub && !property.deprecated && property.type !== "entity" ? property : undefined;
  }

  private addAddress(known: Understood[]): void {
    const first = (field: Field): Column | undefined =>
      known.find((one) => one.field === field && !this.study.taken.has(one.column))?.column;
    const [start, property] = [first("address") ?? first("street"), this.property("address")];
    if (!start || !property || !fit(start, property)) return;
    // The parts of several addresses cannot be paired.
    const rest = start.isList ? [] : ADDRESS_PARTS.flatMap((field) => first(field) ?? []);
    this.join("address", [start, ...rest.filter((part) => !part.isList && !contains(start, part))], ", ");
  }

  private countries(): string[] {
    return this.rules.flatMap(({ property, columns }) =>
      property.type === "country" ? columns.flatMap(countriesIn) : [],
    );
  }
}

function placeOf(field: Field, schema: Schema): string | null {
  const places = Object.entries(PLACES).find(([name, fields]) => schema.isA(name as SchemaName) && field in fields);
  const name = places ? (places[1][field] ?? null) : field;
  return name && schema.properties.has(name) ? name : null;
}

function misfit({ name, type }: Property): string {
  return type === "phone"
    ? "not valid as phone without a calling code or a country"
    : `too few values are valid as ${name}`;
}
