const MAX_ENTRIES = 16_384;
const MAX_LENGTH = 256;
/** A memo that filled up with fewer hits than this share of its entries costs more than it saves, and takes a rest. */
const WORTHWHILE = 0.1;
const REST_CALLS_PER_ENTRY = 10;

/** Remembers recent results of a costly function of short text, in bounded memory. */
export function memoizeText<Result extends NonNullable<unknown> | null>(
  compute: (text: string) => Result,
  maxEntries: number = MAX_ENTRIES,
): (text: string) => Result {
  const results = new Map<string, Result>();
  let hits = 0;
  let restingCalls = 0;
  return (text) => {
    if (text.length > MAX_LENGTH) return compute(text);
    if (restingCalls > 0) {
      restingCalls--;
      return compute(text);
    }
    const known = results.get(text);
    if (known !== undefined) {
      hits++;
      return known;
    }
    if (results.size >= maxEntries) {
      if (hits < maxEntries * WORTHWHILE) restingCalls = maxEntries * REST_CALLS_PER_ENTRY;
      hits = 0;
      results.clear();
    }
    // Joining and cutting makes a copy: a cell may be a slice that keeps its whole chunk of the file alive.
    const copy = ` ${text}`.slice(1);
    const result = compute(copy);
    results.set(copy, result);
    return result;
  };
}
