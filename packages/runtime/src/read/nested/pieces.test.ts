/** Reading in pieces must give what one parser gives for the whole document: the same records or the same error. */
import { Readable } from "node:stream";
import { type Random, seeded } from "@ftm-crawl/testing/random";
import { describe, expect, test } from "vitest";
import { LIMITS } from "../../limits.ts";
import { parseInSteps } from "../batch.ts";
import { parseJson, readJsonRecords } from "./json.ts";
import { readJsonLineRecords } from "./json-lines.ts";
import { loadParser, parseText } from "./parse-text.ts";
import { pathNotFound } from "./refusals.ts";
import type { RecordText } from "./types.ts";
import { readXml } from "./xml.ts";
import { XmlRecordParser } from "./xml-parser.ts";
import { XmlPath } from "./xml-path.ts";
import { readYaml } from "./yaml.ts";

const ROUNDS = 600;

function inputOf(text: string, size: number) {
  const chunks = Array.from({ length: Math.ceil(text.length / size) }, (_, at) =>
    text.slice(at * size, (at + 1) * size),
  );
  return { name: "sample", text: () => Readable.from(chunks) };
}

async function recordsOf(found: AsyncIterable<unknown[] | RecordText>, tally = { pieces: 0, parsedHere: 0 }) {
  const records: unknown[] = [];
  for await (const piece of found) {
    tally[Array.isArray(piece) ? "parsedHere" : "pieces"]++;
    if (!Array.isArray(piece)) await loadParser(piece);
    const parsed = Array.isArray(piece) ? piece : parseText(structuredClone(piece));
    if (!Array.isArray(piece) && piece.count !== parsed.length) throw new Error("Miscounted");
    records.push(...parsed);
  }
  return records;
}

async function outcome(work: () => unknown): Promise<string> {
  try {
    return JSON.stringify(await work());
  } catch (error) {
    return `failed: ${(error as Error).message}`;
  }
}

function damage(random: Random, text: string, faults: string[]): string {
  const at = random.int(text.length);
  const rest = random.int(4) === 0 ? "" : random.pick(faults) + text.slice(at + random.int(3));
  // No decoder gives half of a surrogate pair.
  return Buffer.from(text.slice(0, at) + rest).toString();
}

describe("XML", () => {
  const NAMES = ["a", "a", "a", "ab", "b", "x:a", "y:b", "a.b", "é", "p"];
  const ATTRIBUTES = [
    "",
    "",
    "",
    ' id="1"',
    " t='>/'",
    ' q="&lt;\'"\r\n',
    ' xmlns:x="u"',
    ' xmlns:y="u"',
    ' xmlns="w" x:k="v"',
  ];
  const TEXTS = [
    ...["word", " ", "\n", "\r\n", "\r", "😀", "&amp;", "&#x1F600;", ">", ";", "a longer run of words"],
    ...["<![CDATA[</a> & <a>]]]>", "<!-- <a> & </a> -->", "<?pi <a> ? &?>", "<!---->"],
  ];
  const PROLOGS = [
    ...["", "", "\n ", '<?xml version="1.0"?>\r\n', "<!-- <r> -->", '<!DOCTYPE r SYSTEM "a>b">'],
    "<!DOCTYPE r [<!ENTITY e '<a>]>'><!-- ]> ' --><?p ]>?>]>\n",
  ];
  const PATHS = [undefined, "a", "//a", "a/a", "*/b", "//x:b", "/r/*/*", "a//a*", "b//*", "a_b", "none"];
  const FAULTS = [
    "",
    "<",
    ">",
    "&",
    "&e;",
    '"',
    "'",
    "</a>",
    "<a>",
    "<!--",
    "--",
    "<![CDATA[",
    "]]>",
    "<?",
    "<!",
    "\0",
    "/",
  ];

  function element(random: Random, depth: number, name = random.pick(NAMES)): string {
    const tag = name + random.pick(ATTRIBUTES);
    if (depth > 0 && random.int(6) === 0) return `<${tag}/>`;
    const child = () => (depth < 4 && random.int(2) ? element(random, depth + 1) : random.pick(TEXTS));
    const children = Array.from({ length: random.int(depth === 0 ? 16 : 5) }, child);
    return `<${tag}>${children.join("")}</${name}${random.pick(["", "", " \n"])}>`;
  }

  function documentOf(random: Random, root = "r"): string {
    return random.pick(PROLOGS) + element(random, 0, root) + random.pick(["", "\n", "<!-- end -->"]);
  }

  function wholly(text: string, steps: string | undefined): unknown[] {
    const path = new XmlPath(steps);
    const parser = new XmlRecordParser(path);
    const records = parser.write(text.trimStart());
    parser.write(null);
    if (records.length === 0 && !path.sawEmptyList) throw pathNotFound("sample", steps ?? "*", path.seen);
    return records;
  }

  async function compare(random: Random, text: string, tally?: { pieces: number; parsedHere: number }) {
    const path = random.pick(PATHS);
    const pieces = readXml(inputOf(text, 1 + random.int(40)), { path }, 1 + random.int(60));
    const found = await outcome(() => recordsOf(pieces, tally));
    expect(found, `${path} in ${JSON.stringify(text)}`).toBe(await outcome(() => wholly(text, path)));
    return found;
  }

  test("a good document is cut, and none of it is parsed by the reader", async () => {
    const random = seeded(1);
    const tally = { pieces: 0, parsedHere: 0 };
    for (let round = 0; round < ROUNDS; round++) await compare(random, documentOf(random), tally);
    expect(tally.parsedHere).toBe(0);
    expect(tally.pieces).toBeGreaterThan(3 * ROUNDS);
  });

  test("a root with the name of the records, and XML 1.1", async () => {
    const random = seeded(2);
    for (let round = 0; round < ROUNDS / 10; round++) {
      await compare(random, documentOf(random, "a"));
      await compare(random, `<?xml version="1.1"?>${element(random, 0, "r").replaceAll("word", "\x85&#1;")}`);
    }
  });

  test("a damaged document fails with the same words, line and column", async () => {
    const random = seeded(3);
    let faults = 0;
    for (let round = 0; round < ROUNDS; round++) {
      const text = damage(random, documentOf(random), FAULTS);
      if (text.trim() && (await compare(random, text)).includes("Invalid XML")) faults++;
    }
    expect(faults).toBeGreaterThan(ROUNDS / 2);
  });

  test("a long piece gives the same records in steps, and each step knows its first row", async () => {
    const random = seeded(4);
    const document = `<r>${Array.from({ length: 3000 }, () => element(random, 2)).join("")}</r>`;
    const start = { openTags: "", line: 1, column: 0 };
    const expected = wholly(document, undefined);
    const text = { format: "xml", text: document, start, count: expected.length, isLast: true, options: {} } as const;
    await loadParser(text);
    let asked = 0;
    const steps = [...parseInSteps({ kind: "text", text, firstIx: 7, count: text.count }, () => ++asked > 10)];
    expect(steps).toHaveLength(11);
    const numbered = steps.flatMap(({ firstIx, records }) => records.map((record, at) => [firstIx + at, record]));
    expect(JSON.stringify(numbered)).toBe(JSON.stringify(expected.map((record, at) => [7 + at, record])));
    expect(parseText(text, 2000)).toHaveLength(2000);
  });

  test("the limits hold in a later record", async () => {
    const read = (record: string) => recordsOf(readXml(inputOf(`<r>${"<a/>".repeat(99)}${record}</r>`, 65_536), {}, 9));
    await expect(read(`<a>${"<b>".repeat(300)}${"</b>".repeat(300)}</a>`)).rejects.toThrow("nested deeper");
    await expect(read(`<a>${"x".repeat(LIMITS.cellBytes + 2 ** 17)}</a>`)).rejects.toThrow("16 MiB");
    expect(await read(`<a>${"x".repeat(9 * 2 ** 20)}</a><a/>`)).toHaveLength(101);
  });

  test("the first records can be had without a later fault", async () => {
    const { value } = await readXml(inputOf("<r><a>1</a><a>2</a><a><b></a></r>", 99), {}).next();
    await loadParser(value);
    expect(parseText(value, 2)).toEqual([{ _text: "1" }, { _text: "2" }]);
    expect(() => parseText(value, 3)).toThrow("unexpected close tag");
  });
});

describe("JSON", () => {
  const FAULTS = ["", '"', ",", ":", "[", "]", "{", "}", "\\", "\n", '"n":0,'];
  const item = (random: Random, n: number) =>
    `{"n":${n},"s":${JSON.stringify(random.pick(['",]', "\\", "é{"]).repeat(random.int(90)))},"l":[${random.pick(["", "1,{}", "12345678901234567890"])}]}`;

  test("a list or lines, whole or damaged, are read or refused as by one parse", async () => {
    const random = seeded(4);
    for (let round = 0; round < ROUNDS / 75; round++) {
      const items = Array.from({ length: 2500 }, (_, n) => item(random, n));
      const spoil = (text: string) => (round % 4 === 0 ? text : damage(random, text, FAULTS));
      const list = spoil(`[${items.join(",\n")}]`);
      const found = await outcome(() => recordsOf(readJsonRecords(inputOf(list, 999 + random.int(70_000)), {})));
      const whole = await outcome(() => parseJson(list));
      expect(found.startsWith("failed: ") ? "failed" : found).toBe(whole.startsWith("failed: ") ? "failed" : whole);
      expect(found).not.toContain("Miscounted");

      const lines = spoil(items.join(random.pick(["\n", "\r\n", "\n \n"])));
      const parseLine = (line: string, at: number) => (line.trim() ? [parseJson(line, () => `line ${at + 1}`)] : []);
      expect(await outcome(() => recordsOf(readJsonLineRecords(inputOf(lines, 999 + random.int(70_000)), {})))).toBe(
        await outcome(() => lines.split("\n").flatMap(parseLine)),
      );
    }
  });
});

test("a YAML list, whole or damaged, gives in pieces what it gives at once", async () => {
  const ITEMS = [
    ...["- a\n", "-\n", "- n: 007\n  l:\n  - 1\n  - [2,\n    3]\n", '- "two\n  - lines"\n', "- |+\n  - kept\n\n"],
    ...["- A & B\r\n", "- - inner\n  - list\n", "# - remark\n- {k: v}\n", "-\n  <<: {m: 1}\n", "- plain\n  goes on\n"],
  ];
  const FAULTS = [
    "",
    '"',
    "'",
    "[",
    "{",
    ": ",
    "\n",
    "\n---\n",
    "\n...\n",
    " &x ",
    " *x",
    "\t",
    "\r",
    "\nk: v\n",
    "- ",
  ];
  const random = seeded(5);
  const tally = { pieces: 0, parsedHere: 0 };
  for (let round = 0; round < ROUNDS / 2; round++) {
    const list = Array.from({ length: 8 }, () => random.pick(ITEMS)).join("");
    const good = random.pick(["", "# top\n\n", "---\n", "# top\n---\n"]) + list;
    const text = round % 2 ? good : damage(random, good, FAULTS);
    const found = await outcome(() => recordsOf(readYaml(inputOf(text, 99), {}, 1 + random.int(30)), tally));
    expect(found, JSON.stringify(text)).toBe(await outcome(() => recordsOf(readYaml(inputOf(text, 99), {}, Infinity))));
  }
  expect(tally.pieces).toBeGreaterThan(ROUNDS);
});
