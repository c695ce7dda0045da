import { seeded } from "@ftm-crawl/testing/random";
import { expect, test } from "vitest";
import { readTable, type TableRequest } from "../../../test/support/tables.ts";

const read = (document: unknown, request: TableRequest) => readTable("a.json", JSON.stringify(document), request);
const APART = { path: "data", header_path: "fields" };

test("rows keep their meaning in any order of columns, with the header before, after or among them", async () => {
  const random = seeded(3);
  const records = Array.from({ length: 2500 }, (_, at) => ({ id: `${at}`, name: `Firm ${at}`, town: `T${at % 7}` }));
  for (let round = 0; round < 3; round++) {
    const names = (["id", "name", "town"] as const).toSorted(() => random.int(3) - 1);
    const data = records.map((record) => names.map((name) => record[name]));
    const fields = round === 0 ? names : names.map((id) => ({ id, type: "text" }));
    expect((await read(round === 1 ? { data, fields } : { fields, data }, APART)).records).toEqual(records);
    expect((await read([names, ...data], { header: true })).records).toEqual(records);
  }
});

test("cells are text, and Socrata's own columns are left out", async () => {
  const fields = [{ name: "position", dataTypeName: "meta_data" }, "a", "b", "c", "d", null];
  const text = `{"fields":${JSON.stringify(fields)},"data":[[0,12345678901234567890,true,["x",null,2],{"k":1}," - "]]}`;
  expect((await readTable("a.json", text, { ...APART, null_values: ["-"] })).records).toEqual([
    { a: "12345678901234567890", b: "true", c: "x; 2", d: '{"k":1}', "Unnamed: 4": null },
  ]);
});

test("a short row is reported under a header that stands apart, and is usual in a sheet", async () => {
  expect((await read({ fields: ["id", "name"], data: [[1]] }, APART)).notices).toEqual(["SHORT_ROW@1"]);
  expect((await read([["id", "name"], [1, "A"], [2]], { header: true })).notices).toEqual([]);
});

test.each([
  [{ fields: ["id"], data: [[1, "A"]] }, "TOO_MANY_CELLS"],
  [{ fields: ["id"], data: [{ id: 1 }] }, "WRONG_FORMAT"],
  [{ fields: ["number"], data: [[1]] }, "MISSING_COLUMN"],
  [{ columns: ["id"], data: [[1]] }, "PATH_NOT_FOUND"],
  [{ fields: [{ type: "text" }], data: [[1]] }, "PATH_NOT_FOUND"],
])("%j stops the run", async (document, code) => {
  await expect(read(document, { ...APART, columns: ["id"] })).rejects.toMatchObject({ code });
});

test("header leaves a list of objects as it is", async () => {
  expect((await read([{ a: { b: 1 } }], { header: false })).records).toEqual([{ a: { b: 1 } }]);
});

test("key_field keeps the keys, and overwrites nothing", async () => {
  const request = { path: "*", key_field: "id" };
  expect((await read({ 'a"1': { n: 1 }, b: {} }, request)).records).toEqual([{ id: 'a"1', n: 1 }, { id: "b" }]);
  await expect(read({ a: { id: 1 } }, request)).rejects.toMatchObject({ code: "REPEATED_KEY" });
});
