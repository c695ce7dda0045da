import { expect, test } from "vitest";
import { schemaOfName } from "./kind.ts";

test.each([
  ["Tidewell Ltd", "Company"],
  ["Maria Vega Nets GmbH", "Company"],
  ["PT. Brumal Jaya", "Company"],
  ["株式会社北浦", "Company"],
  ["Ministry of Trade Union Affairs", "PublicBody"],
  ["Bank of Orlan County", "Organization"],
  ["Peter Brandt Foundation", "Organization"],
  ["Quintex Logistics", "Organization"],
  ["BRANDT, Peter", "Person"],
  ["E.A. Zorbal", "Person"],
  ["Senator Quin Zorbal", "Person"],
  ["Helen Church", "Person"],
  ["João de Sá", "Person"],
  ["김도린", "Person"],
  ["Quin Zorbal", "LegalEntity"],
  ["Zorbal", undefined],
  ["", undefined],
])("%j shows %s", (name, schema) => {
  expect(schemaOfName(name)).toBe(schema);
});
