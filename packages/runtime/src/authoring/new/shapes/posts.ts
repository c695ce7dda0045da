/** The public office that the person of a row holds. */
import { getSchema } from "@ftm-crawl/model";
import type { Column } from "../columns/column.ts";
import { shareOf } from "../columns/fit.ts";
import { nameShares } from "../columns/name-shares.ts";
import { Phrases, tellingWords } from "../columns/phrases.ts";
import type { Study } from "../columns/study.ts";
import { canKey } from "../parties/key.ts";
import { columnsOf, type ProposedEntity, type Query, type Rule, standIn } from "../proposal.ts";
import { RuleMaker } from "../rules.ts";
import { POSTS } from "../words/values.ts";
import { linkEntity } from "./links.ts";

export interface Post {
  column: Column;
  /** Of the term in office. */
  rules: Rule[];
}

const posts = new Phrases({ post: POSTS });
const IN_BUSINESS = /vice.president/i;

export function findPost(study: Study): Post | undefined {
  const share = (column: Column): number =>
    shareOf(
      column,
      (value) => value.length < 150 && !IN_BUSINESS.test(value) && posts.within(tellingWords(value)).length > 0,
    );
  const [column] = study.survey.columns
    .filter((one) => canKey(one) && one.filled * 2 > study.survey.count && nameShares(one).person < 0.2)
    .filter((one) => share(one) >= (study.bare("position").includes(one) ? 0.3 : 0.7))
    .filter((one) => !study.bare("description", "summary", "notes", "profession").includes(one))
    .sort((a, b) => b.values.size - a.values.size);
  if (!column) return undefined;
  const terms = study.known.filter(({ field, subject }) => /^(?:start|end)Date$/.test(field) && subject !== "sanction");
  return { column, rules: new RuleMaker(study, [getSchema("Occupancy")]).addKnown(terms).rules };
}

/** `body` tells apart posts of one name, such as the ministers of two departments. */
export function postQuery(study: Study, { column, rules }: Post, holder: ProposedEntity, body?: ProposedEntity): Query {
  const schema = getSchema("Position");
  const keys = [column, ...(body?.keys ?? []), ...columnsOf(holder.rules, "country").filter(canKey).slice(0, 1)];
  const position = {
    ...standIn("position", schema, `${study.name}-position`, [...new Set(keys)]),
    rules: [{ property: schema.property("name"), columns: [column] }],
    links: body ? { organization: body } : ({} as Record<string, ProposedEntity>),
    required: ["name"],
  };
  return {
    entities: [position, linkEntity("occupancy", `${study.name}-occupancy`, "Occupancy", rules, holder, position)],
  };
}
