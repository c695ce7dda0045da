/** Tells a row that records a payment, a contract or a licence from one that only has a sum in it. */

import type { Column } from "../columns/column.ts";
import { isEitherSide, type Subject, subjectsIn } from "../columns/headers.ts";
import { Phrases } from "../columns/phrases.ts";
import { headerWords } from "../columns/spelling.ts";
import type { Study } from "../columns/study.ts";
import type { Party } from "../parties/parties.ts";
import { LICENCES } from "../words/values.ts";
import { partyCalled } from "./other-parties.ts";

export const DEALS = ["Payment", "Contract", "License"] as const;

const licences = new Phrases({ licence: LICENCES });

export function dealKind(
  study: Study,
  parties: Party[],
  amount: Column | undefined,
): (typeof DEALS)[number] | undefined {
  const side = (...subjects: Subject[]): Party | undefined => partyCalled(parties, subjects);
  // A fine is no payment to whom it names, and a list of debarred suppliers is no list of their contracts.
  const isPenal = [study.title, ...parties.map(({ group }) => group)].some((text) =>
    subjectsIn(text).includes("sanction"),
  );
  if (isPenal || parties.some(({ group }) => isEitherSide(group))) return undefined;
  const singular = study.title.replace(/e?s\b/gi, "");
  const isLicensed = [study.title, singular].some((text) => licences.within(headerWords(text)).length > 0);
  if (isLicensed && side("entity", "company", "supplier")?.isGuessed !== true && side("entity", "company", "supplier"))
    return "License";
  if (isContract(study, side, amount)) return "Contract";
  // A gift may have no price.
  const hasTaker = side("beneficiary")?.isLoose === false || side("host") || study.bare("political").length > 0;
  return amount || (side("payer")?.isLoose === false && hasTaker && study.mentions("payment")) ? "Payment" : undefined;
}

function isContract(
  study: Study,
  side: (...subjects: Subject[]) => Party | undefined,
  amount: Column | undefined,
): boolean {
  const titled = subjectsIn(study.title);
  // A grant is awarded too.
  const isPriced = !!amount && subjectsIn(amount.name).includes("contract") && !/award/i.test(amount.name);
  const isPaid =
    (titled[0] === "payment" && !titled.includes("contract")) ||
    study.known.some(
      ({ subject, field, column }) =>
        subject === "payment" && (field === "date" || (field === "amount" && (column === amount || !isPriced))),
    );
  const isProcured =
    study.mentions("contract") ||
    study.bare("procedure", "cpvCode").length > 0 ||
    (side("buyer") && study.bare("object").length > 0);
  const hasTitle =
    study.bare("title", "object", "description").length > 0 ||
    study.known.some(({ subject }) => subject === "contract");
  const hasSides =
    side("buyer", "supplier") ||
    (side("beneficiary") && isPriced) ||
    (side("publicBody") && (side("company") || amount)) ||
    (amount &&
      (titled.includes("contract") ||
        study.known.some(({ subject, field }) => subject === "contract" && field === "object")));
  return !!(hasSides && !isPaid && isProcured && (amount || hasTitle));
}
