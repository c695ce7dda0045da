/** The parties of a payment or a meeting that take no part in it: a lobbyist's client, or a committee's candidate. */
import { getSchema } from "@ftm-crawl/model";
import type { Column } from "../columns/column.ts";
import type { Subject } from "../columns/headers.ts";
import { nameShares } from "../columns/name-shares.ts";
import { distinctIn } from "../columns/row-groups.ts";
import type { Study } from "../columns/study.ts";
import type { Party } from "../parties/parties.ts";
import { partyQuery } from "../parties/party-entity.ts";
import type { ProposedEntity, Query } from "../proposal.ts";
import { type End, linkQueries } from "./links.ts";

/** The queries of the parties that do take part. */
export type Made = Map<Party | undefined, Query | undefined>;

/** An employer or a parent department would only repeat itself through a file of payments. */
const LEFT_OUT: (Subject | undefined)[] = [undefined, "employer", "publicBody", "buyer"];

export function isAgent({ subject }: Party): boolean {
  return subject === "registrant" || subject === "lobbyist";
}

export function asideQueries(study: Study, parties: Party[], taking: Made): Query[] {
  const made = new Map(taking);
  const sides = parties.filter((party) => made.get(party) && !made.get(party)?.each);
  const asides = sides.length > 0 ? parties.filter((party) => !made.get(party) && isWorthKeeping(party, sides)) : [];
  for (const [at, party] of asides.entries()) made.set(party, partyQuery(study, party, `${party.subject}${at + 1}`));
  const client = parties.find((party) => party.subject === "client" && made.get(party));
  const agents = client ? [...sides, ...asides].filter(isAgent) : [];
  const others = asides.filter((party) => !agents.includes(party) && (party !== client || agents.length === 0));
  const role = getSchema("UnknownLink").property("role");
  const links = [
    ...agents.map((agent) => ({ pair: [agent, client], schema: "Representation" as const, rules: [] })),
    ...others.map((party) => ({
      pair: [closestTo(study, party, sides), party],
      schema: "UnknownLink" as const,
      rules: party.names.length === 1 ? [{ property: role, columns: [], literal: party.names[0]?.name }] : [],
    })),
  ];
  const endOf = (home: Query): End => ({ entity: home.entities[0] as ProposedEntity, home });
  return [
    ...asides.map((party) => made.get(party) as Query),
    ...links.flatMap(({ pair, schema, rules }, at) => {
      const ends = pair.map((party) => endOf(made.get(party) as Query)) as [End, End];
      return ends.every(({ home }) => home?.each)
        ? []
        : linkQueries(study, { ends, schema, rules, suffix: `${at + 1}` });
    }),
  ];
}

function isWorthKeeping({ subject, names, isLoose }: Party, sides: Party[]): boolean {
  const [name, part] = names;
  if (
    !name ||
    isLoose ||
    LEFT_OUT.includes(subject) ||
    sides.some((side) => side.subject === subject || repeats(name, side.names))
  )
    return false;
  return !!part || nameShares(name).sure >= 0.3;
}

function repeats({ head }: Column, [other]: Column[]): boolean {
  return head.every((text, at) => !text || text.toLowerCase() === other?.head[at]?.toLowerCase());
}

/** The side whose name varies least beside this party's, as a committee's does beside its candidate's. */
function closestTo({ survey }: Study, party: Party, sides: Party[]): Party {
  const pairs = ({ names }: Party): number => distinctIn([...party.names, ...names], survey.count);
  const spread = (side: Party): number => pairs(side) * 2 - distinctIn(side.names, survey.count);
  return sides.toSorted((a, b) => spread(a) - spread(b))[0] as Party;
}
