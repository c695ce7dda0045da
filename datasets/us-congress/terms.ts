import { type Entity, type FieldReader, joinText, makeOccupancy, makePosition, type SourceContext } from "ftm-crawl";

type Person = Entity<"Person">;

export function* makeTerm(ctx: SourceContext, person: Person, term: FieldReader): Generator<Entity> {
  const type = term.text("type");
  const topics = ["gov.national", type === "sen" || type === "rep" ? "gov.legislative" : "gov.executive"];
  const position = makePosition(ctx, ctx.lookup("position", type)?.value, { country: "us", topics });
  const occupancy = makeOccupancy(ctx, person, position, {
    startDate: term.text("start"),
    endDate: term.text("end"),
    constituency: constituencyOf(term),
    description: [
      labelled("Senate class", term.text("class")),
      labelled("Rank in the state", term.text("state_rank")),
      labelled("Began by", term.text("how")),
      labelled("Ends by", term.text("end-type")),
    ],
  });

  // Only a member who changed sides during the term has party_affiliations.
  const spells = term.each("party_affiliations");
  for (const spell of [term, ...spells]) {
    occupancy.add("politicalGroup", spell.text("party"));
    occupancy.add("description", labelled("Caucus", spell.text("caucus")));
    person.add("political", spell.text("party"));
  }
  for (const spell of spells) {
    occupancy.add("description", `${spell.text("party")}: ${spell.text("start")} to ${spell.text("end")}`);
  }
  yield* [position, occupancy];
  term.ignore("url", "address", "phone", "fax", "contact_form", "office", "rss_url");
}

/** For the latest term only: earlier offices and their telephones have passed to other members. */
export function addContact(person: Person, term: FieldReader): void {
  person.add("website", term.text("url"));
  person.add("address", term.text("address"));
  person.add("phone", term.text("phone"));
}

export function* makeLeadershipRole(ctx: SourceContext, person: Person, role: FieldReader): Generator<Entity> {
  const description = labelled("Chamber", role.text("chamber"));
  const position = makePosition(ctx, role.text("title"), { country: "us", topics: "gov.legislative", description });
  yield position;
  yield makeOccupancy(ctx, person, position, { startDate: role.text("start"), endDate: role.text("end") });
}

/** WA for a senator and WA-1 for a representative. District 0 is the whole state, and -1 an unknown one. */
function constituencyOf(term: FieldReader): string | null {
  const district = term.text("district");
  return joinText(term.text("state"), Number(district) > 0 ? district : null, { sep: "-" });
}

function labelled(label: string, value: string | null): string | null {
  return value && `${label}: ${value}`;
}
