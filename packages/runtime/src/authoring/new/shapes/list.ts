/** A row that is about one party, perhaps with a sanction on it, its owners or its officers. */
import { getSchema, type Schema, type SchemaName } from "@ftm-crawl/model";
import type { Column } from "../columns/column.ts";
import type { Study } from "../columns/study.ts";
import { eachOf } from "../parties/each.ts";
import { withoutPeople } from "../parties/guess.ts";
import { canKey, idKey } from "../parties/key.ts";
import { schemaOf } from "../parties/kinds.ts";
import { nobodyIn } from "../parties/nobody.ts";
import type { Party } from "../parties/parties.ts";
import { describe, NAMED_SCOPE, partyQuery, settleGuess } from "../parties/party-entity.ts";
import { ownIds, strayIds } from "../parties/party-ids.ts";
import { listedKey } from "../parties/party-key.ts";
import { columnsOf, type ProposedEntity, type Query, type Rule, schemataOf, standIn } from "../proposal.ts";
import { NODE_SCOPE } from "./edges.ts";
import { ENDS, type End, linkQueries } from "./links.ts";
import { adoptColumns, mainParty } from "./main-party.ts";
import { membershipQueries } from "./memberships.ts";
import { findPost, postQuery } from "./posts.ts";
import { isSanctionsList, rulesOfSanction } from "./sanctions.ts";
import { type Tie, tieBetween, tieRules } from "./ties.ts";

export interface Listing {
  queries: Query[];
  main: ProposedEntity;
  /** The columns by which another source might refer to it. */
  ids: Column[];
  names: Column[];
}

export interface SharedKey {
  column: Column;
  scope: string;
  /** Another source may show one whose name is like a person's to be an organisation. */
  isOwned: boolean;
}

export interface ListOptions {
  given?: Schema | undefined;
  /** Set when other sources refer to this one's parties, or list the same. */
  shared?: SharedKey | undefined;
}

export function listQueries(study: Study, parties: Party[], { given, shared }: ListOptions): Listing | undefined {
  const main =
    mainParty(study, parties) ?? (given && { group: "", known: study.known.filter(({ group }) => !group), names: [] });
  if (!main) return undefined;
  const isSanctioned = isSanctionsList(study);
  const authority = parties.find((party) => isSanctioned && party !== main && party.subject === "publicBody");
  const others = parties.filter((party) => party !== main && party !== authority);
  // The links of a node are in its edges.
  const ties = (shared?.scope === NODE_SCOPE ? [] : others).flatMap((other) => tieBetween(study, main, other) ?? []);
  adoptColumns(study, main, others, ties, given);
  const sanctionRules = isSanctioned ? rulesOfSanction(study, authority?.names[0]) : undefined;
  const post = !sanctionRules && (given ?? schemaOf(study, main)).isA("Person") ? findPost(study) : undefined;
  const linkRules = ties.map((tie, at) => tieRules(study, tie, ties.length === 1 || (at === 0 && !!tie.label)));
  const atLeast = (party: Party): SchemaName | undefined =>
    ties.flatMap(({ schema, to, label }) => (to === party && !label ? (secondEnd(schema) ?? []) : [])).sort()[0];
  const sides = ties.map((tie, at) => {
    const party = tie.from === main ? tie.to : tie.from;
    const name = `${party.subject ?? "other"}${ties.length > 1 ? at + 1 : ""}`;
    return partyQuery(study, party, name, { atLeast: atLeast(party), maySplit: true });
  });

  const described = describe(study, main, { given, atLeast: atLeast(main), isMain: true });
  if (described.rules.length === 0 && ties.length === 0) return undefined;
  const joinedBy = main.reference ?? shared;
  const key = main.reference
    ? { keys: [main.reference.column] }
    : shared
      ? idKey(shared.column, study.survey.count)
      : listedKey(study, main, described, ties.length === 0 && !sanctionRules && !post?.rules.length);
  const kind =
    schemataOf(described).length > 1 ? "entity" : described.schema.name.replace(/^./, (letter) => letter.toLowerCase());
  const isChained = ties.length > 0 && key.keys.includes(main.names[0] as Column);
  const entity: ProposedEntity = {
    ...(shared?.isOwned ? withoutPeople(described) : settleGuess(study, described, key.keys)),
    ...key,
    name: sides.some(({ entities }) => entities[0].name === kind) ? "listed" : kind,
    scope: joinedBy?.scope ?? (isChained ? NAMED_SCOPE : `${study.name}-${kind}`),
    links: {},
    required: !joinedBy && columnsOf(described.rules, "name").length > 0 ? ["name"] : [],
  };
  const home = {
    filtersNot: key.keys.includes(main.names[0] as Column) ? nobodyIn(main.names) : undefined,
    entities: [entity],
  };
  const queries: Query[] = [home, ...listedNames(entity, main)];
  sides.forEach((side, at) => {
    const { schema, from, label } = ties[at] as Tie;
    const ends: [End, End] = [
      { entity, home },
      { entity: side.entities[0], home: side },
    ];
    if (from !== main) ends.reverse();
    const suffix = ties.length > 1 ? `${at + 1}` : "";
    queries.push(side, ...linkQueries(study, { ends, schema, label, rules: linkRules[at] as Rule[], suffix }));
  });
  const body = sides.find(({ each, entities }) => !each && entities[0].schema.isA("PublicBody"))?.entities[0];
  if (post && schemataOf(entity).every((one) => one.isA("Person"))) queries.push(postQuery(study, post, entity, body));
  queries.push(...membershipQueries(study, entity));
  if (sanctionRules) {
    const terms = columnsOf(sanctionRules, "authority", "program", "listingDate", "startDate").filter(canKey);
    const sanction = {
      name: "sanction",
      schema: getSchema("Sanction"),
      scope: `${study.name}-sanction`,
      keys: [...key.keys, ...terms],
      rules: sanctionRules,
      links: { entity },
      required: ["entity"],
    };
    queries.push({ entities: [sanction] });
  }
  return {
    queries,
    main: entity,
    ids: main.reference ? [] : [...ownIds(main, described), ...strayIds(study)],
    names: main.names,
  };
}

/** Takes a name out of the entity if its parts are lists, and makes it item by item instead. */
function listedNames(entity: ProposedEntity, main: Party): Query[] {
  const each = main.names.length > 1 ? eachOf(main, false) : undefined;
  if (!each || entity.keys.some((key) => main.names.includes(key))) return [];
  const rules = entity.rules.filter(({ property }) => property.name === "name");
  Object.assign(entity, { rules: entity.rules.filter((rule) => !rules.includes(rule)), required: [] });
  const named = standIn(`${entity.name}Name`, getSchema("Thing"), entity.scope, entity.keys);
  return [{ each, entities: [{ ...named, original: entity, rules, required: ["name"] }] }];
}

function secondEnd(link: SchemaName): SchemaName | undefined {
  return link === "Ownership" ? "Asset" : ENDS[link]?.[1];
}
