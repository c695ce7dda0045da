/** The items that a mapping's `each` steps through: of a JSON list, of repeated XML elements, or of a split cell. */
import { type Each, type ItemCursor, splitExcept } from "@ftm-crawl/model";
import { isPlaceholderNamePart } from "@ftm-crawl/model/internal";
import { columnAccessor, compileFinder, itemAccessor, scalarsOf } from "./column.ts";
import { asKey, isFields, isRow } from "./fields.ts";
import { namesOneKey, pathSegments } from "./path.ts";
import { stepOf } from "./step.ts";

type Visit = Parameters<ItemCursor["forEach"]>[1];

/** A path's names, each with the indexes that follow it. */
function levelsOf(path: string): string[][] {
  const levels: string[][] = [];
  for (const segment of pathSegments(path)) {
    const last = levels.at(-1);
    if (last && stepOf(segment).index !== undefined) last.push(segment);
    else levels.push([segment]);
  }
  return levels;
}

function isSameLevel([name = "", ...indexes]: string[], [other = "", ...otherIndexes]: string[] = []): boolean {
  return (name === other || stepOf(name).answersTo(other)) && indexes.join() === otherIndexes.join();
}

function isBlank(item: unknown): boolean {
  if (typeof item === "string") return item.trim() === "";
  if (!isFields(item) || item instanceof Date) return false;
  for (const key in item) if ((key !== "_text" && key !== "_tail") || !isBlank(item[key])) return false;
  return true;
}

/** What follows a comma within one name. `SA` and `AG` are also codes of countries, so short forms need their dots. */
const NAME_ENDING =
  /^(?:(?:inc|ltd|llc|llp|plc|corp|gmbh|ltda|jr)\.?|limited|incorporated|(?:co|sr|lda)\.|(?:s\. ?[al]|[nb]\.v|l\.p|l\.l\.[cp]|e\. ?v|s\.p\.a|s\.r\.[lo]|s\.a\.[su])\.?(?: de c\.v\.?)?)$/i;

/** Without the placeholders, which would each become an entity. A 0 may be an id. */
function compileSplit(separators: readonly string[], except: string | undefined): (cells: unknown) => string[] {
  const others = separators.filter((separator) => separator.trim() !== ",");
  const commas = separators.filter((separator) => separator.trim() === ",");
  return (cells) => {
    const parts = splitExcept(cells, others, except);
    return (commas.length > 0 ? cutAtCommas(parts, commas, except) : parts).filter(isItem);
  };
}

function isItem(piece: string): boolean {
  return piece.includes("0") || !isPlaceholderNamePart(piece);
}

function cutAtCommas(parts: readonly string[], commas: readonly string[], except: string | undefined): string[] {
  const pieces: string[] = [];
  for (const part of parts) {
    for (const [at, piece] of splitExcept(part, commas, except).entries()) {
      if (at > 0 && NAME_ENDING.test(piece) && !NAME_ENDING.test(pieces.at(-1) ?? ""))
        pieces.push(`${pieces.pop()}, ${piece}`);
      else pieces.push(piece);
    }
  }
  return pieces;
}

export function itemCursor({ column: path, separators, except, paired }: Each): ItemCursor {
  const levels = levelsOf(path);
  const last = levels.length;
  const finders = levels.map(compileFinder);
  const findWhole = compileFinder(path);
  const isOneKey = namesOneKey(path);
  const split = separators.length > 0 ? compileSplit(separators, except) : undefined;
  /** The item of each level, from level 1. */
  const current: unknown[] = levels.map(() => null);
  let kept = -1;
  let isInTable = false;
  const findPaired = paired === undefined ? undefined : compileFinder(paired);
  let partner: string | null = null;

  function descend(record: unknown, found: unknown[], depth: number, visit: Visit): void {
    const items = split && depth === last ? split(scalarsOf(found, path)) : found;
    // Lists of different lengths cannot be paired.
    const pieces =
      findPaired && depth === last
        ? splitExcept(scalarsOf(findPaired(record), paired ?? ""), separators, undefined)
        : undefined;
    const partners = pieces?.length === items.length ? pieces.values() : undefined;
    let isEmpty = true;
    for (const item of items) {
      partner = partners?.next().value ?? null;
      if (isBlank(item)) continue;
      isEmpty = false;
      current[depth - 1] = item;
      kept = Math.min(kept, depth - 1);
      const find = finders[depth];
      if (find) descend(record, find(item), depth + 1, visit);
      else {
        visit(record, kept, depth);
        kept = last;
      }
    }
    if (!isEmpty) return;
    current.fill(null, depth - 1);
    partner = null;
    visit(record, kept, depth - 1);
    kept = last;
  }

  return {
    locate(column) {
      if (column === paired) return { depth: last, read: () => partner };
      const own = levelsOf(column);
      const firstOther = levels.findIndex((level, at) => !isSameLevel(level, own[at]));
      const depth = firstOther < 0 ? last : firstOther;
      if (depth === 0) return undefined;
      const inItem = itemAccessor(own.slice(depth).flat(), column);
      if (depth === last && own.length === last) return { depth, read: () => inItem(current[depth - 1]) };
      // "Reg. date" looks like a neighbour of "Reg. no.", but in a table it is a column of its own.
      const inRecord = columnAccessor(column);
      const key = asKey(column);
      const isOwnKey = (record: unknown): boolean =>
        isFields(record) && (Object.hasOwn(record, key) || (isInTable && key in record));
      return { depth, read: (record) => (isOwnKey(record) ? inRecord(record) : inItem(current[depth - 1])) };
    },
    forEach(record, visit) {
      kept = -1;
      isInTable = isRow(record);
      if (last > 1 && !isOneKey(record)) descend(record, finders[0]?.(record) ?? [], 1, visit);
      else {
        if (last > 1) current.fill(null);
        descend(record, findWhole(record), last, visit);
      }
    },
  };
}
