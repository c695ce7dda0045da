/** The Open Contracting Data Standard. */
import { getSchema } from "@ftm-crawl/model";
import type { Column } from "../columns/column.ts";
import { nameShares } from "../columns/name-shares.ts";
import type { Study } from "../columns/study.ts";
import { guessedKinds, withoutPeople } from "../parties/guess.ts";
import type { Kinds, ProposedEntity, Query } from "../proposal.ts";
import { Paths } from "./paths.ts";

/** The standard calls every party an organisation, but a sole trader is a person. One may also be the buyer. */
function kindsOf(names: Column): Kinds {
  const schema = getSchema("LegalEntity");
  const kinds = guessedKinds(names, schema, true) ?? { schema };
  return withoutPeople(nameShares(names).maybePerson === 0 ? { ...kinds, schema: getSchema("Organization") } : kinds);
}

export function ocdsQueries(study: Study): Query[] | undefined {
  const prefix = ["compiledRelease.", ""].find((start) => new Paths(study, start).column("ocid"));
  if (prefix === undefined) return undefined;
  const paths = new Paths(study, prefix);
  // A party's id may hold only within one contracting process, so the name is part of its key.
  const party = (name: string, at: string): ProposedEntity[] =>
    paths
      .entity(
        name,
        "Organization",
        "party",
        [`${at}.id|${at}.identifier.id`, `${at}.name`],
        {
          name: `${at}.name`,
          registrationNumber: `${at}.identifier.id`,
          country: `${at}.address.countryName`,
          address: `${at}.address.streetAddress`,
        },
        {},
        ["name"],
      )
      .map((entity) => (name === "buyer" ? entity : { ...entity, ...kindsOf(entity.keys.at(-1) as Column) }));
  const buyers = party("buyer", paths.column("buyer.name") ? "buyer" : "tender.procuringEntity");
  const tender = {
    title: "tender.title|awards.title|tender.description|planning.budget.project",
    description: "tender.description",
    procedure: "tender.procurementMethod",
    procedureNumber: "ocid",
  };
  const contracts = paths.entity("contract", "Contract", "contract", ["ocid"], tender, { authority: buyers[0] });
  const suppliers = party("supplier", "awards.suppliers");
  const terms = {
    amount: "awards.value.amount",
    currency: "awards.value.currency",
    date: "awards.date",
    status: "awards.status",
  };
  // One award for all its suppliers, so that its amount counts once.
  const awards = paths.column("awards.id")
    ? paths.entity("award", "ContractAward", "award", ["ocid", "awards.id"], terms, {
        contract: contracts[0],
        supplier: suppliers[0],
      })
    : [];
  return [
    { entities: [...buyers, ...contracts] },
    { each: { path: `${prefix}parties` }, entities: party("party", "parties") },
    { each: { path: `${prefix}${suppliers[0] ? "awards.suppliers" : "awards"}` }, entities: [...suppliers, ...awards] },
  ];
}
