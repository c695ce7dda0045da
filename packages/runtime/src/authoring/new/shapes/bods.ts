/** The Beneficial Ownership Data Standard, in its versions before and since 0.4. */
import { getSchema, type SchemaName } from "@ftm-crawl/model";
import { type Column, hashText } from "../columns/column.ts";
import type { Study } from "../columns/study.ts";
import type { Filters, ProposedEntity, Query } from "../proposal.ts";
import { Paths } from "./paths.ts";

const OWNING = [
  "shareholding",
  "rightsToSurplusAssetsOnDissolution",
  "rightsToProfitOrIncome",
  "rights-to-surplus-assets-on-dissolution",
  "rights-to-profit-or-income",
];
const DIRECTING = ["boardMember", "boardChair", "seniorManagingOfficial", "senior-managing-official"];

export function bodsQueries(study: Study): Query[] | undefined {
  const prefix = study.survey.fields.has("recordDetails") ? "recordDetails." : "";
  const paths = new Paths(study, prefix);
  const id = "/recordId|/statementID";
  const type = paths.column("/recordType|/statementType");
  if (!type || !paths.column(id)) return undefined;
  const ofType = (...values: string[]): Filters => [[type, values.filter((value) => type.values.has(value))]];
  const people = paths.entity("person", "Person", "record", [id], {
    name: "names.fullName",
    birthDate: "birthDate",
    nationality: "nationalities.code",
  });
  const bodies = paths.entity("organization", "Organization", "record", [id], {
    name: "name",
    alias: "alternateNames",
    jurisdiction: "jurisdiction.code|incorporatedInJurisdiction.code",
    registrationNumber: "identifiers.id",
    incorporationDate: "foundingDate",
    dissolutionDate: "dissolutionDate",
    address: "addresses.address",
  });
  const subject = "subject.describedByEntityStatement|subject";
  const [kind, interest] = [paths.column("entityType.type|entityType"), paths.column("interests.type")];
  if (kind && bodies[0])
    bodies[0].choice = { column: kind, map: entityKinds(kind, paths.column(id), paths.column(subject), interest) };

  const unspecified = paths.column("interestedParty.reason");
  const holders = [
    "interestedParty.describedByPersonStatement",
    "interestedParty.describedByEntityStatement",
    ...(prefix ? ["interestedParty"] : []),
  ];
  const links = holders
    .filter((holder) => paths.column(holder) && paths.column(subject))
    .flatMap((holder, at) => {
      const query = (schema: SchemaName, end: SchemaName, name: string, values: string[] | undefined): Query[] => {
        const seen = values?.filter((value) => interest?.values.has(value));
        if (seen?.length === 0) return [];
        const [numbered, { source, target }] = [
          `${name}${at || ""}`,
          getSchema(schema).edge as { source: string; target: string },
        ];
        const [from] = paths.entity(`${numbered}Holder`, "LegalEntity", "record", [holder], {});
        const [to] = paths.entity(`${numbered}Subject`, end, "record", [subject], {});
        const terms = {
          role: "interests.type",
          startDate: "interests.startDate",
          endDate: "interests.endDate",
          ...(schema === "Ownership" && { percentage: "interests.share.exact" }),
        };
        const link = paths.entity(
          numbered,
          schema,
          name,
          [id, "interests.type"],
          terms,
          { [source]: from, [target]: to },
          [source, target],
        );
        const told = [...OWNING, ...DIRECTING].filter((value) => interest?.values.has(value));
        return [
          {
            each: interest && { path: `${prefix}interests` },
            filters: [
              ...ofType("relationship", "ownershipOrControlStatement"),
              ...(unspecified ? [[unspecified, [null]]] : []),
              ...(seen ? [[interest, seen]] : []),
            ] as Filters,
            filtersNot: interest && !seen && told.length > 0 ? [[interest, told]] : undefined,
            entities: [from, to, ...link] as ProposedEntity[],
          },
        ];
      };
      return [
        ...query("Ownership", "Company", "ownership", OWNING),
        ...query("Directorship", "Organization", "seat", DIRECTING),
        ...query("UnknownLink", "LegalEntity", "control", undefined),
      ];
    });
  const all = [
    { filters: ofType("person", "personStatement"), entities: people },
    { filters: ofType("entity", "entityStatement"), entities: bodies },
    ...links,
  ];
  return all.filter(({ filters }) => filters?.[0]?.[1].length);
}

/** The model lets nobody own a public body, so one that has a shareholder stays an Organization. */
function entityKinds(kind: Column, id?: Column, subject?: Column, interest?: Column) {
  const owning = new Set(OWNING.map(hashText));
  const owned = new Set(
    subject?.hashes.filter((_, record) => interest?.isList || owning.has(interest?.hashes[record] ?? 0)),
  );
  const isOwned = (value: string): boolean =>
    kind.hashes.some((hash, record) => hash === hashText(value) && owned.has(id?.hashes[record] ?? -1));
  const states = ["state", "stateBody"].filter((value) => kind.values.has(value) && !isOwned(value));
  return new Map([
    ["registeredEntity", getSchema("Company")],
    ...states.map((value) => [value, getSchema("PublicBody")] as const),
  ]);
}
