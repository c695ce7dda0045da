import { spawnSync } from "node:child_process";
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { crawlOk, type PublishedEntity, parseLines, repository, runCrawl } from "@ftm-crawl/testing/command";
import { tempFolder, writeFiles } from "@ftm-crawl/testing/folders";
import { referencePath, withoutReference } from "@ftm-crawl/testing/reference";
import { serve } from "@ftm-crawl/testing/serve";
import { describe, expect, test } from "vitest";

const ODD_HEADERS = `Supplier,Contracting authority,Contract title,Contract title,,"\${HOME} no","a ""b"": #c
*/ d",class,2024,Value (EUR),Supplier countries
Tidewell Ltd,Port Office,Dredging,x,y,1,"line
break",k,1,"1,250.50",ie;gb
Tidewell Ltd,Port Office,Dredging,x,y,2,\u2028,k,1,n/a,ie;gb
,Port Office,Lights,x,y,2,z,k,2,"2,000",
`;

async function publish(cwd: string, name: string): Promise<PublishedEntity[]> {
  return parseLines((await crawlOk([name, "-o", "-"], { cwd })).stdout);
}

/** Without ids, which a mapping and a handler make differently. */
function contents(entities: PublishedEntity[]): string[] {
  const names = ["name", "title", "amount", "currency", "country", "registrationNumber"];
  const counts = ["authority", "supplier", "contract"];
  return entities
    .map(({ schema, properties }) =>
      [schema, ...names.flatMap((name) => properties[name] ?? []), ...counts.filter((name) => properties[name])].join(
        " ",
      ),
    )
    .sort();
}

function runTool(cwd: string, tool: string, ...args: string[]): void {
  const { status, stdout, stderr } = spawnSync(join(repository, "node_modules/.bin", tool), args, {
    cwd,
    encoding: "utf8",
  });
  expect(status, stdout + stderr).toBe(0);
}

test("odd headers give a mapping and a typed, lint-clean handler that agree", async () => {
  const people = [{ id: 1, name: { first: "Mira", last: "Okonkwo" }, aliases: ["M. O.", "Mimi"], "it's": true }];
  const cwd = tempFolder({ "odd ${HOME}.csv": ODD_HEADERS, "people.json": JSON.stringify(people) });
  const [{ stdout }] = await Promise.all([
    crawlOk(["new", "mapped", "--from", "odd ${HOME}.csv"], { cwd }),
    crawlOk(["new", "handled", "--from", "odd ${HOME}.csv", "--handler"], { cwd }),
    crawlOk(["new", "nested", "--from", "people.json", "--handler"], { cwd }),
  ]);
  expect(stdout).toContain("real rows");

  const [mapped, handled] = await Promise.all([publish(cwd, "mapped"), publish(cwd, "handled")]);
  expect(contents(mapped)).toEqual([
    "Company Tidewell Ltd gb ie",
    "Contract Dredging 1250.50 EUR authority",
    "Contract Dredging EUR authority",
    "Contract Lights 2000 EUR authority",

    "ContractAward supplier contract",
    "ContractAward supplier contract",
    "PublicBody Port Office",
  ]);
  expect(contents(handled)).toEqual(contents(mapped));

  const [, schemaPath = ""] = /\$schema=(.*)/.exec(readFileSync(join(cwd, "datasets/mapped/config.yml"), "utf8")) ?? [];
  expect(resolve(cwd, "datasets/mapped", schemaPath)).toBe(join(repository, "dist/config.schema.json"));

  const { formatter, linter } = JSON.parse(readFileSync(join(repository, "biome.json"), "utf8"));
  const typeRoots = [join(repository, "node_modules/@types")];
  writeFiles(cwd, {
    "biome.json": JSON.stringify({ formatter, linter }),
    "package.json": '{ "type": "module" }',
    "tsconfig.json": JSON.stringify({
      extends: join(repository, "tsconfig.json"),
      compilerOptions: { typeRoots },
      include: ["datasets"],
    }),
  });
  runTool(cwd, "biome", "check", "--error-on-warnings", "datasets/handled/handler.ts", "datasets/nested/handler.ts");
  runTool(cwd, "tsc", "-p", ".");
});

test("a URL is read, and its folder is never overwritten", async () => {
  await using server = await serve({ "/firms.csv": "id,company\n1,Tidewell Ltd\n" });
  const cwd = tempFolder();
  const args = ["new", "firms", "--from", `${server.url}/firms.csv`];
  await crawlOk(args, { cwd });
  expect(readFileSync(join(cwd, "datasets/firms/config.yml"), "utf8")).toContain(`uri: "${server.url}/firms.csv"`);
  expect(await runCrawl(args, { cwd })).toMatchObject({ code: 2, stderr: expect.stringContaining("DATASET_EXISTS") });
});

test("a token in the URL becomes a variable, and is in no file", async () => {
  const token = "invented-token";
  await using server = await serve({
    "/firms.csv": ({ query }) =>
      query.get("apiKey") === token ? { body: "id,company\n1,Tidewell Ltd\n" } : { status: 403 },
  });
  const cwd = tempFolder();
  const made = await crawlOk(["new", "firms", "--from", `${server.url}/firms.csv?year=2020&apiKey=${token}`], { cwd });
  expect(made.stderr).toContain("${FIRMS_APIKEY}");
  expect(readFileSync(join(cwd, "datasets/firms/config.yml"), "utf8")).toContain("?year=2020&apiKey=${FIRMS_APIKEY}");
  for (const entry of readdirSync(cwd, { recursive: true, withFileTypes: true })) {
    const path = join(entry.parentPath, entry.name);
    if (entry.isFile()) expect(path + readFileSync(path, "utf8")).not.toContain(token);
  }
  await crawlOk(["firms"], { cwd, env: { FIRMS_APIKEY: token } });
});

test("an API gets paginate where its reply shows how to go on, and a notice where it does not", async () => {
  const firm = (id: number) => [{ id: `F${id}`, company: `Firm ${id} Ltd` }];
  const json = (value: unknown) => ({ body: JSON.stringify(value), headers: { "content-type": "application/json" } });
  await using server = await serve({
    "/linked": ({ query }) =>
      json({
        count: 2,
        next: query.has("after") ? null : "/linked?after=1",
        results: firm(query.has("after") ? 2 : 1),
      }),
    "/numbered": ({ query }) => {
      const page = Number(query.get("page"));
      return json({ page, total_pages: 2, results: page <= 2 ? firm(page) : [] });
    },
    "/token": () => json({ nextPageToken: "abc", results: firm(1) }),
  });
  const cwd = tempFolder();
  const start = (name: string, query = "") =>
    crawlOk(["new", name, "--from", `${server.url}/${name}${query}`], { cwd });
  const [token] = await Promise.all([start("token"), start("linked"), start("numbered", "?page=1")]);
  expect(token.stderr).toContain("A crawl stops until you add paginate");
  for (const entities of await Promise.all([publish(cwd, "linked"), publish(cwd, "numbered")]))
    expect(contents(entities)).toEqual(["Company Firm 1 Ltd", "Company Firm 2 Ltd"]);
});

test("a failure names the flag that fixes it, and leaves nothing behind", async () => {
  const cwd = tempFolder({ "old.csv": Buffer.from("name\nInés Robledo\n", "latin1") });
  const TMPDIR = tempFolder();
  const failed = await runCrawl(["new", "old", "--from", "old.csv"], { cwd, env: { TMPDIR } });
  expect(failed).toMatchObject({ code: 1, stderr: expect.stringContaining("--encoding") });
  expect([existsSync(join(cwd, "datasets")), readdirSync(TMPDIR)]).toEqual([false, []]);
});

test("joined files and split cells give the same entities through a mapping and a handler", async () => {
  const cwd = tempFolder({
    "nodes.csv": "id,label,type\nn1,Peter Brandt,person\nn2,Tidewell Ltd,company\n",
    "edges.csv": "source,target,type\nn1,n2,director of\nn2,n1,sued\n",
    "meetings.csv":
      'minister,date,attendees,register id\nMaria Vega,2024-01-02,"Nets, Inc.",R1\nMaria Vega,2024-01-03,"Marin AB,Nets, Inc.","R2,R1"\n',
  });
  const from = ["nodes.csv", "edges.csv", "meetings.csv"].flatMap((file) => ["--from", file]);
  const [{ stdout }] = await Promise.all([
    crawlOk(["new", "a", ...from], { cwd }),
    crawlOk(["new", "b", ...from, "--handler"], { cwd }),
  ]);
  expect(stdout).toContain("director: Peter Brandt");
  const [mapped, handled] = await Promise.all([publish(cwd, "a"), publish(cwd, "b")]);
  expect(contents(mapped)).toEqual([
    "Company Marin AB R2",
    "Company Nets, Inc. R1",
    "Company Tidewell Ltd",
    "Directorship",
    "Event Maria Vega - Marin AB,Nets, Inc.",
    "Event Maria Vega - Nets, Inc.",
    "Person Maria Vega",
    "Person Peter Brandt",
    "UnknownLink",
  ]);
  expect(contents(handled)).toEqual(contents(mapped));
});

test("a later row that shares a payment's key stops the run", async () => {
  const rows = "Recipient,Donor,Value,Note\nHarbour Party,Mira Okonkwo,5000,a\n";
  const cwd = tempFolder({ "gifts.csv": rows });
  await crawlOk(["new", "gifts", "--from", "gifts.csv"], { cwd });
  writeFiles(cwd, { "gifts.csv": `${rows}Harbour Party,Mira Okonkwo,5000,b\n` });
  expect(await runCrawl(["gifts"], { cwd })).toMatchObject({
    code: 1,
    stderr: expect.stringContaining("KEY_COLLISION"),
  });
});

test("without names nothing is written, until a column is chosen", async () => {
  const cwd = tempFolder({ "odd.csv": "x,y\nZorbal,1\nQuintex,5\n" });
  const args = ["new", "odd", "--from", "odd.csv"];
  expect(await runCrawl(args, { cwd })).toMatchObject({ code: 1, stderr: expect.stringContaining("NO_NAME_COLUMN") });
  expect(existsSync(join(cwd, "datasets"))).toBe(false);
  expect((await crawlOk([...args, "--name-column", "x"], { cwd })).stdout).toContain("name: Zorbal");
});

describe.skipIf(withoutReference)("reference files", () => {
  test("their folders crawl and pass their tests with no edit", async () => {
    const cwd = tempFolder();
    const sources = [
      ["gdho", "golden/gdho/organizations.csv", "Organization", 997, "--encoding", "latin1"],
      ["authorities", "golden/eu-authorities/all-authorities.csv", "Organization", 151],
      ["rom", "data/legacy-xls-ods/rom.xls", "Contract", 337],
      ["meps", "data/eu-meps/meps.xml", "Person", 750],
      ["meetings", "data/new/mep-meetings.csv", "Person", 27],
      ["owners", "data/new/bods.json", "Ownership", 4],
      ["awards", "data/new/ocds.json", "ContractAward", 1],
      ["un", "data/un-sc/consolidated.xml", "Sanction", 1003],
    ] as const;
    const check = async ([name, path, schema, count, ...flags]: (typeof sources)[number]): Promise<void> => {
      await crawlOk(["new", name, "--from", referencePath(path), ...flags], { cwd });
      expect((await publish(cwd, name)).filter((entity) => entity.schema === schema)).toHaveLength(count);
    };
    await Promise.all(sources.map(check));
    await crawlOk(["test"], { cwd });
  });
});
