export const BATCH_RECORDS = 1000;

/** Cuts the records that one piece of text gave into batches. */
export function* inBatches(records: unknown[]): Generator<unknown[]> {
  for (let at = 0; at < records.length; at += BATCH_RECORDS) yield records.slice(at, at + BATCH_RECORDS);
}
