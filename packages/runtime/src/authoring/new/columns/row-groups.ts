/** Questions about which records are alike, answered from the hashes of their cells. */
import type { Column } from "./column.ts";

/** Each lists two or more records. A record that is like no other is in none. */
export type Groups = number[][];

const firstSplits = new WeakMap<Column, { count: number; groups: Groups }>();

export function alikeIn([first, ...others]: Column[], count: number): Groups {
  const everyone = (): Groups => (count > 1 ? [Array.from({ length: count }, (_, record) => record)] : []);
  if (!first) return everyone();
  let known = firstSplits.get(first);
  if (known?.count !== count) known = { count, groups: split(everyone(), first) };
  firstSplits.set(first, known);
  return others.reduce(split, known.groups);
}

/** Of records that are alike so far, the groups that are alike in this column too. */
export function split(groups: Groups, { hashes }: Column): Groups {
  return groups.flatMap((group) => {
    const start = hashes[group[0] as number] ?? 0;
    if (group.every((record) => (hashes[record] ?? 0) === start)) return [group];
    const firsts = new Map<number, number>();
    const shared = new Map<number, number[]>();
    for (const record of group) {
      const hash = hashes[record] ?? 0;
      const first = firsts.get(hash);
      if (first === undefined) firsts.set(hash, record);
      else if (!shared.get(hash)?.push(record)) shared.set(hash, [first, record]);
    }
    return [...shared.values()];
  });
}

/** How many records repeat an earlier one. */
export function surplus(groups: Groups): number {
  return groups.reduce((sum, group) => sum + group.length - 1, 0);
}

/** Whether two records of a group fill this column differently. */
export function disagree(groups: Groups, { hashes }: Column): boolean {
  return groups.some((group) => {
    let seen = 0;
    return group.some((record) => {
      const hash = hashes[record] ?? 0;
      seen ||= hash;
      return hash !== 0 && hash !== seen;
    });
  });
}

/** Without the group of records in which these columns are all empty. */
export function filledIn(columns: Column[], groups: Groups): Groups {
  return groups.filter(([record]) => columns.some(({ hashes }) => hashes[record as number]));
}

/** Whether every record that fills one of the others fills this column. */
export function covers({ hashes }: Column, others: Column[]): boolean {
  return others.every((other) => other.hashes.every((hash, record) => hash === 0 || hashes[record]));
}

export function distinctIn(columns: Column[], count: number): number {
  return count - surplus(alikeIn(columns, count));
}

/** Whether an id and a name mostly recur together. Names are spelt in several ways, so they need not do so exactly. */
export function recursWith(id: Column, names: Column[], count: number): boolean {
  const [ids, named] = [distinctIn([id], count), distinctIn(names, count)];
  return names.length > 0 && distinctIn([id, ...names], count) <= Math.min(ids, named) * 1.25;
}
