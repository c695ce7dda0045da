/** Decides which entities of a proposal may be one, so that a party in two roles is made once. */
import { schemaOfName } from "@ftm-crawl/match/name-kinds";
import type { Schema } from "@ftm-crawl/model";
import { foldKey } from "@ftm-crawl/model/internal";
import { type Column, hashText } from "./columns/column.ts";
import { NAMED_SCOPE } from "./parties/party-entity.ts";
import { columnsOf, type Kinds, type ProposedEntity, schemataOf } from "./proposal.ts";

export function rowSchemata({ schema, choice, guess }: Kinds): (record: number) => Schema {
  const chosen = new Map([...(choice?.map ?? [])].map(([cell, one]) => [cell === "" ? 0 : hashText(cell), one]));
  const guessed = new Map(
    [...(guess?.column.values.keys() ?? [])].map((name) => [hashText(name), guess?.map.get(schemaOfName(name) ?? "")]),
  );
  return (record) =>
    chosen.get(choice?.column.hashes[record] ?? 0) ?? guessed.get(guess?.column.hashes[record] ?? 0) ?? schema;
}

export function canMerge(one: Schema, other: Schema): boolean {
  return one.isA(other.name) || other.isA(one.name);
}

/** Parties that are keyed by name share a scope, unless one name would then be both a person and a company. */
export function separateClashes(entities: ProposedEntity[]): void {
  const named = entities.filter(({ scope, original }) => scope === NAMED_SCOPE && !original);
  const seen = new Map<string, Schema>();
  for (const entity of named.length > 1 ? named : []) {
    const hasPieces =
      entity.keys[0]?.isList || [...(entity.keys[0]?.values.keys() ?? [])].some((value) => /[;|\n]/.test(value));
    const mayClash =
      hasPieces &&
      named.some((other) => other !== entity && other.scope === NAMED_SCOPE && !canMerge(other.schema, entity.schema));
    const own = [...schemataByName(entity)];
    if (mayClash || own.some(([name, schema]) => !canMerge(seen.get(name) ?? schema, schema)))
      entity.scope = `${entity.keys[0]?.source}-${entity.name}`;
    else for (const [name, schema] of own) if (!seen.get(name)?.isA(schema.name)) seen.set(name, schema);
  }
}

/** By the first key column's text, as `key_fold` reads it. */
function schemataByName(entity: ProposedEntity): Map<string, Schema> {
  const { values, hashes } = entity.keys[0] as Column;
  const texts = new Map([...values.keys()].map((text) => [hashText(text), foldKey(text)]));
  const schemaAt = rowSchemata(entity);
  return new Map(hashes.flatMap((hash, record) => (hash ? [[texts.get(hash) ?? `${hash}`, schemaAt(record)]] : [])));
}

/** Two columns of ids in one source, such as a payer's and a payee's, share a scope if they name the same parties alike. */
export function shareScopes(entities: ProposedEntity[]): void {
  const numbered = entities.filter(
    ({ keys, rules, scope, original }) =>
      !original &&
      keys.length === 1 &&
      scope.startsWith(`${keys[0]?.source}-`) &&
      columnsOf(rules, "name").length === 1,
  );
  numbered.forEach((entity, at) => {
    const twin = numbered.slice(0, at).find((other) => areOneRegister(entity, other));
    if (twin) entity.scope = twin.scope;
  });
}

function areOneRegister(one: ProposedEntity, other: ProposedEntity): boolean {
  if (one.keys[0]?.source !== other.keys[0]?.source || one.keys[0] === other.keys[0]) return false;
  if (!schemataOf(one).every((schema) => schemataOf(other).every((rival) => canMerge(schema, rival)))) return false;
  const namesById = ({ keys, rules }: ProposedEntity): Map<number, number | undefined> => {
    const [name] = columnsOf(rules, "name");
    return new Map((keys[0] as Column).hashes.flatMap((id, record) => (id ? [[id, name?.hashes[record]]] : [])));
  };
  const names = namesById(one);
  const shared = [...namesById(other)].filter(([id]) => names.has(id));
  return shared.length > 0 && shared.every(([id, name]) => names.get(id) === name);
}
