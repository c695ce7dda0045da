/** The political party and the parliamentary group of the person whom a row is about. */
import { getSchema, isPlaceholder } from "@ftm-crawl/model";
import type { Column } from "../columns/column.ts";
import { shareOf } from "../columns/fit.ts";
import { nameShares } from "../columns/name-shares.ts";
import { Phrases, tellingWords, wordsOf } from "../columns/phrases.ts";
import type { Study } from "../columns/study.ts";
import { canKey } from "../parties/key.ts";
import { holdsNames } from "../parties/name-columns.ts";
import { columnsOf, type ProposedEntity, type Query, schemataOf, standIn } from "../proposal.ts";
import { NO_PARTY } from "../words/values.ts";
import { linkEntity } from "./links.ts";

const noParties = new Phrases({ none: NO_PARTY });
const GROUP = /^(?:eu)?(?:group|groupe|grupo|gruppo|affiliation|bloc)(?:.?(?:name|sigle|abbr\w*))?$/i;
const PARLIAMENT =
  /\b(?:meps?|mps?)\b|d[eéi]put|senat|parl[ia]+ment|constituency|circonscription|chamber|politici|legislat|congress|committee/i;
const DATE = /\d[./-]\d\d?[./-]\d/;
const FEW_RECORDS = 20;

export function membershipQueries(study: Study, person: ProposedEntity): Query[] {
  if (!schemataOf(person).every((one) => one.isA("Person"))) return [];
  const schema = getSchema("Organization");
  return (["political", "faction"] as const).flatMap((field) => {
    // A party's whole name is better than its initials.
    const [column] = [...study.bare(field), ...(field === "faction" ? plainGroups(study) : [])]
      .filter((one) => canKey(one) && holdsNames(one) && one.values.size <= Math.max(FEW_RECORDS, one.filled / 2))
      .sort(
        (a, b) =>
          Number(nameShares(b).named * b.filled > a.filled / 3) - Number(nameShares(a).named * a.filled > b.filled / 3),
      );
    // With dates in its cells, one party would become many.
    if (!column || shareOf(column, (value) => DATE.test(value)) > 0.3) return [];
    const name = field === "political" ? "party" : "group";
    // Parties of one name in two countries are two parties, while a group may span countries.
    const countries = field === "political" ? columnsOf(person.rules, "country").filter(canKey).slice(0, 1) : [];
    const party = {
      ...standIn(name, schema, `${study.name}-political-${name}`, [column, ...countries]),
      rules: [{ property: schema.property("name"), columns: [column] }],
      required: ["name"],
    };
    const none = [...column.values.keys()].filter(
      (value) => isPlaceholder(value) || noParties.find(tellingWords(value)) || !wordsOf(value)[0],
    );
    const link = linkEntity(`${name}Membership`, `${study.name}-${name}-membership`, "Membership", [], person, party);
    // With one row for each person, a change of party then shows as a change, and not as one id gone and one new.
    if (person.unique) link.keys = person.keys;
    return [{ filtersNot: none.length > 0 ? [[column, none]] : undefined, entities: [party, link] }];
  });
}

/** In a list of a parliament's members, "group" is a political one. */
function plainGroups({ title, survey }: Study): Column[] {
  const isParliament = [title, ...survey.columns.map(({ name }) => name)].some((text) => PARLIAMENT.test(text));
  return isParliament ? survey.columns.filter(({ name }) => GROUP.test(name)) : [];
}
