/** A row that records a payment or a contract between two parties. */

import { getSchema, type Schema } from "@ftm-crawl/model";
import { isDeal } from "../columns/headers.ts";
import type { Study } from "../columns/study.ts";
import type { Party } from "../parties/parties.ts";
import { partyQuery } from "../parties/party-entity.ts";
import type { ProposedEntity, Query } from "../proposal.ts";
import { RuleMaker } from "../rules.ts";
import { amountOf } from "./amount.ts";
import { asideQueries } from "./asides.ts";
import { addAnyDate, dealKey, ownColumns, shareOutColumns } from "./deal-columns.ts";
import { DEALS, dealKind } from "./deal-kind.ts";
import { sidesOf } from "./sides.ts";

/** A party that fewer rows name is an aside, such as the shop from which a gift in kind came. */
const LEAST_NAMED = 0.2;

export function dealQueries(study: Study, all: Party[], given: Schema | undefined): Query[] | undefined {
  const parties = all.filter(
    ({ names, reference }) => reference || names.some(({ filled }) => filled >= study.survey.count * LEAST_NAMED),
  );
  const amount = amountOf(study);
  const kind = given ? DEALS.find((name) => name === given.name) : dealKind(study, parties, amount?.column);
  if (!kind) return undefined;
  const isContract = kind !== "Payment";

  const sides = sidesOf(study, parties, amount?.column, isContract);
  const [payer, paid] = sides ?? [];
  if (!sides && !given) return undefined;

  // Beside "Name", "ID" is the deal's, unless it turns out to recur with the name.
  for (const party of [payer, paid])
    if (party && !party.group)
      party.known = party.known.filter(({ group, field }) => group || !/^(?:id|number)$/.test(field));
  shareOutColumns(study, [payer, paid]);
  const names = isContract ? ["buyer", "supplier"] : ["payer", "beneficiary"];
  const [from, to] = [payer, paid].map(
    (party, at) => party && partyQuery(study, party, names[at] as string, { isDealing: true }),
  );
  const queries = [from, to].filter((query) => query !== undefined);
  const schema = getSchema(kind);
  const own = ownColumns(study, isContract ? ["contract"] : ["payment", "contract"], [payer, paid]);
  const maker = new RuleMaker(study, [schema]);
  if (isContract) maker.addFirst("title", own, ["title", "object", "name", "description", "label"]);
  maker.addKnown([...(amount ? [amount] : []), ...own]);
  // As "Project title".
  const about = study.known.filter(
    ({ subject, column }) => (!subject || isDeal(subject)) && column.filled * 2 > study.survey.count,
  );
  if (isContract || !maker.ruleFor("description"))
    maker.addFirst(isContract ? "title" : "purpose", about, ["object", "purpose", "title", "description"]);
  if (kind === "License") maker.addFirst("title", about, ["name", "type"]);
  addAnyDate(study, maker, isContract ? "contractDate" : "date");
  maker.addSpelt(study.survey.columns, given !== undefined);
  const key = dealKey(study, own, maker.rules, queries);
  const link = (property: string, query: Query | undefined): Record<string, ProposedEntity> =>
    query?.entities[0] ? { [property]: query.entities[0] } : {};
  const asides = asideQueries(
    study,
    parties,
    new Map([
      [payer, from],
      [paid, to],
    ]),
  );
  const deal = { ...key, schema, rules: maker.rules, required: [] };
  if (!isContract) {
    return [
      ...queries,
      {
        entities: [
          {
            ...deal,
            name: "payment",
            scope: `${study.name}-payment`,
            links: { ...link("payer", from), ...link("beneficiary", to) },
          },
        ],
      },
      ...asides,
    ];
  }
  const contract = { ...deal, name: "contract", scope: `${study.name}-contract`, links: link("authority", from) };
  const rules = new RuleMaker(study, [getSchema("ContractAward")]).addKnown(
    own.filter(({ field }) => field === "cpvCode"),
  ).rules;
  const award = {
    name: "award",
    schema: getSchema("ContractAward"),
    scope: `${study.name}-award`,
    keys: key.keys,
    rules,
    links: { contract, ...link("supplier", to) },
    required: ["supplier"],
  };
  return [...queries, { entities: to ? [contract, award] : [contract] }, ...asides];
}
