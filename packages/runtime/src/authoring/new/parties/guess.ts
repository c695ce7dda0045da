/** Where a column mixes people and organisations and no other tells them apart, each name decides its own schema. */
import { getSchema, type Schema, type SchemaName } from "@ftm-crawl/model";
import type { Column } from "../columns/column.ts";
import { type NameShares, nameShares } from "../columns/name-shares.ts";
import type { Choice, Kinds } from "../proposal.ts";

/** With fewer, a name such as "Paul Hastings" is as likely to be a firm's. */
const ENOUGH_PEOPLE = 0.15;

/** `schema` is what the column gives as a whole. `mayMix`: its role is one that people and organisations share. */
export function guessedKinds(
  column: Column,
  schema: Schema,
  mayMix: boolean,
  shares: NameShares = nameShares(column),
): Kinds | undefined {
  const { person, maybePerson, body, company } = shares;
  const guess = (fallback: SchemaName, people?: SchemaName): Kinds => {
    const pairs: [string, SchemaName | undefined][] = [
      ["Person", people],
      ["Company", "Company"],
      ["PublicBody", "Organization"],
      ["Organization", "Organization"],
      ["LegalEntity", people === "LegalEntity" ? people : undefined],
    ];
    const map = new Map(pairs.flatMap(([shown, name]) => (name ? [[shown, getSchema(name)]] : [])));
    return { schema: getSchema(fallback), guess: { column, map } };
  };
  if (schema.name === "LegalEntity")
    return person >= ENOUGH_PEOPLE ? guess("LegalEntity", "Person") : body > 0 ? guess("LegalEntity") : undefined;
  // Where legal forms are written out, a name like a person's that has none is likely to be one.
  const hasPeople = person >= 0.1 || (person > 0 && maybePerson >= 0.2);
  if (schema.isA("Organization") && company >= 0.4 && hasPeople)
    return guess("LegalEntity", person >= 0.1 && mayMix ? "Person" : undefined);
  if (!mayMix) return undefined;
  if (schema.isA("Organization")) {
    const mayHavePeople = person > 0 || (maybePerson > 0 && company >= 0.3);
    if (mayHavePeople) return guess("Organization", "LegalEntity");
    return schema.isA("Company") && body > company ? guess("Organization") : undefined;
  }
  return schema.isA("Person") && (company > 0 || body > 0.02) ? guess("Person") : undefined;
}

/** For parties whose names vary, or whom a link may show to be organisations: no guess then clashes with another. */
export function withoutPeople<Some extends Kinds>(kinds: Some): Some {
  if (!kinds.guess) return kinds;
  const map: Choice["map"] = new Map([...kinds.guess.map].filter(([, schema]) => !schema.isA("Person")));
  const schema = kinds.schema.isA("Person") ? getSchema("LegalEntity") : kinds.schema;
  return { ...kinds, schema, guess: { ...kinds.guess, map } };
}
