/** Tells a column of names that is no party of its own. */

import { KIND_SUBJECTS } from "../columns/headers.ts";
import { nameShares } from "../columns/name-shares.ts";
import { Phrases } from "../columns/phrases.ts";
import { headerWords } from "../columns/spelling.ts";
import type { Study } from "../columns/study.ts";
import { THINGS } from "../words/values.ts";
import { echoes } from "./name-columns.ts";
import type { Party } from "./parties.ts";

const things = new Phrases({ thing: THINGS });

/** A column that only its values make a party may repeat another's name: sorted, shortened or in a sentence. */
export function isEcho(party: Party, all: Party[]): boolean {
  const [name] = party.names;
  const hasRole = party.subject && !KIND_SUBJECTS.includes(party.subject);
  if (!name || !party.group || party.reference) return false;
  if (hasRole)
    return (
      !!party.isLoose &&
      all.some((other) => other.subject === party.subject && !other.isLoose && echoes(name, other.names))
    );
  if (party.subject && !party.isGuessed && !party.isLoose)
    return all.some((other) => !other.group && echoes(name, other.names) && nameShares(name).person > 0.15);
  const isFirmer = (other: Party): boolean =>
    !other.group || (!!other.subject && !other.isLoose) || all.indexOf(other) < all.indexOf(party);
  return all.some((other) => other !== party && isFirmer(other) && echoes(name, other.names));
}

/** A "name" that is like nobody's is that of a town in a file of cities, and of a project beside an amount and a firm. */
export function isThing(study: Study, { group, names, known }: Party, all: Party[]): boolean {
  const [name, part] = names;
  if (group || !name || part) return false;
  const { named, person, company } = nameShares(name);
  if (things.find(headerWords(study.title)) && person + company < 0.2) return true;
  if (named >= 0.2) return false;
  const firms = all.filter(({ subject }) => subject === "company" || subject === "organization");
  return (
    known.some(({ field }) => field === "amount") &&
    firms.some((firm) => firm.names[0] && nameShares(firm.names[0]).named > 0.5)
  );
}
