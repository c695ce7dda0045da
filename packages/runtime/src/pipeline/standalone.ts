/** The engine without a dataset, for `map`, `aggregate` and `validate`. Its files live in a temporary folder. */
import { createReadStream } from "node:fs";
import { plainSource, STANDARD_INPUT } from "../config/source.ts";
import { finishIssues, type IssueGroup, joinIssues } from "../issues.ts";
import { mergeOrigins } from "../merge/merge.ts";
import { lineBatches } from "../read/piped-lines.ts";
import { LocalStorage } from "../storage/local-storage.ts";
import { Scratch } from "../storage/scratch.ts";
import { Store } from "../store/store.ts";
import { type Feed, feedSources, transformSources } from "../transform/feed.ts";
import { barePlan, type Job, NO_HOST, type Plan } from "../transform/plan.ts";
import { Pool } from "../workers/pool.ts";

export interface StandaloneOptions {
  workers?: number | undefined;
  print: (data: string | Uint8Array) => Promise<void>;
}

/** Transforms and merges into a file in `scratch`. */
export async function mergeFeeds(
  feeds: Feed[],
  plan: Plan,
  scratch: Scratch,
  workers: number | undefined,
): Promise<{ path: string; issues: IssueGroup[] }> {
  await using pool = new Pool(plan, NO_HOST, scratch, workers);
  const store = new Store(new LocalStorage(scratch.folder));
  const { origins } = await transformSources(feeds, { pool, store });
  const merged = await mergeOrigins(
    { origins, dataset: plan.config.name || null, previousPath: null },
    { store, pool, scratch },
  );
  return { path: merged.entities.path, issues: joinIssues([...origins.map(({ issues }) => issues), merged.issues]) };
}

export async function printFile(path: string, print: StandaloneOptions["print"]): Promise<void> {
  for await (const chunk of createReadStream(path, { highWaterMark: 1 << 20 })) await print(chunk);
}

/** Fragments refer to entities elsewhere as a matter of course, so references are not checked. */
const linesPlan = (): Plan => barePlan("", { validators: { entity_reference: false } });

function linesFeed(input: AsyncIterable<Uint8Array>, job: Partial<Job>): Feed {
  const name = STANDARD_INPUT;
  return {
    name,
    source: { name },
    fingerprint: null,
    job: { key: name, source: plainSource(name), keepsContext: true, ...job },
    batches: () => lineBatches(input),
  };
}

/** Merges the fragments of each id. */
export async function aggregate(input: AsyncIterable<Uint8Array>, options: StandaloneOptions): Promise<IssueGroup[]> {
  await using scratch = await Scratch.temporary();
  const feed = linesFeed(input, { entityLines: "trusted" });
  const { path, issues } = await mergeFeeds([feed], linesPlan(), scratch, options.workers);
  await printFile(path, options.print);
  return finishIssues(issues);
}

/** Cleans every value again, and prints the entities in their order. */
export async function validate(
  input: AsyncIterable<Uint8Array>,
  { workers, print }: StandaloneOptions,
): Promise<IssueGroup[]> {
  await using scratch = await Scratch.temporary();
  await using pool = new Pool(linesPlan(), NO_HOST, scratch, workers);
  const totals = await feedSources([linesFeed(input, { entityLines: "cleaned", printed: true })], { pool, print });
  return finishIssues(totals.flatMap((source) => source.toYield().issues));
}
