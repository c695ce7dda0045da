/** Finds where one source holds the keys of another. Shared values alone prove nothing: 1, 2, 3 are in any file. */
import { differenceOf, getSchema, identityOf, type Schema } from "@ftm-crawl/model";
import type { Column } from "./columns/column.ts";
import { shareOf } from "./columns/fit.ts";
import { NAME_FIELD, readHeader, subjectsIn } from "./columns/headers.ts";
import { holdsDates } from "./columns/meaning.ts";
import { tellingWords } from "./columns/phrases.ts";
import type { Study } from "./columns/study.ts";
import { withoutPeople } from "./parties/guess.ts";
import { canKey, identifies, isRowCounter, isUnique } from "./parties/key.ts";
import { headNames, kindCalled } from "./parties/kinds.ts";
import type { Reference } from "./parties/parties.ts";
import { type ProposedEntity, schemataOf } from "./proposal.ts";
import { canMerge, rowSchemata } from "./scopes.ts";
import { endsOf, heldNodes, NODE_SCOPE } from "./shapes/edges.ts";
import type { Listing, SharedKey } from "./shapes/list.ts";

/** A source as it reads on its own. */
export interface Draft {
  study: Study;
  listing: Listing | undefined;
}

export interface Joined {
  references: Reference[];
  shared?: SharedKey;
  /** For a source of edges. */
  nodes?: Map<number, Schema>;
}

const LONG_KEY = 6;

export function findJoins(drafts: Draft[]): Joined[] {
  const joined = new Map<Draft, Joined>(drafts.map((draft) => [draft, { references: [] }]));
  const of = (draft: Draft): Joined => joined.get(draft) as Joined;
  for (const edges of drafts) joinGraph(edges, drafts, of);
  const isFree = (draft: Draft): boolean => !of(draft).nodes;
  // The source in which a key never recurs is the one that lists them.
  const isList = (draft: Draft): number => Number(keysOf(draft).some((key) => isUnique(key, draft.study.survey.count)));
  for (const target of drafts.filter(isFree).sort((a, b) => isList(b) - isList(a))) {
    for (const other of drafts.filter((draft) => draft !== target && isFree(draft))) {
      const { shared, references } = of(target);
      const keys = (shared ? [shared.column] : keysOf(target)).filter(
        (key) => !references.some(({ column }) => column === key),
      );
      for (const key of keys) {
        const taken = [of(other).shared?.column, ...of(other).references.map(({ column }) => column)];
        const columns = other.study.survey.columns.filter(
          (column) => !taken.includes(column) && refersTo(column, key, target),
        );
        const scope = shared?.scope ?? target.study.name;
        for (const column of columns) {
          const isOwn = keysOf(other).includes(column);
          const isNamedIn = (names: Column[]): boolean => namesAgree(target, key, names, column);
          const schema = sharedSchema(target.listing?.main as ProposedEntity);
          if (
            isOwn &&
            isNamedIn(other.listing?.names ?? []) &&
            canMerge(schema, sharedSchema(other.listing?.main as ProposedEntity))
          )
            of(other).shared = { column, scope, isOwned: true };
          // Each file may number its own rows.
          else if (isOwn && !readHeader(column.name)?.subject && !isNamedAfter(column, target)) continue;
          else of(other).references.push({ column, scope, schema, isNamedIn });
          of(target).shared = { column: key, scope, isOwned: true };
        }
        if (of(target).shared) break;
      }
    }
  }
  for (const draft of drafts.filter(isFree)) joinParents(draft, of(draft));
  return drafts.map(of);
}

function joinGraph(edges: Draft, drafts: Draft[], of: (draft: Draft) => Joined): void {
  const ends = endsOf(edges.study);
  if (!ends) return;
  const used = new Set(ends.flatMap(({ hashes }) => hashes));
  const nodes = new Map<number, Schema>();
  const lists = new Map<Draft, SharedKey>();
  const targets = heldNodes(edges.study, ends[1]);
  for (const draft of drafts.filter((one) => one !== edges && !endsOf(one.study))) {
    const hits = ({ hashes }: Column): number => hashes.filter((hash) => hash !== 0 && used.has(hash)).length;
    const [key] = keysOf(draft)
      .filter((column) => hits(column) > 0)
      .sort((a, b) => hits(b) - hits(a));
    if (!key) continue;
    // Where two lists use one id, an edge does not say which of them it means.
    if (key.hashes.some((hash) => nodes.has(hash))) return;
    const main = draft.listing?.main as ProposedEntity;
    const guessedAt = rowSchemata(main);
    const isOwned = key.hashes.some((hash, record) => targets.has(hash) && guessedAt(record).isA("Person"));
    const schemaAt = isOwned ? rowSchemata(withoutPeople(main)) : guessedAt;
    key.hashes.forEach((hash, record) => {
      nodes.set(hash, schemaAt(record));
    });
    lists.set(draft, { column: key, scope: NODE_SCOPE, isOwned });
  }
  // Short numbers are in any file, so more of them must agree.
  const areLong = [...ends[0].values.keys()].every((value) => value.length >= LONG_KEY);
  if ([...used].filter((hash) => nodes.has(hash)).length < used.size * (areLong ? 0.2 : 0.5)) return;
  of(edges).nodes = nodes;
  for (const [draft, shared] of lists) of(draft).shared = shared;
}

function keysOf({ study, listing }: Draft): Column[] {
  if (!listing) return [];
  const { count } = study.survey;
  const isKey = (id: Column): boolean => isUnique(id, count) || identifies(id, listing.names, count);
  const names = listing.names.length === 1 ? listing.names.filter((name) => isUnique(name, count)) : [];
  // Another source that holds its values shows a column of long codes to be an id.
  const codes = study.survey.columns.filter((column) => isLongCode(column) && isUnique(column, count));
  return [...new Set([...listing.ids.filter(isKey), ...codes, ...names])];
}

/** Unlike 1, 2 and 3, it is in two files only if they mean the same. */
function isRareKey(value: string): boolean {
  return value.length >= LONG_KEY || (value.length >= 3 && /\p{L}/u.test(value));
}

function isLongCode(column: Column): boolean {
  const meaning = readHeader(column.name);
  return (
    (!meaning || /^id$|number$|Code$/i.test(meaning.field)) &&
    shareOf(column, (value) => value.length >= LONG_KEY && /^(?=.*\d)[\w-]+$/.test(value)) > 0.95 &&
    !holdsDates(column)
  );
}

/** A list of companies may give the id of each one's parent. */
function joinParents(draft: Draft, joined: Joined): void {
  const parents = draft.study.known.filter(
    ({ subject, field }) => subject === "owner" && /^id$|number$|Code$/i.test(field),
  );
  const hasName = draft.study.known.some(({ subject, field }) => subject === "owner" && NAME_FIELD.test(field));
  const main = draft.listing?.main;
  if (!main || hasName || main.schema.isA("Person")) return;
  for (const key of joined.shared ? [joined.shared.column] : keysOf(draft)) {
    const keys = new Set(key.hashes);
    const holds = ({ hashes, filled }: Column): boolean =>
      hashes.filter((hash) => hash && keys.has(hash)).length >= filled / 2;
    const column = parents.map((one) => one.column).find((one) => one !== key && canKey(one) && holds(one));
    if (!column) continue;
    joined.shared ??= { column: key, scope: draft.study.name, isOwned: true };
    if (!joined.references.some((one) => one.column === column))
      joined.references.push({ column, scope: joined.shared.scope, schema: sharedSchema(main) });
    return;
  }
}

function refersTo(column: Column, key: Column, target: Draft): boolean {
  if (!canKey(column) || (isRowCounter(column) && !readHeader(column.name)?.subject)) return false;
  const isLong = [...key.values.keys()].slice(0, 100).every(isRareKey);
  const isSameHeader = tellingWords(column.name).join() === tellingWords(key.name).join();
  const isHeaded = isSameHeader || isNamedAfter(column, target);
  if (!isHeaded && !isLong) return false;
  const [own, keys] = [new Set(column.hashes), new Set(key.hashes)];
  own.delete(0);
  const shared = [...own].filter((hash) => keys.has(hash)).length;
  return shared > 0 && shared >= (isHeaded && isLong ? Math.min(own.size, keys.size) * 0.2 : own.size * 0.5);
}

/** As "company_id" is after companies.csv, or after a list of companies. */
function isNamedAfter({ name }: Column, { study, listing }: Draft): boolean {
  const group = readHeader(name)?.group ?? "";
  const kind = kindCalled(group);
  const isOfKind = kind !== undefined && !!listing && schemataOf(listing.main).some((schema) => schema.isA(kind));
  const stem = (word: string): string => word.replace(/(?:ies|y|s)$/, "");
  const isInTitle = tellingWords(study.title).some((word) => stem(word) === stem(group));
  const [subject] = subjectsIn(group);
  return group !== "" && (isOfKind || isInTitle || (!!subject && subjectsIn(study.title).includes(subject)));
}

/** Whether two lists that share keys give the same names for them. */
function namesAgree(one: Draft, key: Column, others: Column[], column: Column): boolean {
  const identity = (name: string) => identityOf({ schema: "LegalEntity", properties: { name: [name] } });
  const names = new Map(headNames(one.listing?.names ?? []).map((name, at) => [key.head[at], name]));
  const verdicts = headNames(others).flatMap((name, at) => {
    const known = names.get(column.head[at]);
    return known && name ? [differenceOf(identity(known), identity(name)) === null] : [];
  });
  return verdicts.length > 0 && verdicts.filter(Boolean).length >= verdicts.length * 0.9;
}

function sharedSchema(entity: ProposedEntity): Schema {
  return schemataOf(entity).every((schema) => schema.isA(entity.schema.name))
    ? entity.schema
    : getSchema("LegalEntity");
}
