/** What `crawl new` makes of a file, seen in the entities that its dataset then publishes. */
import { crawlOk, type PublishedEntity, parseLines } from "@ftm-crawl/testing/command";
import { tempFolder } from "@ftm-crawl/testing/folders";
import { expect, test } from "vitest";

const ENDS =
  `owner asset director organization member employee employer agent client person relative holder post subject
  object payer beneficiary organizer involved entity`.split(/\s+/);

/** Each entity as its schema with its name, or with the names that it links. */
async function published(files: Record<string, string>, ...flags: string[]): Promise<string[]> {
  const cwd = tempFolder(files);
  await crawlOk(["new", "a", ...Object.keys(files).flatMap((file) => ["--from", file]), ...flags], { cwd });
  const entities = parseLines((await crawlOk(["a", "-o", "-"], { cwd })).stdout);
  const names = new Map(entities.map(({ id, properties }) => [id, properties.name?.toSorted().at(-1)]));
  const describe = ({ id, schema, properties }: PublishedEntity): string => {
    const ends = ENDS.flatMap((end) => properties[end] ?? []).map((target) => names.get(target));
    return `${schema}: ${ends.length > 0 ? ends.join(" > ") : names.get(id)}`;
  };
  return entities.map(describe).sort();
}

test.each([[[]], [["--handler"]]])("each role gives its own link, and each name its kind %j", async (flags) => {
  const rows = `company,name,role
Tidewell Ltd,Peter Brandt,Director and shareholder
Nets GmbH,PETER  BRANDT,Auditor
Nets GmbH,Tidewell Ltd,Shareholder
Nets GmbH,Quin Zorbal,Board member
Nets GmbH,Vacant,Director`;
  expect(await published({ "roles.csv": rows }, ...flags)).toEqual([
    "Company: Nets GmbH",
    "Company: Tidewell Ltd",
    "Directorship: Peter Brandt > Tidewell Ltd",
    "Directorship: Quin Zorbal > Nets GmbH",
    "LegalEntity: Quin Zorbal",
    "Ownership: Peter Brandt > Tidewell Ltd",
    "Ownership: Tidewell Ltd > Nets GmbH",
    "Person: Peter Brandt",
    "UnknownLink: Peter Brandt > Nets GmbH",
  ]);
});

test("a label turns its link round, and a nested list gives a link for each item", async () => {
  const officers = [
    { first_name: "Maria", last_name: "Vega", role: "Director" },
    { first_name: "Ole", last_name: "Marin", role: "Shareholder" },
  ];
  const files = {
    "pairs.csv":
      "from,to,relation\nNets GmbH,Marin AB,owned by\nAlder SA,Marin AB,has director\nAlder SA,Nets GmbH,sued",
    "firms.json": JSON.stringify([{ id: "F-1", name: "Tidewell Ltd", officers }]),
  };
  expect((await published(files)).filter((line) => line.includes(">"))).toEqual([
    "Directorship: Maria Vega > Tidewell Ltd",
    "Directorship: Marin AB > Alder SA",
    "Ownership: Marin AB > Nets GmbH",
    "Ownership: Ole Marin > Tidewell Ltd",
    "UnknownLink: Alder SA > Nets GmbH",
  ]);
});

test("a parent's id, a relative, a public office and a lobbyist's client each give their link", async () => {
  const files = {
    "group.csv": "id,name,parent id\nC7,Tidewell Ltd,\nC9,Nets GmbH,C7",
    "kin.csv": "person a,person b,relation\nPeter Brandt,Maria Vega,brother\nOle Marin,Maria Vega,daughter",
    "cabinet.csv": "name,position,from,to\nHelen Quill,Minister of Harbours,2001-02-03,2005-06-07",
    "gifts.csv": "lobbyist,recipient,client,amount\nJohn Alder,Anna Birch,Marin AB,50",
  };
  expect((await published(files)).filter((line) => line.includes(">"))).toEqual([
    "Family: Ole Marin > Maria Vega",
    "Family: Peter Brandt > Maria Vega",
    "Occupancy: Helen Quill > Minister of Harbours",
    "Ownership: Tidewell Ltd > Nets GmbH",
    "Payment: John Alder > Anna Birch",
    "Representation: John Alder > Marin AB",
  ]);
});

test("a party beside a payment is kept, and the parts of several names stay paired", async () => {
  const name = (first: string, last: string) => `<name><first>${first}</first><last>${last}</last></name>`;
  const person = (id: string, names: string) => `<p><id>${id}</id><names>${names}</names></p>`;
  const files = {
    "gifts.csv":
      "donor,committee,candidate,amount\nNets GmbH,Harbour PAC,Maria Vega,5\nMarin AB,Harbour PAC,Maria Vega,6",
    "list.xml": `<list>${person("P7", name("Anna", "Birch") + name("Ole", "Alder"))}${person("P9", name("John", "Quill"))}</list>`,
  };
  expect((await published(files)).filter((line) => /^(?:Person|Unknown)/.test(line))).toEqual([
    "Person: John Quill",
    "Person: Maria Vega",
    "Person: Ole Alder",
    "UnknownLink: Harbour PAC > Maria Vega",
  ]);
});

test("an OCDS record without a compiled release is read release by release", async () => {
  const awards = [{ id: "1", suppliers: [{ id: "S1", name: "Nets GmbH" }] }];
  const releases = [{ ocid: "o-1", buyer: { id: "B1", name: "Port Office" }, tender: { title: "Rope" }, awards }];
  const made = await published({
    "records.json": JSON.stringify({ version: "1.1", records: [{ ocid: "o-1", releases }] }),
  });
  expect(made.map((line) => line.replace(": undefined", ""))).toEqual([
    "Company: Nets GmbH",
    "Contract",
    "ContractAward",
    "Organization: Port Office",
  ]);
});
