/** A payment or a meeting may also say on whose behalf a lobbyist acted. */

import type { Study } from "../columns/study.ts";
import type { Party } from "../parties/parties.ts";
import { partyQuery } from "../parties/party-entity.ts";
import type { Query } from "../proposal.ts";
import { type End, linkQueries } from "./links.ts";

export function isAgent({ subject }: Party): boolean {
  return subject === "registrant" || subject === "lobbyist";
}

/** `made` has the queries of the parties that the row's own entity links to. */
export function clientQueries(
  study: Study,
  parties: Party[],
  made: Map<Party | undefined, Query | undefined>,
): Query[] {
  const client = parties.find(({ subject, names }) => subject === "client" && names.length > 0);
  const agents = parties.filter((party) => isAgent(party) && made.get(party) && !made.get(party)?.each);
  if (!client || agents.length === 0) return [];
  const home = made.get(client) ?? partyQuery(study, client, "client");
  const endOf = (query: Query): End => ({ entity: query.entities[0] as End["entity"], home: query });
  const links = agents.flatMap((agent, at) => {
    const ends: [End, End] = [endOf(made.get(agent) as Query), endOf(home)];
    return linkQueries(study, { ends, schema: "Representation", rules: [], suffix: at === 0 ? "" : `${at + 1}` });
  });
  return made.get(client) ? links : [home, ...links];
}
