/** Writes a proposal as config.yml. */

import type { PaginateOptions } from "../../../fetch/types.ts";
import type { ReadOptions } from "../../../read/types.ts";
import { escapeVariables } from "../../../words.ts";
import { NAMED_SCOPE } from "../parties/party-entity.ts";
import {
  type Filters,
  type Proposal,
  type ProposedEntity,
  type Query,
  quote,
  type Rule,
  remarkOn,
} from "../proposal.ts";

export interface ConfigHead {
  name: string;
  /** Each `uri` may hold variables. */
  sources: { name: string; uri: string; read: ReadOptions; paginate?: PaginateOptions | undefined }[];
  /** Where editors find the JSON Schema, from the config's folder. */
  schemaPath: string;
  withHandler: boolean;
}

const PLAIN = /^\p{L}(?:[\p{L}\p{N}_./ -]*[\p{L}\p{N}])?$/u;
const NOT_TEXT = /^(?:true|false|null|yes|no|on|off|y|n)$/i;

export function configText(head: ConfigHead, proposal: Proposal): string {
  const { name, sources, schemaPath, withHandler } = head;
  const title = name.replaceAll("_", " ").replace(/^./, (letter) => letter.toUpperCase());
  const { dates, numbers } = proposal;
  const lines = [
    `# yaml-language-server: $schema=${schemaPath}`,
    `name: ${flow(name)}`,
    `title: ${flow(title)}`,
    "",
    "extract:",
    "  sources:",
    ...sources.flatMap((source) => [
      `    - name: ${flow(source.name)}`,
      `      uri: ${scalar(source.uri)}`,
      ...(flow(source.read) === "{}" ? [] : [`      read: ${flow(source.read)}`]),
      ...(source.paginate ? [`      paginate: ${flow(source.paginate)}`] : []),
    ]),
    "",
    ...(dates ? [`dates: ${flow(dates)} # some dates in the source allow no other reading`, ""] : []),
    ...(numbers ? [`numbers: ${flow(numbers)} # some numbers in the source allow no other mark`, ""] : []),
    "transform:",
    ...(withHandler
      ? ["  parallel: true # remove this if handler.ts comes to keep state between records"]
      : mapping(name, proposal)),
  ];
  return `${lines.join("\n")}\n`;
}

function mapping(dataset: string, { sources }: Proposal): string[] {
  const isSeveral = sources.length > 1;
  const queries = sources.flatMap(({ name, queries }) =>
    queries.flatMap((query) => queryLines(dataset, query, isSeveral ? name : undefined)),
  );
  const remarks = sources
    .filter(({ unmapped }) => unmapped.size > 0)
    .flatMap(({ name, unmapped }) => [
      "",
      `# Columns ${isSeveral ? `of ${name} ` : ""}that give no property, each with an example:`,
      ...[...unmapped].map(([column, reason]) => `#   ${flow(column.name)}: ${remarkOn(column, reason)}`),
    ]);
  return ["  queries:", ...queries, ...remarks];
}

function queryLines(
  dataset: string,
  { each, filters, filtersNot, entities }: Query,
  source: string | undefined,
): string[] {
  const byName = (all: Filters | undefined): object | undefined =>
    all && Object.fromEntries(all.map(([{ name }, values]) => [name, values]));
  const settings = {
    source,
    each: each?.split
      ? { column: each.path, split: each.split, except: each.except, with: each.paired?.name }
      : each?.path,
    filters: byName(filters),
    filters_not: byName(filtersNot),
  };
  const lines = [
    ...Object.entries(settings).flatMap(([key, value]) => (value === undefined ? [] : [`${key}: ${flow(value)}`])),
    "entities:",
    ...entities.flatMap((entity) => entityLines(dataset, entity)).map((line) => `  ${line}`),
  ];
  return lines.map((line, at) => `    ${at === 0 ? "-" : " "} ${line}`);
}

function entityLines(dataset: string, entity: ProposedEntity): string[] {
  const { name, scope, keys, unique, note, rules, links } = entity;
  const required = (property: string): true | undefined => entity.required.includes(property) || undefined;
  const properties = [
    ...rules.map(
      (rule) => `${rule.property.name}: ${flow({ ...ruleSettings(rule), required: required(rule.property.name) })}`,
    ),
    ...Object.entries(links).map(
      ([property, target]) => `${property}: ${flow({ entity: target.name, required: required(property) })}`,
    ),
  ];
  return [
    `${name}:`,
    ...schemaLines(entity),
    `  key_literal: ${flow(scope.startsWith(`${dataset}-`) ? scope : `${dataset}-${scope}`)}`,
    ...(note ? note.split(/(?<=\.) /).map((sentence) => `  # ${sentence}`) : []),
    `  keys: ${flow(keys.map(({ name }) => name))}`,
    ...(keys.length > 1 || scope === NAMED_SCOPE || keys[0]?.isList ? ["  key_order: strict"] : []),
    ...(scope === NAMED_SCOPE ? ["  key_fold: true"] : []),
    ...(unique ? ["  unique: true"] : []),
    ...(properties.length > 0 ? ["  properties:", ...properties.map((line) => `    ${line}`)] : []),
  ];
}

function schemaLines({ schema, choice, guess }: ProposedEntity): string[] {
  const guessed = guess && [...new Set([...guess.map.values()].map(({ name }) => name))];
  const rest = guess ? flow({ column: guess.column.name, guess: guessed, default: schema.name }) : schema.name;
  if (!choice) return [`  schema: ${rest}`];
  const map = Object.fromEntries([...choice.map].map(([value, { name }]) => [value, name]));
  return ["  schema:", `    column: ${flow(choice.column.name)}`, `    map: ${flow(map)}`, `    default: ${rest}`];
}

function ruleSettings({ columns, literal, join, split, format }: Rule): object {
  const paths = columns.map(({ name }) => name);
  return { ...(paths.length > 1 ? { columns: paths } : { column: paths[0] }), literal, join, split, format };
}

/** A value on one line of YAML. */
function flow(value: unknown): string {
  if (Array.isArray(value)) return `[${value.map(flow).join(", ")}]`;
  if (typeof value === "string") return scalar(escapeVariables(value));
  if (typeof value !== "object" || value === null) return `${value}`;
  const pairs = Object.entries(value).flatMap(([key, item]) =>
    item === undefined ? [] : [`${scalar(key)}: ${flow(item)}`],
  );
  return pairs.length > 0 ? `{ ${pairs.join(", ")} }` : "{}";
}

function scalar(text: string): string {
  return PLAIN.test(text) && !NOT_TEXT.test(text) ? text : quote(text);
}
