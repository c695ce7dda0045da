import { expect, test, vi } from "vitest";
import {
  allSchemata,
  Entity,
  getSchema,
  type SchemaName,
  signEntity,
  signId,
  statementsOf,
  type ValueEnvironment,
  type ValueIssue,
} from "./index.ts";
import { compileLookups } from "./values/lookups.ts";

function watched<S extends SchemaName>(schema: S, settings: Partial<ValueEnvironment> = {}) {
  const issues: ValueIssue[] = [];
  return { issues, entity: new Entity(schema, "e-1", { ...settings, report: (issue) => issues.push(issue) }) };
}

test("all schemata resolve their inherited properties", () => {
  expect(allSchemata()).toHaveLength(69);
  expect(getSchema("Company").property("name").qname).toBe("Thing:name");
  expect(getSchema("Company").isA("Asset")).toBe(true);
});

test("a wrong name throws with the nearest one", () => {
  const suggests = (name: string) => expect.objectContaining({ hint: `Did you mean "${name}"?` });
  expect(() => new Entity("Persno" as "Person")).toThrow(suggests("Person"));
  expect(() => new Entity("Person").add("birth_date" as "birthDate", null)).toThrow(suggests("birthDate"));
  expect(() => new Entity("Person").add("ownershipOwner" as "name", "a")).toThrow(/reverse side/);
  expect(new Entity("Person").add("imoNumber", "1", { quiet: true }).slots).toEqual([]);
});

test("add takes lists, numbers, dates and entities, and keeps the order", () => {
  const { entity, issues } = watched("Payment");
  entity.add("purpose", ["b", [null, " a ", "b"], new Set([1.125, 1e-7, false])]);
  entity.add("date", new Date("2020-01-05T10:00:00Z")).add("payer", new Entity("Person", "p-1"));
  expect(entity.get("purpose")).toEqual(["b", "a", "1.125", "0.0000001", "false"]);
  expect([entity.first("date"), entity.first("payer")]).toEqual(["2020-01-05T10:00:00", "p-1"]);
  expect(issues).toEqual([]);
});

test("a reference needs an id other than the entity's own", () => {
  const { entity } = watched("Company");
  expect(() => entity.add("parent", new Entity("Company"))).toThrow(/has no id/);
  expect(() => entity.add("parent", entity)).toThrow(/itself/);
});

test("every dropped value is reported", () => {
  const { entity, issues } = watched("Person");
  entity.add("birthDate", ["soon", "n/a"]).add("name", { id: 7, first: "Ada" }).add("wikidataId", "42");
  expect(entity.slots).toEqual([]);
  expect(issues.map(({ kind, property, value }) => [kind, property, value])).toEqual([
    ["rejected", "birthDate", "soon"],
    ["placeholder", "birthDate", "n/a"],
    ["rejected", "name", "{ id: 7, first: 'Ada' }"],
    ["rejected", "wikidataId", "42"],
  ]);
});

test("without an environment, a rejected value is a process warning", () => {
  const warning = vi.spyOn(process, "emitWarning").mockImplementation(() => {});
  new Entity("Person").add("birthDate", "soon");
  expect(warning).toHaveBeenCalledWith(expect.stringContaining('"soon"'), { code: "REJECTED_VALUE" });
  warning.mockRestore();
});

test("a type's lookup replaces, drops or moves a value before cleaning", () => {
  const lookups = compileLookups({
    "type.date": {
      options: [
        { match: "spring 90", value: "1990-04" },
        { match: "never", value: null },
      ],
    },
    "type.name": { options: [{ match: "Boss", value: "Boss", prop: "weakAlias" }] },
  });
  const { entity, issues } = watched("Person", { lookups });
  entity.add("birthDate", ["spring 90", "never"], { format: "%d.%m.%Y" }).add("name", "Boss");
  expect(entity.toJSON().properties).toEqual({ birthDate: ["1990-04"], weakAlias: ["Boss"] });
  expect(issues).toEqual([]);
});

test("set, remove and pop also forget languages and originals", () => {
  const { entity } = watched("Person");
  entity.add("name", "Ada", { lang: "de" }).add("country", "France", { lang: "de" }).add("alias", ["A", "B"]);
  expect(entity.notes).toEqual([
    ["name", "Ada", "deu", null],
    ["country", "fr", null, "France"],
  ]);
  entity.set("name", "Bea").remove("country", "fr");
  expect(entity.pop("alias")).toEqual(["A", "B"]);
  expect([entity.has("country"), entity.notes, entity.toJSON().properties]).toEqual([false, [], { name: ["Bea"] }]);
});

test("values stay distinct in a very long list", () => {
  const names = Array.from({ length: 100_000 }, (_, index) => `Name ${index}`);
  const entity = new Entity("Person").add("alias", names).add("alias", names);
  expect(entity.remove("alias", "Name 7").add("alias", "Name 7").get("alias")).toHaveLength(names.length);
});

test("merge narrows the schema, and refuses unrelated ones", () => {
  const general = new Entity("LegalEntity", "a").add("name", "Ada", { origin: "one" });
  general.merge(new Entity("Person", "a").add("name", ["Ada", "A. Quill"], { origin: "two" }));
  const json = {
    id: "a",
    caption: "A. Quill",
    schema: "Person",
    properties: { name: ["A. Quill", "Ada"] },
    origin: ["one", "two"],
  };
  expect(general.toJSON()).toEqual(json);
  expect(Entity.fromJSON(json).toJSON()).toEqual(json);
  expect(() => general.merge(new Entity("Company", "a"))).toThrow(/Company a into the Person a/);
});

test("the caption prefers Latin script and mixed case, in any order", () => {
  const names = ["ADA QUILL", "Ада Квилл", "Quill, Ada", "ada quill"];
  for (const order of [names, names.toReversed()])
    expect(new Entity("Person").add("name", order).caption).toBe("Quill, Ada");
  expect(new Entity("Person").caption).toBe("Person");
});

test("signing covers the id and the references", () => {
  const signed = signEntity(new Entity("Ownership", "o").add("owner", "p").add("role", "p"), "ds");
  expect([signed.id, signed.first("owner"), signed.first("role")]).toEqual([signId("o", "ds"), signId("p", "ds"), "p"]);
});

test("statements hold one row per value and language, then a checksum", () => {
  const entity = new Entity("Person", "p-1").add("name", "Jane");
  expect(statementsOf(entity, "ds")).toMatchObject([
    { prop: "name", id: "c93fe73213b23f196e6544309aa53b888c15e767" },
    { prop: "id", value: "6376e94b4b8a351c3774e1c33d752ac27a0d80c9" },
  ]);
  for (const lang of ["eng", "deu", "eng"]) entity.add("alias", "J", { lang });
  expect(statementsOf(entity, "ds").map(({ lang }) => lang)).toEqual([null, "eng", "deu", null]);
});
