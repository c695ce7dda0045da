/** Tells who pays and who is paid. */

import type { Column } from "../columns/column.ts";
import type { Study } from "../columns/study.ts";
import { echoes } from "../parties/name-columns.ts";
import type { Party } from "../parties/parties.ts";
import { flowOf, hasJob } from "./flow.ts";
import { Others, partyCalled } from "./other-parties.ts";

export type Sides = [payer: Party | undefined, paid: Party | undefined];

export function sidesOf(
  study: Study,
  parties: Party[],
  amount: Column | undefined,
  isContract: boolean,
): Sides | undefined {
  let payer = partyCalled(parties, isContract ? ["buyer", "payer"] : ["payer", "buyer"]);
  let paid = partyCalled(parties, isContract ? ["supplier", "beneficiary"] : ["beneficiary", "supplier"]);
  const isStated = !!(payer ?? paid);
  const flow = isContract ? { way: "out", isSaid: true } : flowOf(study, amount);
  const others = (): Others =>
    new Others(
      study,
      parties.filter((party) => ![payer, paid].some((side) => side && isSame(party, side))),
    );
  const isIncome = payer
    ? payer.subject === "payer" && flow.way !== "out"
    : flow.way === "in" && paid?.subject !== "supplier";

  if (!isStated && others().called("client") && others().called("registrant", "lobbyist") && !others().called("host"))
    [payer, paid] = [others().called("client"), others().called("registrant", "lobbyist")];
  // The price of a stake does not make its row a payment.
  if (!isStated && others().headed("owner", "officer") && others().headed("company", "asset")) return undefined;
  if (isIncome) {
    paid ??= others().taker(!!payer);
    payer ??= others().giver(paid);
  } else {
    paid ??= others().payee(payer);
    payer ??= paid && others().spender(paid);
    if (!paid && isContract) payer ??= others().called("publicBody");
  }
  if (payer && paid)
    return isStated || flow.isSaid || (flow.way && payer.names[0] && paid.names[0]) ? [payer, paid] : undefined;
  // A list of ships or of people that has a supplier is still about them.
  if (!(payer ?? paid) || others().isMainSubject() || !(isStated || flow.isSaid)) return undefined;
  if (isStated || flow.way) return [payer, paid];
  return others().hasRival() ? undefined : loneSide(study, paid as Party);
}

function isSame(party: Party, side: Party): boolean {
  return party === side || (!!party.names[0] && echoes(party.names[0], side.names));
}

/** Nothing says which way the money went. Most such lists are of those who received it. */
function loneSide(study: Study, party: Party): Sides {
  const isDonor = hasJob(study);
  const [taken, other] = isDonor ? ["payer", "beneficiary"] : ["beneficiary", "payer"];
  study.warnings.push(
    `"${party.names[0]?.name}" is taken to be the ${taken} of each payment. If it is the ${other}, change that property.`,
  );
  return isDonor ? [party, undefined] : [undefined, party];
}
