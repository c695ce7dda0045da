/** Tells what a party is: by a type column, by the columns that describe it, or by its names. */
import { getSchema, type Schema, type SchemaName } from "@ftm-crawl/model";
import type { Column } from "../columns/column.ts";
import { fit } from "../columns/fit.ts";
import { type Field, type Subject, subjectsIn } from "../columns/headers.ts";
import { kindOfNames, kindPhrases, type NameShares, nameShares, sharesAmong } from "../columns/name-shares.ts";
import { tellingWords } from "../columns/phrases.ts";
import type { Study } from "../columns/study.ts";
import type { Party } from "./parties.ts";

const PERSON_SIGNS: Field[] = ["firstName", "lastName", "birthDate", "birthPlace", "gender", "passportNumber"];
const WEAK_PERSON_SIGNS: Field[] = ["nationality", "citizenship", "political", "faction", "profession", "position"];
const ORGANIZATION_SIGNS: Field[] = ["abbreviation", "incorporationDate", "dissolutionDate", "legalForm", "leiCode"];
const COMPANY_SIGNS: Field[] = ["ticker", "capital"];
const VESSEL_SIGNS: Field[] = ["imoNumber", "mmsi", "callSign", "flag", "tonnage", "deadweightTonnage", "buildDate"];
const BY_SUBJECT: Partial<Record<Subject, SchemaName>> = {
  person: "Person",
  company: "Company",
  asset: "Company",
  organization: "Organization",
  campaign: "Organization",
  publicBody: "PublicBody",
};
/** The group of a party that a column of political parties gives. */
export const POLITICAL_PARTY = "political party";

export function kindCalled(text: string): SchemaName | undefined {
  if (text.startsWith("/")) return undefined;
  const words = tellingWords(text);
  // "Small contributor committee" ends in what it is, and "individual with control" starts with it.
  const last = words.length <= 4 && !words.includes("non") && !text.includes(".") ? words.slice(-1) : [];
  const first = /^(?:individual|corporate|person|company)$/.test(words[0] ?? "") ? words.slice(0, 1) : [];
  return kindPhrases.find(words) ?? kindPhrases.find(last) ?? kindPhrases.find(first);
}

/** What a title such as "nodes-addresses" or "senators" says that its list holds. */
export function kindOfList(title: string): SchemaName | undefined {
  const words = tellingWords(title);
  return (
    kindPhrases.find(words) ??
    kindPhrases.find(words.slice(-1)) ??
    (subjectsIn(title).join() === "person" ? "Person" : undefined)
  );
}

/** What is known of a party's kind. */
interface Evidence {
  study: Study;
  party: Party;
  shares: NameShares;
  /** How many of these fields it has. */
  count: (fields: Field[]) => number;
  mayBePeople: boolean;
}

/** Without clear signs it is a LegalEntity, which may be a person or a company. */
export function schemaOf(study: Study, party: Party): Schema {
  const { known, names } = party;
  const count = (fields: Field[]): number =>
    fields.filter((field) => known.some((one) => one.field === field && isSign(one.column, field, names))).length;
  const shares = names.length === 1 ? nameShares(names[0] as Column) : sharesAmong(headNames(names).filter(Boolean));
  const mayBePeople =
    shares.company <= 0.02 && shares.organisation <= Math.max(0.15, 1 / shares.count) && shares.organisation < 1;
  const evidence = { study, party, shares, count, mayBePeople };
  return getSchema(byColumns(evidence) ?? byClaim(evidence) ?? byNames(evidence));
}

/** Such as a birth date or an IMO number. */
function byColumns({ study, party, shares, count, mayBePeople }: Evidence): SchemaName | undefined {
  const { subject, group, names } = party;
  const titled = group ? undefined : kindOfList(study.title);
  if (subject === "vessel" || titled === "Vessel") return "Vessel";
  const hasShipSigns = count(VESSEL_SIGNS) >= 2 || (count(["imoNumber", "mmsi"]) > 0 && shares.company < 0.05);
  if (hasShipSigns && shares.company < 0.3 && (!subject || subject === "entity")) return "Vessel";
  if (titled === "Address" && study.bare("address").includes(names[0] as Column)) return titled;
  if (count(names.length > 1 ? PERSON_SIGNS : PERSON_SIGNS.slice(1)) <= count(ORGANIZATION_SIGNS)) return undefined;
  if (mayBePeople) return "Person";
  return (names.length === 1 && !count(["birthDate", "gender"]) ? kindOfNames(shares) : undefined) ?? "LegalEntity";
}

/** What the header or the file's name calls them, as far as the names bear it out. */
function byClaim({ study, party: { subject, group }, shares, mayBePeople }: Evidence): SchemaName | undefined {
  const shown = kindOfNames(shares);
  // "Parent company" says what it does, and also what it is.
  const said = [subject, ...subjectsIn(group)].flatMap((one) => (one && BY_SUBJECT[one]) ?? []);
  const isEither = said.includes("Person") && (said.includes("Company") || said.includes("Organization"));
  const titled = group ? undefined : kindOfList(study.title);
  const isBelied = titled === "LegalEntity" || titled === "Address" || (titled !== "Person" && shares.person > 0.25);
  const claimed = (isEither ? undefined : said[0]) ?? (isBelied ? undefined : titled);
  if (!claimed || group === POLITICAL_PARTY) return claimed;
  if (claimed === "Person") return mayBePeople ? claimed : (shown ?? "LegalEntity");
  // A "filer" or an "organisation" may be a person all the same.
  const people = shares.count > 1 && claimed !== "PublicBody" ? shares.person : 0;
  if (shown === "Person" && people >= 0.5) return shown;
  if (subject && people >= (subject === "company" ? 0.4 : 0.25)) return "LegalEntity";
  const isNarrower =
    claimed === "Organization" && subject !== "campaign" && (shown === "Company" || shown === "PublicBody");
  return isNarrower ? shown : claimed;
}

function byNames({ study, party: { subject, known }, shares, count, mayBePeople }: Evidence): SchemaName {
  const shown = kindOfNames(shares);
  if (count(COMPANY_SIGNS) > 0 && shares.person <= 0.15 && !subject && !study.mentions("owner")) return "Company";
  if (shown && shown !== "Organization") return shown;
  // Many brands bear their founders' names.
  const isOfFirms = count(["sector"]) > 0 || subjectsIn(study.title)[0] === "company";
  if (!subject && isOfFirms && shares.person < 0.4 && count(WEAK_PERSON_SIGNS) === 0 && !study.mentions("sanction"))
    return "Organization";
  if (known.some((one) => PERSON_SIGNS.slice(1).includes(one.field))) return "LegalEntity";
  if (shown || count(ORGANIZATION_SIGNS) > 0) return "Organization";
  const isRegistered =
    count(["sector", "registrationNumber", "website"]) > 0 || subject === "buyer" || subject === "employer";
  if (isRegistered && shares.person <= 0.15 && shares.organisation > shares.person) return "Organization";
  // People have two names or more, and most have a known one.
  if (subject && shares.count >= 3 && shares.person <= 0.1 && shares.maybePerson < 0.5) return "Organization";
  const isPersonal = count(WEAK_PERSON_SIGNS) > 0 || ["host", "officer", "relative"].includes(subject ?? "");
  return isPersonal && mayBePeople && shares.maybePerson >= 0.6 ? "Person" : "LegalEntity";
}

/** A sign that few records have may belong to a few people among companies, and a "flag" of yes and no is none. */
function isSign(column: Column, field: Field, names: Column[]): boolean {
  const properties = ["Person", "Vessel"].flatMap((name) => getSchema(name).properties.get(field) ?? []);
  const named = Math.max(...names.map(({ filled }) => filled));
  return column.filled >= named * 0.25 && properties.every((property) => fit(column, property));
}

/** The names in the first records, by position. */
export function headNames(names: Column[]): string[] {
  const length = Math.max(0, ...names.map(({ head }) => head.length));
  return Array.from({ length }, (_, at) => names.flatMap(({ head }) => head[at] ?? []).join(" "));
}
