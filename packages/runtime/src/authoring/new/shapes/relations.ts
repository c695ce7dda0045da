/** What a label such as "shareholder of" says of the link that it is on. */

import type { Column } from "../columns/column.ts";
import { shareOf } from "../columns/fit.ts";
import { nameShares } from "../columns/name-shares.ts";
import { Phrases, wordsOf } from "../columns/phrases.ts";
import type { Study } from "../columns/study.ts";
import { holdsNames } from "../parties/name-columns.ts";
import { DOUBTING_WORDS, RELATIONS } from "../words/values.ts";

export type Relation = keyof typeof RELATIONS;

const LONGEST_LABEL = 8;
const TURNED = /^ha(?:s|ve|d) | by$|subsidiary of$/;
const relations = new Phrases<Relation>(RELATIONS);
const doubting = new Set(wordsOf(DOUBTING_WORDS));

/** Only an owner and a director may be both at once. A "board member" is a director, and the "son of the owner" a son. */
export function relationsCalled(label: string): Relation[] {
  const words = wordsOf(label);
  if (words.length > LONGEST_LABEL || words.some((word) => doubting.has(word))) return [];
  if (words.join(" ").endsWith("subsidiary of")) return ["Ownership"];
  const singulars = words.map((word) => word.replace(/(?<=...)s$/, ""));
  const found = new Set([...relations.within(words), ...relations.within(singulars)]);
  const [first] = (Object.keys(RELATIONS) as Relation[]).filter((relation) => found.has(relation));
  return first === "Ownership" && found.has("Directorship") ? [first, "Directorship"] : first ? [first] : [];
}

/** As "owned by" does, it speaks of the link's second end. */
export function isTurned(label: string): boolean {
  return TURNED.test(wordsOf(label).join(" "));
}

export function statedShare(column: Column, wanted?: Relation): number {
  return shareOf(column, (label) => relationsCalled(label).some((relation) => !wanted || relation === wanted));
}

/** The column that says what each link is: the one whose values state most relations, or else the first of `headed`. */
export function labelOf(study: Study, headed: Column[]): Column | undefined {
  const isFree = (column: Column): boolean =>
    !study.taken.has(column) && (holdsNames(column) || statedShare(column) > 0.5);
  const others = study.survey.columns.filter(
    (column) =>
      isFree(column) &&
      !column.isList &&
      column.values.size <= 50 &&
      nameShares(column).sure < 0.3 &&
      statedShare(column) >= 0.6,
  );
  const stated = (column: Column): number =>
    (study.bare("relation").includes(column) ? 2 : headed.includes(column) ? 1.5 : 1) *
    statedShare(column) *
    column.filled;
  return [...headed.filter(isFree), ...others].sort((a, b) => stated(b) - stated(a))[0];
}
