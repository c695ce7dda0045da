import { createHash } from "node:crypto";
import { describe, expect, test } from "vitest";
import { compileQueries, type Entity, keyShapesClash, type MappingOptions, signId, type ValueIssue } from "../index.ts";

type Row = Record<string, unknown>;

const sha1 = (text: string): string => createHash("sha1").update(text).digest("hex");
const person = (properties: Row, rest: Row = { key: "id" }) => ({
  entities: { person: { schema: "Person", ...rest, properties } },
});

function run(queries: unknown[], rows: Row[], options: Partial<MappingOptions> = {}) {
  const issues: ValueIssue[] = [];
  const entities: Entity[] = [];
  const mapping = compileQueries(queries, {
    environment: { report: (issue) => issues.push(issue) },
    accessor: (column) => (row) => (row as Row)[column] ?? null,
    ...options,
  });
  for (const row of rows) mapping.map(row, (entity) => entities.push(entity));
  const clash = keyShapesClash(entities.map((entity) => entity.keyShape));
  return { entities, issues, clash, columns: mapping.columns, ids: entities.map((entity) => entity.id) };
}

describe("property rules", () => {
  const row = { id: "1", first: "Ada", last: "Quill", tags: "a; b;", list: ["x", null, 2.5] };

  test.each([
    [{ literal: "L", columns: ["first", "none", "list"] }, ["L", "Ada", "x", "2.5"]],
    [{ columns: ["first", "none", "last"], join: " " }, ["Ada Quill"]],
    [{ column: "list", join: "" }, ["x2.5"]],
    [{ column: "tags", split: ";" }, ["a", "b"]],
    [{ template: "{{last}} {{none}}({{list}})", column: "first" }, ["Quill (x, 2.5)"]],
    [{ column: "none", join: " " }, []],
  ])("%j", (rule, values) => {
    expect(run([person({ alias: rule })], [row]).entities[0]?.get("alias")).toEqual(values);
  });

  test.each([
    [{ columns: ["first", "gap", "last"], join: " " }, ["Ada Na"]],
    [{ template: "{{gap}}, {{first}} ({{dash}})" }, ["Ada"]],
    [{ columns: ["gap", "dash"], join: " " }, []],
  ])("a placeholder is no part of a name: %j", (rule, values) => {
    const { entities, issues } = run([person({ name: rule })], [{ ...row, gap: "N/A", dash: "-", last: "Na" }]);
    expect(entities[0]?.get("name")).toEqual(values);
    expect(issues[0]).toMatchObject({ code: "PLACEHOLDER", column: "gap", value: "N/A" });
  });

  test("an identifier that is written as a formula is its text", () => {
    const { entities } = run([person({ idNumber: { column: "n" } })], [{ id: "1", n: '="00123"' }]);
    expect(entities[0]?.get("idNumber")).toEqual(["00123"]);
  });

  test("countries are read before phones", () => {
    const { entities } = run([person({ phone: { literal: "030 901820" }, country: { literal: "de" } })], [row]);
    expect(entities[0]?.get("phone")).toEqual(["+4930901820"]);
  });

  test("a rejected or ambiguous value names its column", () => {
    const query = person({ birthDate: { columns: ["a", "b"] } });
    expect(run([query], [{ id: 1, a: "2001", b: "soon" }]).issues).toMatchObject([{ column: "b", value: "soon" }]);
    expect(() => run([query], [{ id: 1, b: "03/04/2021" }])).toThrow(/^column "b": /);
  });

  test("a skipped entity is reported only when a cell is lost", () => {
    const query = person({ name: { column: "name", required: "yes" } });
    const { entities, issues } = run([query], [{}, { name: "Ada" }, { id: "7" }]);
    expect(entities).toEqual([]);
    expect(issues).toMatchObject([
      { kind: "skipped", column: "id", value: "name: Ada" },
      { kind: "skipped", column: "name", value: "id: 7" },
    ]);
  });
});

test("filters compare as text, and null is an empty cell", () => {
  const query = { ...person({}, { id_column: "id" }), filters: { kind: [1, null] }, filters_not: { tags: "old" } };
  const rows = [{ id: "a", kind: "1" }, { id: "b" }, { id: "c", kind: "2" }, { id: "d", kind: 1, tags: ["x", "old"] }];
  expect(run([query], rows)).toMatchObject({ ids: ["a", "b"], columns: ["id", "kind", "tags"], issues: [] });
});

describe("ids", () => {
  const swapped = [
    { a: "1", b: "2" },
    { a: "2", b: "1" },
  ];
  const keyed = (rest: Row = {}) => person({}, { keys: ["a", "b"], key_literal: "p", ...rest });

  test("sorted keys collide, and their shapes tell", () => {
    expect(run([keyed()], swapped, { keyPrefix: "ds" })).toMatchObject({
      ids: [sha1("dsp12"), sha1("dsp12")],
      clash: [0, 1],
    });
    expect(
      run(
        [keyed()],
        [
          { a: "1", b: "23" },
          { a: "12", b: "3" },
        ],
      ).clash,
    ).toEqual([0, 1]);
  });

  test("order counts only within one mapped entity", () => {
    expect(run([keyed(), keyed({ keys: ["b", "a"] })], [{ a: "1", b: "2" }]).clash).toBeNull();
  });

  test("key_order allows the merge, or keeps the rows apart", () => {
    expect(run([keyed()], swapped, { keyOrder: "any" }).clash).toBeNull();
    const { ids } = run([keyed({ key_order: "strict" })], swapped, { keyOrder: "any" });
    expect(ids).toEqual([sha1('[null,"p","1","2"]'), sha1('[null,"p","2","1"]')]);
  });

  test("an id column must hold ids that survive signing", () => {
    const query = person({}, { id_column: "id" });
    expect(() => run([query], [{ id: "a_b" }])).toThrow(/column "id"/);
    expect(run([query], [{ id: "a.1" }, { id: "a.2" }], { signWith: "ds" }).clash).toEqual([0, 1]);
  });
});

test("key_fold gives one id to keys that differ in letter case or spacing, and to no others", () => {
  const rows = [{ name: "Ada Quill" }, { name: "ADA  quill" }, { name: "AdaQuill" }];
  const idsWith = (key_fold: boolean) => run([person({}, { key: "name", key_order: "strict", key_fold })], rows).ids;
  const [first, second, third] = idsWith(true);
  expect([first === second, first === third, new Set(idsWith(false)).size]).toEqual([true, false, 3]);
});

describe("a guessed schema", () => {
  const guessing = (schema: Row) => [{ entities: { party: { schema: { column: "name", ...schema }, key: "name" } } }];
  // Each name here is the schema that it shows.
  const options = { schemaOfName: (name: string) => (name === "?" ? undefined : name) };
  const rows = ["Person", "Company", "PublicBody", "?"].map((name) => ({ name }));

  test.each([
    [["Person", "Company"], "LegalEntity", "Person Company LegalEntity LegalEntity"],
    [["LegalEntity", "Organization", "Company"], "Organization", "LegalEntity Company Organization Organization"],
  ])("is the narrowest of %j that fits, or else %s", (guess, fallback, expected) => {
    const { entities } = run(guessing({ guess, default: fallback }), rows, options);
    expect(entities.map(({ schema }) => schema.name).join(" ")).toBe(expected);
  });

  test("decides the rows that a type column leaves open", () => {
    const guess = { column: "name", guess: ["Company"], default: "LegalEntity" };
    const typed = [{ name: "Company", type: "P" }, { name: "Company" }, { name: "?", type: "X" }];
    const { entities } = run(guessing({ column: "type", map: { P: "Person" }, default: guess }), typed, options);
    expect(entities.map(({ schema }) => schema.name)).toEqual(["Person", "Company", "LegalEntity"]);
  });

  test.each([
    [{ guess: ["Person"] }, "needs a default"],
    [{ guess: ["Person"], default: "LegalEntity", map: { a: "Person" } }, "takes no map"],
    [{ guess: ["Vessel"], default: "LegalEntity" }, "cannot show that it is a Vessel"],
  ])("%j is refused", (schema, message) => {
    expect(() => run(guessing(schema), [], options)).toThrow(message);
  });
});

describe("references", () => {
  const ownership = {
    schema: "Ownership",
    id_column: "link",
    properties: { owner: { entity: "person" }, asset: { column: "asset" } },
  };

  test("reach earlier queries, copy names and are signed", () => {
    const queries = [person({ name: { column: "name" } }, { id_column: "id" }), { entities: { ownership } }];
    const rows = [{ id: "p", name: "Ada", link: "o", asset: "c" }, { link: "lone" }];
    const { entities } = run(queries, rows, { signWith: "ds", proof: "doc" });
    expect(entities.map((entity) => entity.toJSON().properties)).toEqual([
      { name: ["Ada"], proof: ["doc"] },
      { asset: [signId("c", "ds")], namesMentioned: ["Ada"], owner: [signId("p", "ds")], proof: ["doc"] },
      { proof: ["doc"] },
    ]);
  });

  test("targets are built first", () => {
    const entities = { ownership, ...person({}, { id_column: "id" }).entities };
    expect(run([{ entities }], [{ id: "p", link: "o" }]).ids).toEqual(["p", "o"]);
  });

  test("one to the entity itself is dropped and reported", () => {
    const { entities, issues } = run([person({ parent: { column: "id" } }, { id_column: "id" })], [{ id: "p" }]);
    expect([entities[0]?.slots, issues]).toMatchObject([[], [{ code: "SELF_REFERENCE" }]]);
  });
});

test.each([
  [{ entites: {} }, "entites", /"entities"/],
  [person({}, { schema: "Persn", key: "id" }), "entities.person.schema", /"Person"/],
  [person({}, {}), "entities.person", /keys/],
  [person({}, { key: "id", key_order: "strikt" }), "entities.person.key_order", /"strict"/],
  [person({ nmae: { column: "a" } }), "entities.person.properties.nmae", /"name"/],
  [person({ name: { colum: "a" } }), "entities.person.properties.name.colum", /"column"/],
  [person({ name: "a" }), "entities.person.properties.name", /column: a/],
  [person({ idNumber: { column: "a", format: "ibam" } }), "entities.person.properties.idNumber.format", /"iban"/],
  [person({ birthDate: { column: "a", format: "DD.MM" } }), "entities.person.properties.birthDate.format", /%d/],
  [person({ parent: { entity: "persn" } }), "entities.person.properties.parent.entity", /"person"/],
  [person({ parent: { entity: "person" } }), "entities.person", /second time/],
  [person({ ownershipOwner: { column: "a" } }), "entities.person.properties.ownershipOwner", /"owner"/],
])("a fault has a place and a hint: %j", (query, path, hint) => {
  expect(() => run([person({}), query], [])).toThrow(
    expect.objectContaining({ name: "MappingError", path: [1, ...path.split(".")], hint: expect.stringMatching(hint) }),
  );
});

test("a filter finds a word in any letter case, and a code only as it is", () => {
  const rows = ["Withheld", "WITHHELD", "ab3X", "M", "open"].map((id) => ({ id }));
  const { ids } = run([{ ...person({}), filters_not: { id: ["withheld", "aB3x", "m"] } }], rows);
  expect(ids).toEqual(["ab3X", "M", "open"].map(sha1));
});

test("a key such as 1.0 keeps its id and is reported, unless it may be an amount", () => {
  const row = { company_id: "12.0", amount: "100.0" };
  const { ids, issues } = run([person({}, { keys: ["company_id", "amount"] })], [row]);
  expect(ids).toEqual([sha1("100.012.0")]);
  expect(issues).toMatchObject([{ code: "DECIMAL_KEY", column: "company_id", value: "12.0" }]);
});

test("a key that says there is none is weak", () => {
  const shapeOf = (id: string) => run([person({})], [{ id }]).entities[0]?.keyShape;
  for (const id of ["keine", "none given", "sin número", "no id"]) expect(shapeOf(id)).toContain("~p");
  for (const id of ["No 12", "Nordwind", "Sin"]) expect(shapeOf(id)).not.toContain("~");
});
