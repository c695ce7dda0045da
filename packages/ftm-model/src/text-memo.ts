const MAX_ENTRIES = 16_384;
const MAX_LENGTH = 256;

/** Remembers recent results of a costly function of short text, in bounded memory. */
export function memoizeText<Result extends NonNullable<unknown> | null>(
  compute: (text: string) => Result,
  maxEntries: number = MAX_ENTRIES,
): (text: string) => Result {
  const results = new Map<string, Result>();
  return (text) => {
    if (text.length > MAX_LENGTH) return compute(text);
    const known = results.get(text);
    if (known !== undefined) return known;
    if (results.size >= maxEntries) results.clear();
    // Joining and cutting makes a copy: a cell may be a slice that keeps its whole chunk of the file alive.
    const copy = ` ${text}`.slice(1);
    const result = compute(copy);
    results.set(copy, result);
    return result;
  };
}
