/** Splits the merge by id range over the workers, and joins their parts in order as they finish. */
import { awaitLater } from "../concurrency.ts";
import { IssueLog } from "../issues.ts";
import { type FinishedFile, JoinedFile } from "../storage/joined-file.ts";
import type { Scratch } from "../storage/scratch.ts";
import type { IdRange } from "../store/line-cursor.ts";
import type { Origin } from "../store/origin.ts";
import type { LocatedRun } from "../store/run-merger.ts";
import type { Store } from "../store/store.ts";
import type { Pool } from "../workers/pool.ts";
import { addCounts } from "./counts.ts";
import { noChanges } from "./delta.ts";
import type { MergeOutcome } from "./merge-range.ts";
import { addTally, emptyTally } from "./tally.ts";

export interface Engine {
  store: Store;
  pool: Pool;
  scratch: Scratch;
}

export interface MergeRequest {
  origins: readonly Origin[];
  dataset: string | null;
  previousPath: string | null;
  onProgress?: (share: number) => void;
}

export interface Merged extends MergeOutcome {
  entities: FinishedFile;
  delta: FinishedFile;
}

const THREADS_FROM_BYTES = 32 * 1024 * 1024;
const MIN_RANGE_BYTES = 8 * 1024 * 1024;
/** Several ranges a worker even out their work, and let the joining start early. */
const RANGES_PER_WORKER = 6;

export async function mergeOrigins(
  { origins, dataset, previousPath, onProgress }: MergeRequest,
  { store, pool, scratch }: Engine,
): Promise<Merged> {
  const runs = await store.locate(origins);
  const bytes = runs.reduce((sum, { start, end }) => sum + end - start, 0);
  const rangeCount = Math.min(Math.ceil(bytes / MIN_RANGE_BYTES), pool.size * RANGES_PER_WORKER);
  if (bytes > THREADS_FROM_BYTES) pool.useThreads();
  const sourceNames = origins.map(({ source }) => source.name);
  const parts = splitIds(runs, rangeCount).map((range) => {
    const paths = { entitiesPath: scratch.newPath(), deltaPath: scratch.newPath() };
    const task = { runs, sourceNames, range, dataset, previousPath, ...paths };
    return { ...paths, outcome: awaitLater(pool.whenFree((worker) => worker.mergeRange(task))) };
  });

  await using entities = await JoinedFile.create(scratch.newPath());
  await using delta = await JoinedFile.create(scratch.newPath());
  const issues = new IssueLog();
  const changes = noChanges();
  let tally = emptyTally();
  for (const [index, part] of parts.entries()) {
    const outcome = await part.outcome;
    await Promise.all([entities.absorb(part.entitiesPath), delta.absorb(part.deltaPath)]);
    tally = addTally(tally, outcome.tally);
    addCounts(changes, outcome.changes);
    issues.absorb(outcome.issues);
    onProgress?.((index + 1) / parts.length);
  }
  return { entities: entities.finish(), delta: delta.finish(), tally, changes, issues: issues.list() };
}

/** Ranges that hold about equal shares of the runs' bytes. */
export function splitIds(runs: readonly LocatedRun[], count: number): IdRange[] {
  const samples = runs
    .flatMap(({ samples, start, end }) => samples.map((id) => ({ id, bytes: (end - start) / samples.length })))
    .sort((a, b) => (a.id < b.id ? -1 : 1));
  const share = samples.reduce((sum, { bytes }) => sum + bytes, 0) / count;
  const bounds: string[] = [];
  let passed = 0;
  for (const { id, bytes } of samples) {
    if (passed >= share * (bounds.length + 1) && id !== bounds.at(-1)) bounds.push(id);
    passed += bytes;
  }
  return [undefined, ...bounds].map((from, index) => ({ from, to: bounds[index] }));
}
