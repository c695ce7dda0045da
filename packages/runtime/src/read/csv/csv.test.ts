import { type Random, seeded } from "@ftm-crawl/testing/random";
import { describe, expect, test } from "vitest";
import { readTable } from "../../../test/support/tables.ts";
import { LIMITS } from "../../limits.ts";
import type { Cell } from "../../records/row.ts";
import { sliceBatch } from "../batch.ts";
import type { CsvBatch, ReadOptions } from "../types.ts";
import { readCsv } from "./csv.ts";
import { cutRecords } from "./cut.ts";
import { parseCsvBatch, parseFields } from "./parse.ts";

const PEOPLE = [
  { id: "007", name: "Mira Voss", share: "1,5" },
  { id: "7", name: "Ode, Tam", share: "2,5" },
];
const PLAIN = 'id,name,share\n007,Mira Voss,"1,5"\n7,"Ode, Tam","2,5"\n';
const SEMICOLONS = "id;name;share\n007;Mira Voss;1,5\n7;Ode, Tam;2,5\n";

describe.each([undefined, ["id", "name"]])("with the columns %j", (columns) => {
  test.each(
    Object.entries({
      "a BOM": `\uFEFF${PLAIN}`,
      "Windows line ends": PLAIN.replaceAll("\n", "\r\n"),
      "old Mac line ends": PLAIN.replaceAll("\n", "\r"),
      "doubled returns": PLAIN.replaceAll("\n", "\r\r\n"),
      "no last line end": PLAIN.trimEnd(),
      "an end-of-file mark": `${PLAIN}\x1a`,
      "semicolons and decimal commas": SEMICOLONS,
      tabs: SEMICOLONS.replaceAll(";", "\t"),
      pipes: SEMICOLONS.replaceAll(";", "|"),
      "a sep line": `sep=^\r\n${SEMICOLONS.replaceAll(";", "^")}`,
      "a title with commas": `Owners, by share, 2024\n\n${SEMICOLONS}`,
      "padded notes": `Owners,,\nExported,2024-01-05,\n,,\n${PLAIN}`,
      "more notes than rows": `${"# a note\n".repeat(20)}${PLAIN}`,
      "empty rows": PLAIN.replaceAll("\n", '\n\n , ,\n"","",""\n'),
      "trailing delimiters": PLAIN.replaceAll("\n", ",\n"),
      "spaces around quotes": 'id, name, share\n007, Mira Voss , "1,5"\n7, "Ode, Tam" , "2,5" \n',
      "a title as wide as the table": `Owners, by share, in part\n${PLAIN}`,
      "a code fence": `\`\`\`csv\n${PLAIN}\`\`\`\n`,
      "a joined file's BOM": PLAIN.replace("\n7", '\n\uFEFF"id","name","share"\n7'),
      "the header again": PLAIN.replace("\n7", "\nid,name,share\n7"),
    }),
  )("%s changes nothing", async (_, text) => {
    expect((await readTable("people.csv", text, { columns })).records).toEqual(PEOPLE);
  });
});

test("rows are numbered as in a spreadsheet, and what is passed over or padded is reported", async () => {
  const table = await readTable("a.csv", 'Owners\n\nid,name,note\n1,"Mira\nVoss",x\n\n2,Tam\nTotal,2,\n');
  expect(table.rows).toEqual([4, 6]);
  expect(table.records[1]).toEqual({ id: "2", name: "Tam", note: null });
  expect(table.notices).toEqual(["TITLE_ROW@1", "TOTAL_ROW@7", "SHORT_ROW@6"]);
});

test.each([
  ["id,weight\n,kg\n1,70\n", "UNITS_ROW@2"],
  ["Name,Country\n#org+name,#country\nNets GmbH,DE\n", "UNITS_ROW@2"],
  ["id,name\n1,Mira\n2,Ode,\n3,Ilo\n", "LONG_ROW@3"],
  ["1,Mira\n2,Tam\n", "DOUBTFUL_HEADER@1"],
  ["id,name\n", "NO_ROWS"],
  ['id,name\n1,"Tam" Ode\n2,5" pipe\n', "STRAY_QUOTE@2"],
])("%j is reported as %s", async (text, notice) => {
  expect((await readTable("a.csv", text)).notices).toEqual([notice]);
});

test.each([
  ["an unnamed index", ",name,town\na,Mira,Aldby\nb,Tam,Orm\n", ["Unnamed: 0", "name", "town"], 2],
  ["a gap in the header", "id,,town\n1,Mira,Aldby\n2,Tam,Orm\n", ["id", "Unnamed: 1", "town"], 2],
  ["a gap above plain text", "name,,town\nMira,Voss,Aldby\nTam,Ode,Orm\n", ["name", "Unnamed: 1", "town"], 2],
  ["sparse first rows", "id,name,town\n1,,\n2,,\n3,Tam,Orm\n", ["id", "name", "town"], 3],
  ["years as headers", "Source,Registry,,\nname,2019,2020,2021\nMira,1,2,3\n", ["2019", "2020", "2021", "name"], 1],
  ["a header typed with spaces", "Firm title, home town\nAlder,Orm\nBirch,Lund\n", ["Firm title", "home town"], 2],
  ["labelled values above", "Exported,2024-01-05\nAuthor,Tam\n\nid,name\n1,Mira\n2,Ilo\n", ["id", "name"], 2],
  ["one column", "name\nMira Voss\nOde; Tam\nIlo Renn\n", ["name"], 3],
  ["repeated headers", "Name,Name,Name.1\na,b,c\n", ["Name", "Name.2", "Name.1"], 1],
])("%s costs no row", async (_, text, columns, count) => {
  const { records } = await readTable("a.csv", text);
  expect([Object.keys(records[0] ?? {}), records.length]).toEqual([columns, count]);
});

test.each<[string, string | Uint8Array, string, number | undefined]>([
  ["an unquoted comma", "id,name\n1,Mira\n2,Ode, Tam\n3,Ilo\n", "TOO_MANY_CELLS", 3],
  ["a header that is too short", "id,name\n1,Mira,x\n2,Tam,y\n", "TOO_MANY_CELLS", 2],
  ["a comma in the only column", "name\nMira\nOde, Tam\nIlo\n", "TOO_MANY_CELLS", 3],
  ["an unclosed quote", 'id;name\n1;Mira\n2;"Tam\n3;Ilo\n', "UNCLOSED_QUOTE", 3],
  ["a quote that a later field closes", 'id,name\n1,"Mira\n2,Tam\n3,"Ilo"\n', "UNCLOSED_QUOTE", 2],
  ["ditto marks", 'id,name,town\n1,Mira,Orm\n2,Tam,"\n3,Ilo,"\n', "SWALLOWED_ROWS", 3],
  ["ditto marks around a short row", 'id,name,town\n1,Mira,"\n2,Tam\n3,Ilo,"\n', "SWALLOWED_ROWS", 2],
  ["two stray quotes", 'id,name,size\n1,"Big pipe,4\n2,Rod,5\n3,Pipe,6"\n4,Nut,1\n', "SWALLOWED_ROWS", 2],
  ["an empty file", "", "EMPTY_SOURCE", undefined],
  ["only separators", "\n,,\n", "EMPTY_SOURCE", undefined],
  ["an error page", "<!DOCTYPE html><title>502</title><table><td>x</table>", "HTML_PAGE", undefined],
  ["Latin-1 bytes", Buffer.from('id,name\n1,"a\nb"\n2,Zoé\n', "latin1"), "BAD_ENCODING", 3],
  ["a huge cell", `id,name\n1,${"x".repeat(LIMITS.cellBytes + 1)}\n`, "LIMIT_EXCEEDED", 2],
])("%s stops the run", async (_, content, code, row) => {
  await expect(readTable("a.csv", content)).rejects.toMatchObject({ code, row });
});

test("a mapping's columns must be there, above the data", async () => {
  await expect(readTable("a.csv", "Owners\nid,nmae\n1,x\n", { columns: ["id", "name"] })).rejects.toMatchObject({
    code: "MISSING_COLUMN",
    row: 2,
    message: expect.stringContaining('"nmae"'),
  });
  const sorted = readTable("a.csv", "1,Mira,Orm\nid,name,town\n2,Tam,Orm\n", { columns: ["id"] });
  await expect(sorted).rejects.toMatchObject({ code: "DATA_ABOVE_HEADER", row: 1 });
});

test.each<[ReadOptions, string | Uint8Array, object]>([
  [{ header: false, null_values: ["-0- "] }, "1,-0- \n", { 1: "1", 2: null }],
  [{ names: ["a", "b"] }, "1,2\n", { a: "1", b: "2" }],
  [{ names: ["a", "b"], header: true }, "x,y\n1,2\n", { a: "1", b: "2" }],
  [{ skip_rows: 2 }, "p,q\n\na,b\n1,2\n", { a: "1", b: "2" }],
  [{ skip_rows: 1, header: false }, "p,q\n1,2\n", { 1: "1", 2: "2" }],
  [{ rename: { "full name": "name", old: "id" } }, "id,Full_Name\n1,NA\n", { id: "1", name: "NA" }],
  [{ names: ["id", "note"] }, '1,"born 1961; died 2020"\n', { id: "1", note: "born 1961; died 2020" }],
  [{ header: false }, '1,"a|b|c"\n', { 1: "1", 2: "a|b|c" }],
  [{ quote: false }, 'a\tb\n"\t"x\n', { a: '"', b: '"x' }],
  [{ quote: "'" }, `a,b\n'O''Dea, T',"\n`, { a: "O'Dea, T", b: '"' }],
  [{ escape: "\\" }, 'a,b\n"x\\", y","z\\\\"\n', { a: 'x", y', b: "z\\" }],
  [{ quote: '"' }, 'a,b\n1,"\n2,"\n', { a: "1", b: "2," }],
  [{}, 'a,b\n1,"Mill Row\nOrm, North"\n', { a: "1", b: "Mill Row\nOrm, North" }],
  [{}, '"id" "name"\n"1" 7 "Mira Voss"\n', { "Unnamed: 0": "1", id: "7", name: "Mira Voss" }],
  [{}, "name\ttown\n1\tMira\tOrm\n", { "Unnamed: 0": "1", name: "Mira", town: "Orm" }],
  [{ delimiter: "¦" }, 'a¦b\n"1¦"¦2\n', { a: "1¦", b: "2" }],
  [{ encoding: "latin" }, Buffer.from("a\nZo\xe9 \x80\n", "latin1"), { a: "Zoé €" }],
  [{}, Buffer.from("\uFEFFa\tb\r\nZoé\t2\r\n", "utf16le"), { a: "Zoé", b: "2" }],
  [{ encoding: "latin" }, "\uFEFFa,b\nZoé,2\n", { a: "Zoé", b: "2" }],
  [{ encoding: "utf-16le" }, Buffer.from("a\tb\nZoé\t2\n", "utf16le"), { a: "Zoé", b: "2" }],
])("the options %j", async (options, content, record) => {
  expect((await readTable("a.csv", content, options)).records).toEqual([record]);
});

async function batchesOf(text: string, blockBytes: number): Promise<CsvBatch[]> {
  const content = {
    name: "a.csv",
    async *chunks() {
      yield Buffer.from(text);
    },
  };
  const request = { options: { delimiter: ",", quote: '"', names: ["a", "b", "c"] }, report: () => {} };
  const batches: CsvBatch[] = [];
  for await (const batch of readCsv(content, request, blockBytes)) batches.push(structuredClone(batch));
  return batches;
}

test("a slice ignores the faults of later rows", async () => {
  const [batch] = await batchesOf("1,2,3\n1,2,3,4\n", 1024);
  expect(sliceBatch(batch as CsvBatch, 1, () => {})).toMatchObject({ count: 1, cells: [["1", "2", "3"]] });
});

function randomText(random: Random, pieces: string[], longest: number): string {
  return Array.from({ length: random.int(longest) }, () => random.pick(pieces)).join("");
}

test("cutting a file into chunks anywhere never changes its records", async () => {
  const random = seeded(1);
  const pieces = ["a", "é", "語", ",", '"', "\n", "\r\n", " ", '5" pipe'];
  const write = (cell: string): string => (/[,\r\n]|^ *"/.test(cell) ? `"${cell.replaceAll('"', '""')}"` : cell);
  for (let round = 0; round < 20; round++) {
    const rows = Array.from({ length: 400 }, () => [0, 1, 2].map(() => randomText(random, pieces, 4)));
    for (const row of rows) if (row.every((cell) => !cell.trim())) row[1] = "x";
    const text = rows.map((row) => row.map(write).join(",") + random.pick(["\n", "\r\n", "\r"])).join("");
    const batches = (await batchesOf(text, 1 + random.int(90))).map((batch) => parseCsvBatch(batch, () => {}));
    expect(batches.length).toBeGreaterThan(10);
    expect(batches.flatMap(({ cells }) => cells)).toEqual(rows.map((row) => row.map((cell) => cell.trim() || null)));
    expect(batches.flatMap((batch) => batch.rows)).toEqual(rows.map((_, index) => index + 1));
  }
});

test("rows are screened alike wherever the chunks end", async () => {
  const rows = (from: number, write: (id: number) => string): string =>
    Array.from({ length: 300 }, (_, at) => write(from + at)).join("");
  const text = `${rows(1, (id) => `${id},x,y\n`)}Total,,9\nc,a,b\n${rows(301, (id) => `y,${id},x\n`)}Source: Orm\n`;
  for (const blockBytes of [7, 100, 64 * 1024]) {
    const cells = (await batchesOf(text, blockBytes)).flatMap((batch) => parseCsvBatch(batch, () => {}).cells);
    expect(cells).toEqual(Array.from({ length: 600 }, (_, at) => [`${at + 1}`, "x", "y"]));
  }
});

test("blank lines are not held in memory while the header is looked for", async () => {
  const batches = await batchesOf(`1,2,3\n4,5,6\n${"\n".repeat(1e6)}7,8,9\n`, 64 * 1024);
  expect(batches.map(({ rows }) => rows)).toEqual([[1, 2], [1_000_003]]);
});

test.each([{}, { escape: "a" }, { quote: false as const }])(
  "the cutter and the parser agree on any bytes, wherever the input breaks off (%j)",
  (dialect) => {
    const random = seeded(2);
    const options = { ...dialect, delimiter: ",", firstRow: 1, isEnd: true };
    const parseAll = (cut: ReturnType<typeof cutRecords>): Cell[][] =>
      cut.rows.length === 0 ? [] : parseFields({ ...cut, rows: [...cut.rows, 0] }, options);
    for (let round = 0; round < 2500; round++) {
      const bytes = Buffer.from(randomText(random, ["a", ",", '"', '"', "\n", "\r", " "], 20));
      const whole = cutRecords(bytes, options);
      const first = cutRecords(bytes.subarray(0, random.int(bytes.length + 1)), { ...options, isEnd: false });
      const second = cutRecords(bytes.subarray(first.consumed), { ...options, firstRow: first.nextRow });
      const input = JSON.stringify(bytes.toString());
      expect(parseAll(whole).length, input).toBe(whole.rows.length);
      expect([[...parseAll(first), ...parseAll(second)], second.nextRow], input).toEqual([
        parseAll(whole),
        whole.nextRow,
      ]);
    }
  },
);
