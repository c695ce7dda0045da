import { join } from "node:path";
import { getSchema } from "@ftm-crawl/model";
import { tempFolder } from "@ftm-crawl/testing/folders";
import { describe, expect, test } from "vitest";
import { entitiesOf, type Proposal, type ProposedEntity, schemataOf } from "./proposal.ts";
import { columnsThatMatter, propose } from "./propose.ts";
import { findRecords } from "./records/find-records.ts";
import type { Survey } from "./records/survey.ts";

async function proposeAll(
  files: Record<string, string>,
  schema?: string,
): Promise<Proposal & { entities: ProposedEntity[] }> {
  const folder = tempFolder(files);
  const sources = [];
  for (const file of Object.keys(files)) {
    const name = file.replace(/\..*/, "");
    const narrow = (survey: Survey) => columnsThatMatter({ name, title: name, survey }, {});
    const lists = await findRecords({ name, file: { path: join(folder, file), name: file }, narrow }, {});
    sources.push(...lists.map(({ survey }) => ({ name, title: name, survey })));
  }
  const proposal = propose(sources, { schema: schema ? getSchema(schema) : undefined });
  return { ...proposal, entities: proposal.sources.flatMap(({ queries }) => entitiesOf(queries)) };
}

function proposeFor(text: string, name = "source.csv", schema?: string) {
  return proposeAll({ [name]: text }, schema);
}

function outline(entity: ProposedEntity): string {
  const sources = entity.rules.map(
    ({ property, columns, literal, split }) =>
      `${property.name}=${literal ?? columns.map(({ name }) => name).join("+")}${split ?? ""}`,
  );
  return `${brief(entity)} ${sources.join(" ")}`.trim();
}

function brief(entity: ProposedEntity): string {
  return `${schemataOf(entity)
    .map(({ name }) => name)
    .join("/")}[${entity.keys.map(({ name }) => name)}]`;
}

describe("entities", () => {
  test.each([
    [
      "Nr;Name;Vorname;Geburtsdatum;Staatsangehörigkeit;Firma\n1;Okonkwo;Mira;17.03.1971;Irland;Tidewell Ltd\n2;Brandt;Ole;01.02.1980;Deutschland;Nets GmbH",
      [
        "Person[Vorname,Name,Geburtsdatum] name=Vorname+Name firstName=Vorname lastName=Name birthDate=Geburtsdatum nationality=Staatsangehörigkeit",
        "Company[Firma] name=Firma",
        "UnknownLink[Vorname,Name,Geburtsdatum,Firma]",
      ],
    ],
    [
      "Nombre,Apellidos,Sexo\nInés,Robledo Paz,M\nTomás,Vega Ruiz,H",
      ["Person[Nombre,Apellidos] name=Nombre+Apellidos firstName=Nombre lastName=Apellidos"],
    ],
    [
      "CompanyName,CompanyNumber,Street,Postcode,City,Country,Parent country,Phone,Director\nTidewell Ltd,00123,4 Quay Lane,PH1 2AB,Porthaven,GB,FR,020 7946 0018,Mira Okonkwo",
      [
        "Company[CompanyNumber] name=CompanyName address=Street+Postcode+City registrationNumber=CompanyNumber country=Country phone=Phone",
        "Person[Director] name=Director",
        "Directorship[Director,CompanyNumber]",
      ],
    ],
    [
      "Nom du navire;N° IMO;Pavillon;Type;Propriétaire\nÉtoile Grise;9074729;Malte;Cargo;Nets SA",
      [
        "Vessel[N° IMO] name=Nom du navire imoNumber=N° IMO flag=Pavillon type=Type",
        "Company[Propriétaire] name=Propriétaire",
        "Ownership[Propriétaire,N° IMO]",
      ],
    ],
    [
      "Datum;Spender;Empfänger;Betrag in €\n2024-01-02;Ole Brandt;Hafenverein;1.250\n2024-01-02;Ole Brandt;Hafenverein;12,50",
      [
        "Person[Spender] name=Spender",
        "Organization[Empfänger] name=Empfänger",
        "Payment[Datum,Betrag in €,Spender,Empfänger] amount=Betrag in € currency=EUR date=Datum",
      ],
    ],
    [
      "Contract ID,Title,Buyer,Supplier name,Supplier VAT number,Contract value\nC-1,Dredging,Port Office,Tidewell Ltd,GB123456789,5000",
      [
        "Organization[Buyer] name=Buyer",
        "Company[Supplier VAT number] name=Supplier name vatCode=Supplier VAT number",
        "Contract[Contract ID] title=Title amount=Contract value",
        "ContractAward[Contract ID]",
      ],
    ],
    ["id,name,dob\n1,Mira Okonkwo,1971-03-17\n2,Tidewell Ltd,", ["Organization/Person[id] name=name birthDate=dob"]],
    ["id,name,Land,email\n1,Ole Brandt,Bayern,yes\n2,Mira Okonkwo,Hessen,no", ["Person[id] name=name"]],
    ["id,name,countries\n1,Ole Brandt,de;fr\n2,Mira Okonkwo,Ireland", ["Person[id] name=name country=countries;"]],
    ["id,name,flag,built\n1,Old Mill,yes,1890", ["LegalEntity[id] name=name"]],
    [
      "id,company,Address.Street,Address.City\n1,Tidewell,4 Quay Lane,Porthaven",
      ["Company[id] name=company address=Address.Street+Address.City"],
    ],
    ["id,Name,Name\n1,Tidewell Ltd,Mira Okonkwo", ["Company[id] name=Name"]],
    ["id,ονομασία,ταχυδρομείο\n1,Tidewell Ltd,post@example.org", ["Company[id] name=ονομασία email=ταχυδρομείο"]],
  ])("%s", async (csv, expected) => {
    expect((await proposeFor(csv)).entities.map(outline)).toEqual(expected);
  });

  test("records inside a section of an XML file are found, and read by path", async () => {
    const person = (id: number): string => `<p id="${id}"><name><first>Ole</first><last>Brandt</last></name></p>`;
    const xml = `<list><head><made>2024</made></head><body>${person(1)}${person(2)}</body></list>`.replaceAll(
      "<name>",
      "<sex>m</sex><name>",
    );
    expect((await proposeFor(xml, "list.xml")).entities.map(outline)).toEqual([
      "Person[@id] name=name.first+name.last firstName=name.first lastName=name.last gender=sex",
    ]);
  });

  test("a chosen schema takes the columns that are named like its properties", async () => {
    const { entities } = await proposeFor("Serial number,Manufacturer\n4411,Aerotide", "planes.csv", "Airplane");
    expect(entities.map(outline)).toEqual([
      "Airplane[Serial number] manufacturer=Manufacturer serialNumber=Serial number",
    ]);
  });
});

describe("keys", () => {
  const rows = Array.from({ length: 30_000 }, (_, at) => `${at + 7},Firm ${at},2020`).join("\n");

  test.each([
    ["is unique", "", ["id"]],
    ["repeats with its name", "7,Firm 0,2021", ["id"]],
    ["repeats with another name", "7,Other,2020", ["name"]],
    ["is empty once", ",Firm 0,2020", ["name", "id"]],
  ])("an id that %s in the last row", async (_, last, expected) => {
    const { entities } = await proposeFor(`id,name,year\n${rows}\n${last}`);
    expect(entities[0]?.keys.map(({ name }) => name)).toEqual(expected);
  });

  test("rows that are equal in every column are counted", async () => {
    expect((await proposeFor("payee,amount\nOle,5\nOle,5\nOle,6")).warnings).toEqual([
      expect.stringContaining("1 repeat another"),
    ]);
  });
});

test.each([
  [["03/04/1971", "27/04/1971"], "dmy", undefined],
  [["03/04/1971", "04/27/1971"], "mdy", undefined],
  [["03.04.1971", "04.27.1971"], "mdy", undefined],
  [["03.04.1971", "1971-04-05"], undefined, undefined],
  [["03/04/1971", "05/06/1971"], undefined, "set dates.order"],
  [["27/04/1971", "04/27/1971"], undefined, "both day-first and month-first"],
  [["27.04.71", "03.04.71"], undefined, "set dates.base_year"],
])("the dates %j give the order %s and the advice %s", async (dates, order, advice) => {
  const proposal = await proposeFor(`name,born\n${dates.map((date, at) => `Ole ${at},${date}`).join("\n")}`);
  expect(proposal.dates?.order).toBe(order);
  expect(proposal.warnings).toEqual(advice ? [expect.stringContaining(advice)] : []);
  expect(proposal.entities[0]?.rules.some(({ property }) => property.name === "birthDate")).toBe(!advice);
});

test("whole years settle the century of the short ones among them", async () => {
  const proposal = await proposeFor("name,born\nOle,27.04.2019\nMira,03.04.21\nTam,03.04.2024");
  expect([proposal.dates, proposal.warnings]).toEqual([{ order: "dmy", base_year: 2010 }, []]);
});

test.each([
  [["1.250", "12,50"], ",", 0],
  [["1,250", "1,000,000"], ".", 0],
  [["1.250", "300"], undefined, 1],
])("the amounts %j give the decimal mark %s", async (amounts, decimal, warnings) => {
  const proposal = await proposeFor(`payee;amount\n${amounts.map((amount) => `Ole;${amount}`).join("\n")}`);
  expect([proposal.numbers?.decimal, proposal.warnings.length]).toEqual([decimal, warnings]);
});

test.each([
  ["a type column", "Title,kind\nMira Okonkwo,Individual\nTidewell Ltd,Firm", "Person/Company/LegalEntity[Title]"],
  [
    "names in two sets of columns",
    "first name,last name,company name\nMira,Okonkwo,\n,,Tidewell",
    "Person/Organization[first name,last name,company name]",
  ],
  ["a row counter", "id,label\n1,Tidewell Ltd\n2,Nets GmbH\n3,Marin AB", "Company[label]"],
  ["numbered namesakes", "id,name\n1,Peter Brandt\n2,Peter Brandt\n3,Maria Vega", "Person[id]"],
  ["an id under its own name", "epid,first_name,last_name\n96750,Mira,Okonkwo\n4746,Mira,Okonkwo", "Person[epid]"],
  [
    "meetings",
    ",mep,epid,lobbyists,date\n0,Mira Okonkwo,101,Harbour Fund,2021-10-27\n1,Mira Okonkwo,101,Coastal Trust,2021-10-28",
    "Person[epid] Organization[lobbyists] Event[mep,lobbyists,date,epid]",
  ],
  [
    "owners",
    "company,shareholder,percent\nTidewell Ltd,Peter Brandt,60\nTidewell Ltd,Nets GmbH,40",
    "Company[company] Person/Company/Organization/LegalEntity[shareholder] Ownership[shareholder,company,percent]",
  ],
  [
    "a role that is no seat",
    "name,company,role\nPeter Brandt,Tidewell Ltd,Auditor",
    "Person[name] Company[company] UnknownLink[name,company,role]",
  ],
  [
    "a company with no role",
    "name,company\nPeter Brandt,Tidewell Ltd",
    "Person[name] Company[company] UnknownLink[name,company]",
  ],
  [
    "sanctions",
    "name,regime,listed on\nPeter Brandt,Harbours,2020-01-02",
    "Person[name] Sanction[name,regime,listed on]",
  ],
  [
    "a gift with its currency",
    "Partei,Spende in EUR,Spender\nHafenpartei,500,Nets GmbH",
    "Company[Spender] Organization[Partei] Payment[Spende in EUR,Spender,Partei]",
  ],
  [
    "named ends",
    "origine,cible\nPeter Brandt,Tidewell Ltd",
    "Person[origine] Company[cible] UnknownLink[origine,cible]",
  ],
  ["a count of meetings", "name,date,meetings\nTidewell Ltd,2020-01-02,4", "Company[name]"],
  [
    "names under another header",
    "Désignation,Profession\nM. BRANDT Ole,Avocat\nMme VEGA Inés,Marin",
    "Person[Désignation]",
  ],
  ["no names", "id,date,amount\nA1,2020-01-02,5\nA2,2020-01-03,6", ""],
])("%s", async (_, csv, expected) => {
  expect((await proposeFor(csv)).entities.map(brief).join(" ")).toBe(expected);
});

test("a payment's short year is a recent one", async () => {
  const proposal = await proposeFor("payee,amount,date\nOle,5,4/27/98\nOle,6,4/3/21");
  expect([proposal.dates, proposal.warnings]).toEqual([{ order: "mdy", base_year: 1980 }, []]);
});

test.each([
  [
    "Cyrillic headers in any case",
    "Наименование заказчика,Предмет контракта,Цена контракта,Наименование поставщика\nАдминистрация Орлана,Ремонт,5.10,ООО Брумал",
    "PublicBody[Наименование заказчика] Company[Наименование поставщика] Contract[Предмет контракта,Цена контракта,Наименование заказчика,Наименование поставщика] ContractAward[Предмет контракта,Цена контракта,Наименование заказчика,Наименование поставщика]",
  ],
  [
    "headers that are cut off",
    "Filer_NamL,Tran_ID,Tran_NamL,Tran_NamF,Tran_Emp,Tran_Date,Tran_Amt\nHarbour Committee,A1,Brandt,Peter,Nets,2024-01-02,5",
    "Person[Tran_NamF,Tran_NamL] Organization[Filer_NamL] Payment[Tran_ID]",
  ],
  [
    "a recipient that is only an id",
    "CMTE_ID,NAME,OCCUPATION,TRANSACTION_DT,TRANSACTION_AMT\nC001,Peter Brandt,Pilot,2024-01-02,5",
    "Person[NAME] Organization[CMTE_ID] Payment[TRANSACTION_DT,TRANSACTION_AMT,NAME,CMTE_ID]",
  ],
  [
    "a payment's purpose",
    "payee,amount,purpose\nNets GmbH,5,Rope\nMarin AB,6,Paint",
    "Company[payee] Payment[amount,payee,purpose]",
  ],
  [
    "an id whose name is spelt in two ways",
    "supplier,supplier id,amount\nTidewell Ltd,S1,5\nTIDEWELL LIMITED,S1,6",
    "Company[supplier id] Payment[amount,supplier id]",
  ],
  [
    "an id that strangers share",
    "supplier,supplier id,amount\nAlder Limited,S1,5\nBirch Limited,S1,6",
    "Company[supplier] Payment[amount,supplier]",
  ],
  [
    "namesakes among mixed names",
    "owner,owner dob,company\nPeter Brandt,1970-01-02,Nets GmbH\nPeter Brandt,1981-03-04,Nets GmbH\nMarin AB,,Nets GmbH",
    "Company[company] Organization/Person[owner,owner dob] Ownership[owner,owner dob,company]",
  ],
  [
    "a gift with no price",
    "donor,recipient,gift\nPeter Brandt,Maria Vega,A vase",
    "Person[donor] Person[recipient] Payment[donor,recipient]",
  ],
  ["a party with dates in its cells", "name,party\nPeter Brandt,Greens (27.03.2018)", "Person[name]"],
  ["a list of people with their expenses", "name,gender,total expenses\nPeter Brandt,m,5.10", "Person[name]"],
  [
    "a tax number that recurs with the organisation",
    "org,ein,name,role\nHarbour Fund,04-1234567,Peter Brandt,Director\nHarbour Fund,04-1234567,Maria Vega,Director",
    "Person[name] Organization[ein] Directorship[name,ein,role]",
  ],
  [
    "a political party",
    "id,name,party,country\nA7,Peter Brandt,Greens,de\nA9,Maria Vega,Greens,es",
    "Person[id] Organization[party,country] Membership[id]",
  ],
  [
    "a parent whose label says otherwise",
    "child,parent,label\nNets GmbH,Marin AB,supplies",
    "Company[child] Company[parent] UnknownLink[parent,child,label]",
  ],
])("%s", async (_, csv, expected) => {
  expect((await proposeFor(csv)).entities.map(brief).join(" ")).toBe(expected);
});

test.each([
  [
    "staff.csv",
    "school,name,salary\nOrlan University,Peter Brandt,5\nOrlan University,Maria Vega,6",
    "Person Organization Employment",
  ],
  ["councillors.csv", "name,council\nPeter Brandt,Orlan Council", "Person PublicBody Membership"],
  ["a.csv", "Business name,First name,Last name\nNets GmbH,Peter,Brandt", "Person Company UnknownLink"],
  ["a.csv", "Title,Entity\nNets GmbH,Firm\nPeter Brandt,Individual", "Company/Person/LegalEntity"],
  ["a.csv", "type,name\nentities,Peter Brandt\nentities,Maria Vega\nentities,John Alder", "Person"],
  ["a.csv", "Name,Date of listing\nPeter Brandt,2020-01-02", "Person Sanction"],
  ["a.csv", "Name,Symbol,Date of listing\nNets GmbH,NET,2020-01-02", "Company"],
  ["a.csv", "Name,Amount\nHarbour Fund,5", "Organization Payment"],
  ["a.csv", "Name,Value\nHarbour Fund,5", "Organization"],
  ["a.csv", "company,acquirer,amount\nNets GmbH,Marin AB,5", "Company Company Ownership"],
  ["gifts.csv", "minister,given to or received from,value\nPeter Brandt,Nets GmbH,5", "Company Person UnknownLink"],
  ["fines.csv", "company,amount\nNets GmbH,5", "Company Sanction"],
  ["concessions.csv", "licensee,start date\nNets GmbH,2020-01-02", "Company License ContractAward"],
  ["diary.csv", "date,minister,organisation\n2020-01-02,Peter Brandt,Nets GmbH", "Person Company Event"],
  ["a.csv", "name,town\nLadang Sdn Bhd,Ipoh\nSawit Sdn Bhd,Muar", "Company"],
  [
    "subsidiaries.csv",
    "filer,held\nNets GmbH,Marin AB\nNets GmbH,Alder SA\nNets GmbH,Birch Ltd",
    "Company Organization Ownership",
  ],
  ["cities.csv", "id,name\n97401,Les Avirons\n97402,Bras Panon", ""],
])("%s with %j gives %s", async (name, csv, expected) => {
  const { entities } = await proposeFor(csv, name);
  expect(entities.map((entity) => brief(entity).replace(/\[.*/, "")).join(" ")).toBe(expected);
});

test.each([
  ["a rank", "rank,name\n1,Nets GmbH\n2,Marin AB\n2,Alder SA\n4,Birch Ltd", "Company[name]"],
  ["the id of a row", "id,name\nA1,Nets GmbH\nA2,Nets GmbH\nA3,Nets GmbH\nA4,Marin AB", "Company[name]"],
])("%s is no key of a party", async (_, csv, expected) => {
  expect((await proposeFor(csv)).entities.map(brief)).toEqual([expected]);
});

test("a nationality among mixed kinds is also a country, which organisations have", async () => {
  const { entities } = await proposeFor("name,type,nationality\nOle Brandt,Individual,de\nNets,Entity,pa");
  expect(entities.map(outline)).toEqual([expect.stringContaining("nationality=nationality country=nationality")]);
});

test("independents are members of nothing", async () => {
  const { sources } = await proposeFor("name,party\nPeter Brandt,Independent\nMaria Vega,S&D");
  expect(sources[0]?.queries[1]?.filtersNot?.[0]?.[1]).toEqual(["Independent"]);
});

test.each([
  ["Nets GmbH", 1],
  ["Tidewell Ltd", 2],
])("a payee who has a payer's id and is called %s gives %d scopes", async (name, scopes) => {
  const { entities } = await proposeFor(
    `payer,payer id,payee,payee id,amount\nNets GmbH,A1,Marin AB,A2,5\nAlder SA,A3,${name},A1,6`,
  );
  expect(new Set(entities.slice(0, 2).map(({ scope }) => scope)).size).toBe(scopes);
});

test("a word for nobody in particular is no party", async () => {
  const { sources } = await proposeFor("donor,amount\nAnonymous,5\nPeter Brandt,6\nREDACTED,7\nnone,0");
  expect(sources[0]?.queries[0]?.filtersNot?.[0]?.[1]).toEqual(["Anonymous", "REDACTED", "none"]);
});

describe("several files", () => {
  const companies = "id,name\n1,Tidewell Ltd\n2,Nets GmbH\n3,Marin AB";
  const scopes = async (files: Record<string, string>) =>
    (await proposeAll(files)).entities.map((entity) => `${brief(entity)} ${entity.scope}`);

  test("a column that is named after a file joins it", async () => {
    const officers = "company_id,name\n1,Peter Brandt\n3,Maria Vega";
    expect(await scopes({ "officers.csv": officers, "companies.csv": companies })).toEqual([
      "Person[name] party",
      "Company[company_id] companies",
      "Directorship[name,company_id] officers-directorship",
      "Company[id] companies",
    ]);
  });

  test("files that each number their rows stay apart", async () => {
    const people = "id,name\n1,Peter Brandt\n2,Maria Vega\n3,John Okonkwo";
    expect(await scopes({ "a.csv": companies, "b.csv": people })).toEqual([
      "Company[name] a-company",
      "Person[name] b-person",
    ]);
  });

  test("an edge is an ownership only where its ends allow it", async () => {
    const nodes = "id,label,type\nn1,Peter Brandt,person\nn2,Tidewell Ltd,company";
    const edges = "source,target,type\nn1,n2,shareholder of\nn2,n1,owned by\nn1,n1,owner";
    const { sources } = await proposeAll({ "nodes.csv": nodes, "edges.csv": edges });
    expect(sources[1]?.queries.map(({ filters, entities }) => [entities[2]?.schema.name, filters?.[0]?.[1]])).toEqual([
      ["Ownership", ["shareholder of"]],
      ["Ownership", ["owned by"]],
      ["UnknownLink", undefined],
    ]);
  });
});
