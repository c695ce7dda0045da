/** Writes the statements that make one source's entities in a handler. */
import { slugify } from "@ftm-crawl/model";
import type { Column } from "../columns/column.ts";
import { wordsOf } from "../columns/phrases.ts";
import { NAMED_SCOPE } from "../parties/party-entity.ts";
import {
  type Each,
  entitiesOf,
  type Filters,
  type ProposedEntity,
  type Query,
  type Rule,
  type SourceProposal,
  schemataOf,
} from "../proposal.ts";
import { block, camelCase, claim, LINE_WIDTH, literal, pair, wrap } from "./code-text.ts";

const RESERVED = ["ctx", "row", "record", "rest", "kind", "package", "piece", "at"];

export function asciiWords(text: string): string[] {
  return wordsOf(slugify(wordsOf(text).join(" ")) ?? "").slice(-3);
}

export class QueryCode {
  /** The cells of a table that the statements read. */
  readonly variables = new Map<Column, string>();
  private readonly taken = new Set(RESERVED);
  private readonly names = new Map<ProposedEntity, string>();
  /** The query being written. */
  private query: Query = { entities: [] };

  constructor(
    private readonly source: SourceProposal,
    private readonly imports: Set<string>,
  ) {
    for (const entity of entitiesOf(source.queries)) this.names.set(entity, claim(entity.name, this.taken));
  }

  /** The name of the table that gives an entity's schema, by a type column or by a guess. */
  tableOf(entity: ProposedEntity, table: "kinds" | "guesses"): string {
    return camelCase([table, ...asciiWords(this.source.name), entity.name]);
  }

  lines(query: Query): string[] {
    this.query = query;
    const heads = [...this.loops(), ...this.tests(query.filters, ""), ...this.tests(query.filtersNot, "!")];
    const indent = "  ".repeat(heads.length + 1);
    const body = query.entities.flatMap((entity, at) => [...(at > 0 ? [""] : []), ...this.entity(entity, indent)]);
    const lists = query.entities
      .filter((entity) => this.isCollected(entity))
      .map((entity) => `  const ${this.names.get(entity)}Ids: string[] = [];`);
    return [
      ...lists,
      ...this.pairedLists(),
      ...heads.reduceRight((lines, head, at) => block("  ".repeat(at + 1) + head, lines), body),
    ];
  }

  private loops(): string[] {
    const { each } = this.query;
    if (!each) return [];
    if (each.paired) return [`for (const [at, piece] of ${this.listName("Names")}.entries())`];
    if (each.split) return [`for (const piece of ${this.pieces(each)})`];
    return each.path
      .split(".")
      .map(
        (step, at) =>
          `for (const item${at + 1} of ${this.call("listAt", at === 0 ? "record" : `item${at}`, literal(step))})`,
      );
  }

  private pieces({ path, split = "", except }: Each): string {
    const cell = this.cell(this.source.survey.columns.find(({ name }) => name === path) as Column);
    return except
      ? this.call("multiSplit", `${cell}?.split(/,(?! )/)`, "[]")
      : this.call("multiSplit", cell, `[${literal(split)}]`);
  }

  private pairedLists(): string[] {
    const { each } = this.query;
    if (!each?.paired) return [];
    const [names, numbers] = [this.listName("Names"), this.listName("Numbers")];
    return [
      `  const ${names} = ${this.pieces(each)};`,
      `  const ${numbers} = ${this.pieces({ path: each.paired.name, split: each.split ?? "" })};`,
      "  // Lists of different lengths cannot be paired.",
      `  if (${numbers}.length !== ${names}.length) ${numbers}.length = 0;`,
    ];
  }

  private listName(ending: string): string {
    return `${this.names.get(this.query.entities[0] as ProposedEntity)}${ending}`;
  }

  private tests(filters: Filters | undefined, not: string): string[] {
    return (filters ?? []).map(
      ([column, values]) =>
        `if (${not}[${values.map((value) => literal(value ?? "")).join(", ")}].includes(${this.read(column)} ?? ""))`,
    );
  }

  private entity(entity: ProposedEntity, indent: string): string[] {
    const self = this.names.get(entity) as string;
    const { keys, note, required } = entity;
    const adds = entity.rules.flatMap((rule) => {
      const { name } = rule.property;
      const add = (at: string): string[] =>
        wrap(
          at,
          `${self}.add(`,
          [`"${name}"`, this.value(rule, entity), ...(rule.format ? [`{ format: ${literal(rule.format)} }`] : [])],
          ");",
        );
      if (schemataOf(entity).every(({ properties }) => properties.has(name))) return add(indent);
      return block(`${indent}if (${self}.schema.properties.has("${name}"))`, add(`${indent}  `));
    });
    const links = Object.entries(entity.links).map(([property, target]) => {
      const other = this.names.get(target);
      const isList = this.isCollected(target) && !this.query.entities.includes(target);
      return isList
        ? `${indent}${self}.add("${property}", ${other}Ids);`
        : `${indent}if (${other}.id) ${self}.add("${property}", ${other}.id);`;
    });
    // Parts that are not named after their headers give one id to a party in two roles, or in two sources.
    const labels = new Set<string>();
    const parts = keys.map((column) => {
      const value = this.read(column);
      const text = value.startsWith("textsAt") ? `JSON.stringify(${value})` : value;
      const isFolded = entity.scope === NAMED_SCOPE;
      return pair(
        claim("key", labels),
        isFolded ? `${this.call("collapseSpaces", `${text} ?? ""`)}?.toLowerCase()` : text,
      );
    });
    const isAlwaysKeyed = keys.some(({ filled, isList }) => !isList && filled === this.source.survey.count);
    const needs =
      required.length > 0 ? required.map((property) => `${self}.has("${property}")`).join(" && ") : undefined;
    const test = needs ?? (isAlwaysKeyed ? undefined : keys.map((column) => this.read(column)).join(" || "));
    const finish = (at: string): string[] => [
      ...wrap(at, `${self}.id = ctx.makeKey({ `, [`kind: ${literal(entity.scope)}`, ...parts], " });"),
      ...(this.isCollected(entity) ? [`${at}${self}Ids.push(${self}.id);`] : []),
      `${at}yield ${self};`,
    ];
    return [
      ...(note?.split(/(?<=\.) /).map((sentence) => `${indent}// ${sentence}`) ?? []),
      ...this.making(entity, indent),
      ...adds,
      ...links,
      ...(test ? block(`${indent}if (${test})`, finish(`${indent}  `)) : finish(indent)),
    ];
  }

  private making(entity: ProposedEntity, indent: string): string[] {
    const { schema, choice, guess } = entity;
    const self = this.names.get(entity) as string;
    const name = guess && `${this.read(guess.column, [entity.name, "name"])} ?? ""`;
    const options = [
      ...(choice ? [`${this.tableOf(entity, "kinds")}.get(${this.read(choice.column)} ?? "")`] : []),
      ...(name ? [`${this.tableOf(entity, "guesses")}.get(${this.call("schemaOfName", name)} ?? "")`] : []),
      `"${schema.name}"`,
    ];
    const start = `const ${self} = ctx.makeEntity(`;
    const [kind, ...others] = options;
    if (`${indent}  ${options.join(" ?? ")},`.length <= LINE_WIDTH)
      return wrap(indent, start, [options.join(" ?? ")], ");");
    const lines = [`  ${kind}`, ...others.map((option) => `    ${option}`)].join(" ??\n");
    return [start, ...`${lines},`.split("\n"), ");"].map((line) => indent + line);
  }

  /** Whether it is made inside a loop or a condition, and a later query points at all of them. */
  private isCollected(entity: ProposedEntity): boolean {
    const home = this.source.queries.find(({ entities }) => entities.includes(entity));
    const others = entitiesOf(this.source.queries.filter((query) => query !== home));
    return !!(home?.each ?? home?.filtersNot) && others.some(({ links }) => Object.values(links).includes(entity));
  }

  private value({ property, columns, literal: constant, join, split }: Rule, entity: ProposedEntity): string {
    if (constant) return literal(constant);
    const wanted = property.name === "name" ? [entity.name, "name"] : [property.name];
    const cells = columns.map((column) => this.read(column, columns.length === 1 ? wanted : undefined));
    if (join) return this.call("joinText", ...cells, ...(join === " " ? [] : [`{ sep: ${literal(join)} }`]));
    const all = cells.length > 1 ? `[${cells.join(", ")}].flat()` : (cells[0] as string);
    return split ? this.call("multiSplit", all, `[${literal(split)}]`) : all;
  }

  /** As the current query reads it. */
  private read(column: Column, wanted?: string[]): string {
    const { each } = this.query;
    if (column === each?.paired) return `${this.listName("Numbers")}[at]`;
    if (each?.split) return each.path === column.name ? "piece" : this.cell(column, wanted);
    const [steps, own] = [each?.path.split(".") ?? [], column.name.split(".")];
    const depth = [...steps, undefined].findIndex((step, at) => step === undefined || step !== own[at]);
    if (depth === 0) return this.cell(column, wanted);
    return depth === own.length
      ? `String(item${depth})`
      : this.call("textAt", `item${depth}`, literal(own.slice(depth).join(".")));
  }

  private cell(column: Column, wanted?: string[]): string {
    if (!this.source.survey.isTable)
      return this.call(column.isList ? "textsAt" : "textAt", "record", literal(column.name));
    // The prefix keeps a header such as "class" or "2024" from being a word that the language refuses.
    const variable =
      this.variables.get(column) ?? claim(camelCase(wanted ?? ["cell", ...asciiWords(column.name)]), this.taken);
    this.variables.set(column, variable);
    return variable;
  }

  private call(name: string, ...args: string[]): string {
    this.imports.add(name);
    return `${name}(${args.join(", ")})`;
  }
}
