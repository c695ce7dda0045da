import { ID_OFFSET } from "./fragment.ts";

const QUOTE = 0x22;
const INSERTION_SORT_BELOW = 12;

/** Orders two lines by id, from `depth` on. The quote that ends an id sorts before every character of an id. */
export function compareIds(a: Uint8Array, aStart: number, b: Uint8Array, bStart: number, depth = ID_OFFSET): number {
  for (let at = depth; ; at++) {
    const byte = a[aStart + at] as number;
    const difference = byte - (b[bStart + at] as number);
    if (difference !== 0 || byte === QUOTE) return difference;
  }
}

/** The numbers of the lines that begin at `starts`, in order of id: a stable radix sort that makes no strings. */
export function sortLines(bytes: Uint8Array, starts: Uint32Array): Uint32Array {
  const sort = new LineSort(bytes, starts);
  if (starts.length > 1) sort.pending.push(0, starts.length, ID_OFFSET);
  while (sort.pending.length > 0) sort.splitNext();
  return sort.order;
}

/** Each loop has a method of its own. In one function, V8 would drop its optimised code at every loop that is new. */
class LineSort {
  readonly order: Uint32Array;
  /** The stretches of `order` that are left to sort, each as from, to and depth. */
  readonly pending: number[] = [];
  private readonly spare: Uint32Array;
  private readonly keys: Uint8Array;
  /** For each key, first how many lines have it, and then where the next of them goes. */
  private readonly places = new Uint32Array(128);

  constructor(
    private readonly bytes: Uint8Array,
    private readonly starts: Uint32Array,
  ) {
    this.order = starts.map((_, line) => line);
    this.spare = new Uint32Array(starts.length);
    this.keys = new Uint8Array(starts.length);
  }

  /** Orders a stretch by the byte at its depth, and goes on with each part that shares one. */
  splitNext(): void {
    const { pending, places } = this;
    const depth = pending.pop() as number;
    const to = pending.pop() as number;
    const from = pending.pop() as number;
    this.countKeys(from, to, depth);
    for (let key = QUOTE, start = from; start < to; key++) {
      const size = places[key] as number;
      places[key] = start;
      start += size;
    }
    this.distribute(from, to);
    for (let key = QUOTE + 1, start = places[QUOTE] as number; start < to; key++) {
      const end = places[key] as number;
      if (end - start >= INSERTION_SORT_BELOW) pending.push(start, end, depth + 1);
      else if (end - start > 1) this.insertionSort(start, end, depth + 1);
      start = end;
    }
  }

  private countKeys(from: number, to: number, depth: number): void {
    const { bytes, starts, order, spare, keys, places } = this;
    places.fill(0);
    for (let at = from; at < to; at++) {
      const line = order[at] as number;
      const key = bytes[(starts[line] as number) + depth] as number;
      spare[at] = line;
      keys[at] = key;
      (places[key] as number)++;
    }
  }

  private distribute(from: number, to: number): void {
    const { order, spare, keys, places } = this;
    for (let at = from; at < to; at++) order[(places[keys[at] as number] as number)++] = spare[at] as number;
  }

  private insertionSort(from: number, to: number, depth: number): void {
    const { bytes, starts, order } = this;
    for (let next = from + 1; next < to; next++) {
      const line = order[next] as number;
      const start = starts[line] as number;
      let at = next;
      for (; at > from && compareIds(bytes, starts[order[at - 1] as number] as number, bytes, start, depth) > 0; at--) {
        order[at] = order[at - 1] as number;
      }
      order[at] = line;
    }
  }
}
