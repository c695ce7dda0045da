/** Finds the columns that tell every record, or every party, from every other. */

import { nameWords } from "@ftm-crawl/match/names";
import { isENotation, isPlaceholder } from "@ftm-crawl/model";
import { formatCount } from "../../../words.ts";
import { type Column, hashText } from "../columns/column.ts";
import { readHeader } from "../columns/headers.ts";
import { alikeIn, covers, disagree, filledIn, type Groups, split, surplus } from "../columns/row-groups.ts";
import type { Study } from "../columns/study.ts";
import type { Key } from "../proposal.ts";

const NO_ID = "No id column was recognised, so an id changes when a key cell does.";

const RANK = /^(?:.*[ _.])?(?:rank(?:ing)?|rang|platz|puesto)(?:[ _.].*)?$/i;

/** A rank, or a count of the rows, shifts when one is inserted. Under a header such as "id", a gap shows that it is none. */
export function isRowCounter({ name, head, filled, hashes }: Column): boolean {
  if (RANK.test(name)) return true;
  const meaning = readHeader(name);
  const numbers = Array.from(head, (text) => Number(text?.replace(/\.$/, "")));
  const steps = numbers.filter((number, at) => number === (numbers[at - 1] ?? Number.NaN) + 1).length;
  if (meaning?.field !== "id")
    return (
      numbers.length > 1 && steps >= (numbers.length - 1) * 0.9 && !meaning?.subject && (numbers[0] as number) < 1000
    );
  return (
    !meaning.group &&
    filled === hashes.length &&
    numbers.length > 2 &&
    steps === numbers.length - 1 &&
    (numbers[0] as number) <= 1
  );
}

export function isUnique(column: Column, count: number): boolean {
  return canKey(column) && column.filled === count && alikeIn([column], count).length === 0;
}

/** Whether every named record has this id, and records that share it share the name, or with `mayVary` a spelling of it. */
export function identifies(id: Column, names: Column[], count: number, mayVary = false): boolean {
  if (!canKey(id) || names.some(({ isPartial }) => isPartial) || !covers(id, names)) return false;
  if ([...id.values.keys()].some((value) => isENotation(value) || (value !== "0" && isPlaceholder(value))))
    return false;
  const sharing = filledIn([id], alikeIn([id], count));
  return names.every(
    (name) => !disagree(sharing, name) || (mayVary && names.length === 1 && areSpellings(sharing, name)),
  );
}

/** Whether the names of each group have most of their longer words in common with its first. */
function areSpellings(groups: Groups, { values, hashes }: Column): boolean {
  const texts = new Map([...values.keys()].map((value) => [hashText(value), value]));
  return groups.every((group) => {
    const [first = [], ...others] = [...new Set(group.flatMap((record) => hashes[record] || []))].map((hash) =>
      nameWords(texts.get(hash) ?? "").filter((word) => word.length > 3),
    );
    return others.every(
      (words) => words.filter((word) => first.includes(word)).length > Math.min(words.length, first.length) / 2,
    );
  });
}

export function canKey({ isList, isPartial, filled }: Column): boolean {
  return !isList && !isPartial && filled > 0;
}

export function idKey(id: Column, count: number): Key {
  const scope = `all ${formatCount(count)} records`;
  if (isUnique(id, count)) return { keys: [id], unique: true, note: `The key is filled and unique in ${scope}.` };
  return { keys: [id], note: `In ${scope}, those that share the key share their name too, and give one entity.` };
}

/**
 * A key for each row. It starts with `essentials`, though fewer might do: the source's next version has more rows.
 * `preferred` columns are added before others, being less likely to change.
 */
export function rowKey(study: Study, ids: Column[], essentials: Column[], preferred: Column[]): Key {
  const { count, columns, isTable } = study.survey;
  const id = ids.find((column) => !isRowCounter(column) && isUnique(column, count));
  if (id) return idKey(id, count);
  const lasting = columns.filter((column) => column.filled > 0 && !isRowCounter(column));
  const usable = (some: Column[]): Column[] => some.filter((column) => lasting.includes(column) && canKey(column));
  const keys = [...new Set(essentials)];
  let alike = alikeIn(keys, count);
  for (const choices of [usable(ids), usable(preferred), usable(lasting)]) {
    for (let best = bestSplit(alike, choices); best; best = bestSplit(alike, choices)) {
      keys.push(best.column);
      alike = best.groups;
    }
  }
  if (keys.length === 0) keys.push(...lasting.slice(0, 1));
  const scope = `all ${formatCount(count)} records`;
  if (alike.length === 0) return { keys, unique: true, note: `${NO_ID} The key is unique in ${scope}.` };
  // Rows that only a column headed as an id tells apart are different, even if that id counts them.
  const counter = ids.find((column) => readHeader(column.name)?.field === "id" && isUnique(column, count));
  if (counter) return idKey(counter, count);
  const unchecked = lasting.filter((column) => !canKey(column) && !keys.includes(column));
  if (unchecked.length > 0)
    return { keys: [...keys, ...unchecked], note: `${NO_ID} Only records that are equal in every column merge.` };
  const merging = `${formatCount(surplus(alike))} repeat another in every column and merge with it`;
  study.warnings.push(`Of the ${formatCount(count)} records of ${study.title}, ${merging}.`);
  return {
    keys,
    unique: isTable && lasting.length === columns.filter(({ filled }) => filled > 0).length,
    note: `${NO_ID} In ${scope}, ${merging}.`,
  };
}

function bestSplit(alike: Groups, choices: Column[]): { column: Column; groups: Groups } | undefined {
  let best: { column: Column; groups: Groups } | undefined;
  let fewest = surplus(alike);
  for (const column of choices) {
    if (fewest === 0) break;
    const groups = split(alike, column);
    if (surplus(groups) < fewest) [best, fewest] = [{ column, groups }, surplus(groups)];
  }
  return best;
}
