/** What is kept of a column: examples, and a hash of every cell so that any key can be tried. */

export interface Column {
  /** The header, or the path into a nested record. */
  name: string;
  source: string;
  /** How often each of the first distinct values occurs. */
  values: Map<string, number>;
  /** The values of the first records, by position. */
  head: (string | undefined)[];
  /** By record; 0 or absent for an empty cell. */
  hashes: number[];
  filled: number;
  /** A mapping reads several values from it in some record. */
  isList: boolean;
  /** In a large source: only its first records were looked at, so it proves nothing about a key. */
  isPartial: boolean;
}

const MAX_DISTINCT = 20_000;
const MAX_VALUE_LENGTH = 300;
const HEAD_RECORDS = 2000;

export function emptyColumn(name: string, source: string): Column {
  return { name, source, values: new Map(), head: [], hashes: [], filled: 0, isList: false, isPartial: false };
}

export function addCell(column: Column, record: number, text: string): void {
  if (column.isPartial) return;
  const { values, hashes } = column;
  const value = text.slice(0, MAX_VALUE_LENGTH);
  if (values.size < MAX_DISTINCT) values.set(value, (values.get(value) ?? 0) + 1);
  if (hashes.length > record) {
    column.isList = true;
    return;
  }
  while (hashes.length < record) hashes.push(0);
  hashes.push(hashText(text));
  column.filled++;
  if (record < HEAD_RECORDS) column.head[record] = value;
}

/** 52 bits, never 0. Two values that share a hash only make a key look less unique than it is. */
export function hashText(text: string): number {
  let low = 0x811c9dc5;
  let high = text.length;
  for (let at = 0; at < text.length; at++) {
    const code = text.charCodeAt(at);
    low = Math.imul(low ^ code, 0x01000193);
    high = Math.imul(high ^ (high >>> 15) ^ code, 0x5bd1e995);
  }
  return (high >>> 12) * 2 ** 32 + (low >>> 0) + 1;
}
