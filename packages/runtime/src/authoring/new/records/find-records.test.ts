import { join } from "node:path";
import { crawlOk, type PublishedEntity, parseLines } from "@ftm-crawl/testing/command";
import { tempFolder, writeFiles } from "@ftm-crawl/testing/folders";
import { serve } from "@ftm-crawl/testing/serve";
import { describe, expect, test } from "vitest";
import type { ReadOptions } from "../../../read/types.ts";
import { findRecords } from "./find-records.ts";

async function find(content: unknown, name = "a.json", read: ReadOptions = {}) {
  const path = join(tempFolder({ [name]: typeof content === "string" ? content : JSON.stringify(content) }), name);
  const found = await findRecords({ name: "a", file: { path, name }, narrow: () => new Set() }, read);
  return {
    reads: found.map(({ read }) => read),
    count: found.reduce((all, { survey }) => all + survey.count, 0),
    notices: found.flatMap(({ notices }) => notices).join("\n"),
  };
}

const names = ["id", "name"];
const rows = [
  [17, "Tidewell Ltd"],
  [24, "Marin AB"],
];
const [one, two] = rows.map(([id, name]) => ({ id, name }));
const fields = names.map((id) => ({ id }));
const lists = { officers: [{ name: "Peter Brandt" }], owners: [{ name: "Nets GmbH" }] };
const manyLists = Object.fromEntries([..."abcdefg"].map((key) => [`${key}s`, [{ [key]: 1 }]]));

test.each<[unknown, ReadOptions[], number]>([
  [{ fields: names, data: rows }, [{ path: "data", header_path: "fields" }], 2],
  [{ records: rows, fields }, [{ path: "records", header_path: "fields" }], 2],
  [
    { meta: { view: { grants: [{}], columns: fields } }, data: rows },
    [{ path: "data", header_path: "meta.view.columns" }],
    2,
  ],
  [{ tables: [{ columns: names, rows }] }, [{ path: "tables.0.rows", header_path: "tables.0.columns" }], 2],
  [{ range: "A1:B3", values: [names, ...rows] }, [{ path: "values", header: true }], 2],
  [[names, ...rows], [{ header: true }], 2],
  [rows, [{ header: false }], 2],
  [{ result: { fields, records: [one, two] } }, [{ path: "result.records" }], 2],
  [{ fields: names, data: rows, people: [one] }, [{ path: "data", header_path: "fields" }, { path: "people" }], 3],
  [{ columns: names, bounds: [[1, 2]], items: [one, two] }, [{}], 2],
  [{ bounds: [[1, 2]], items: [one, two] }, [{}], 2],

  [{ 0: one, 1: two }, [{ path: "*" }], 2],
  [{ 0: one }, [{ path: "*" }], 1],
  [{ meta: { count: 2 }, data: { 17: { ...one, ...lists }, 24: { ...two, ...lists } } }, [{ path: "data.*" }], 2],
  [{ C7: { name: "A" }, C9: { name: "B" } }, [{ path: "*", key_field: "id" }], 2],
  [{ "Tidewell Ltd": { town: "Orm" }, "Nets GmbH": { town: "Lund" } }, [{ path: "*", key_field: "name" }], 2],
  [{ items: [one, two], links: { self: { href: "a" }, last: { href: "b" } } }, [{}], 2],

  [{ name: "Tidewell", ...lists }, [{ path: "." }], 1],
  [{ version: 1, results: { company: { name: "Tidewell Ltd", ...lists } } }, [{ path: "results.company" }], 1],
  [{ name: "Tidewell", ...manyLists }, [{ path: "." }], 1],
  [{ page: 1, ...lists }, [{ path: "officers" }, { path: "owners" }], 2],
  [{ name: "Register of officers", ...lists }, [{ path: "officers" }, { path: "owners" }], 2],
  [{ name: "Tidewell Ltd", results: [one, two] }, [{}], 2],
])("the records of %j", async (document, reads, count) => {
  expect(await find(document)).toMatchObject({ count });
  expect((await find(document)).reads).toEqual(reads);
});

test("a path is completed, an XML document may be one record, and doubt is an error", async () => {
  expect((await find({ fields, a: rows, b: rows }, "a.json", { path: "b" })).reads).toEqual([
    { path: "b", header_path: "fields" },
  ]);
  const officers = "<officer><name>Peter Brandt</name></officer>".repeat(2);
  expect((await find(`<firm><name>Tidewell Ltd</name>${officers}</firm>`, "a.xml")).reads).toEqual([{ path: "." }]);
  expect((await find(`<firm>${officers}</firm>`, "a.xml")).reads).toEqual([{}]);
  for (const document of [manyLists, { name: { 0: "A", 1: "B" }, town: { 0: "Orm", 1: "Lund" } }])
    await expect(find(document)).rejects.toMatchObject({ code: "AMBIGUOUS_PATH" });
});

describe("the first row", () => {
  test.each([
    "PAOLA ZORZI\nMARCO BELLINI\nGIULIA FERRO",
    "Quintex,2021-03-04,\nZorbal,2020-01-02,x\nMarin,2019-05-06,y",
    "Quintex,Company\nZorbal,Person\nMarin,Company",
    "A-17,Quintex,-,-\nB-2,Zorbal,4,5\nC-300,Marin,6,7",
  ])("of %j is data", async (text) => {
    const notices = expect.stringContaining("header: false");
    expect(await find(text, "a.csv")).toMatchObject({ reads: [{ header: false }], count: 3, notices });
  });

  test.each([
    "Full Name\nMarco Bellini\nGiulia Ferro",
    "Jina,Umri\nZorbal,31\nMarin,45",
    "Nchi,2019,2020\nZorbal,1500,7\nMarin,2300,8",
    "V1,V2\nA17,Marco Bellini\nB2,Giulia Ferro",
    "Stand,2024-01-31\nname,birth date\nMarco Bellini,1970-01-02\nGiulia Ferro,1980-03-04",
    "0,1\n17,Marco Bellini\n2,Giulia Ferro",
    "jina,mji\nMarco Bellini,Orm\njina,mji\nGiulia Ferro,Lund",
  ])("of %j is a header", async (text) => {
    const { reads, count, notices } = await find(text, "a.csv");
    expect([reads, count]).toEqual([[{}], 2]);
    expect(notices).not.toContain("first row");
  });

  test("is a header below a title of two cells, though the values hold commas", async () => {
    const rows = [
      '"Updated";"06/07/2019"',
      '"Year";"Supplier";"Note";"Amount"',
      '"2019";"Nets GmbH";"Rope, paint";"66,02"',
    ];
    const { reads, count } = await find([...rows, '"2019";"Marin AB";"Oil, tar";"139,98"'].join("\n"), "a.csv");
    expect([reads, count]).toEqual([[{}], 2]);
  });

  test("may be data below a title, or leave a doubt", async () => {
    const titled = await find("Members\n\n17,Marco Bellini\n24,Giulia Ferro", "a.csv");
    expect([titled.reads, titled.count]).toEqual([[{ header: false, skip_rows: 1 }], 2]);
    expect((await find("Quintex\nZorbal\nMarin", "a.csv")).notices).toContain("--no-header");
  });
});

test.each([
  ["name,firm,town\nNA,Nets,NA\nOle,NA,Porthaven", ["NA"]],
  ["name,age,country\nA,NA,France\nB,31,NA", ["NA"]],
  ["name,born,state\nA,NA,NY\nB,1970-01-02,TX", ["NA"]],
  ["name,age,where\nA,NA,ZA\nB,31,NA", undefined],
  ["name,age,country\nA,NA,ZA\nB,31,BW", undefined],
  ["name,age,country\nA,NA,NA\nB,31,NA", undefined],
  ["last name,age\nNA,NA\nKIM,31", undefined],
  ["name,town\nA,NA\nB,Orm", undefined],
])("NA in %j", async (text, nullValues) => {
  expect((await find(text, "a.csv")).reads[0]?.null_values).toEqual(nullValues);
});

test("a long table's last row of sums is pointed out", async () => {
  const text = `name,sum\n${"Tidewell Ltd,10.50\n".repeat(200)}World,`;
  expect((await find(`${text}"2,100.00"`, "a.csv")).notices).toContain("sums the others");
  expect((await find(`${text}2200`, "a.csv")).notices).toBe("");
});

test("a paged table in JSON passes its fixtures, and survives a new order of columns", async () => {
  const page = (at: number) => ({ fields: names, data: [rows[at]], next: "/firms?after=1" });
  const reversed = (at: number) => ({ data: [rows[at]?.toReversed()], fields: names.toReversed() });
  await using server = await serve({
    "/firms": ({ query }) => ({
      body: JSON.stringify(query.has("after") ? reversed(1) : page(0)),
      headers: { "content-type": "application/json" },
    }),
  });
  const cwd = tempFolder({ "firms.json": JSON.stringify({ fields: names, data: rows }) });
  await Promise.all([
    crawlOk(["new", "paged", "--from", `${server.url}/firms`], { cwd }),
    crawlOk(["new", "handled", "--from", "firms.json", "--handler"], { cwd }),
  ]);
  writeFiles(cwd, {
    "firms.json": JSON.stringify({ fields: names.toReversed(), data: rows.map((row) => row.toReversed()) }),
  });
  await crawlOk(["test"], { cwd });
  for (const name of ["paged", "handled"]) {
    const entities: PublishedEntity[] = parseLines((await crawlOk([name, "-o", "-"], { cwd })).stdout);
    expect(entities.flatMap(({ properties }) => properties.name).sort()).toEqual(["Marin AB", "Tidewell Ltd"]);
  }
});
