import { applyName, type Entity, FieldReader, joinText, type SourceContext } from "ftm-crawl";
import { addContact, makeLeadershipRole, makeTerm } from "./terms.ts";

type Person = Entity<"Person">;

/** Other websites' numbers for the member. */
const FOREIGN_IDS = [
  "thomas",
  "lis",
  "opensecrets",
  "votesmart",
  "cspan",
  "house_history",
  "house_history_alternate",
  "ballotpedia",
  "maplight",
  "icpsr",
  "icpsr_prez",
  "google_entity_id",
  "pictorial",
];

export function* transform(ctx: SourceContext, record: unknown): Generator<Entity> {
  const member = new FieldReader(record);
  const person = identify(ctx, member.one("id"));
  addName(person, member.one("name"));
  for (const name of member.each("other_names")) addEarlierName(person, name, member.one("name"));

  const bio = member.one("bio");
  person.add("birthDate", bio.text("birthday"));
  person.add("gender", bio.text("gender"));
  person.add("religion", bio.text("religion"));

  const terms = member.each("terms");
  for (const term of terms) yield* makeTerm(ctx, person, term);
  for (const latest of terms.slice(-1)) addContact(person, latest);
  for (const role of member.each("leadership_roles")) yield* makeLeadershipRole(ctx, person, role);
  for (const relative of member.each("family")) yield* makeFamily(ctx, person, relative);
  yield person;
  ctx.audit(member.unread());
}

function identify(ctx: SourceContext, ids: FieldReader): Person {
  const [bioguide, govtrack, article] = ["bioguide", "govtrack", "wikipedia"].map((name) => ids.text(name));
  ids.ignore(...FOREIGN_IDS);
  return ctx.makeEntity("Person", bioguide ? ctx.makeSlug(bioguide) : ctx.makeSlug("govtrack", govtrack), {
    country: "us",
    topics: "role.pep",
    idNumber: [bioguide, ...ids.texts("bioguide_previous"), ...ids.texts("fec")],
    wikidataId: ids.text("wikidata"),
    wikipediaUrl: article && `https://en.wikipedia.org/wiki/${encodeURIComponent(article.replaceAll(" ", "_"))}`,
    sourceUrl: bioguide && `https://bioguide.congress.gov/search/bio/${bioguide}`,
  });
}

function addName(person: Person, name: FieldReader): void {
  const [firstName, middleName, lastName, nameSuffix, nickname] = ["first", "middle", "last", "suffix", "nickname"].map(
    (part) => name.text(part),
  );
  applyName(person, { full: name.text("official_full"), firstName, middleName, lastName, nameSuffix });
  person.add("alias", nickname && joinText(nickname, lastName));
}

/** An earlier name lists only the parts that differ. */
function addEarlierName(person: Person, earlier: FieldReader, current: FieldReader): void {
  const parts = ["first", "middle", "last", "suffix"].map((part) => earlier.text(part) ?? current.text(part));
  person.add("previousName", joinText(...parts));
  earlier.ignore("start", "end");
}

/** `relation` says what the member is to the one named: "son" stands beside the name of his father. */
function* makeFamily(ctx: SourceContext, member: Person, entry: FieldReader): Generator<Entity> {
  const name = entry.text("name");
  const person = ctx.makeEntity("Person", ctx.makeKey({ relativeOf: member.id, name }), { name, topics: "role.rca" });
  const id = ctx.makeKey({ person: person.id, relative: member.id });
  yield person;
  yield ctx.makeEntity("Family", id, { person, relative: member, relationship: entry.text("relation") });
}
