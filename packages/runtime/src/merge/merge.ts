/** Splits the merge by id range over the workers, and joins their parts in order as they finish. */
import { awaitLater } from "../concurrency.ts";
import { IssueLog } from "../issues.ts";
import { type FinishedFile, JoinedFile } from "../storage/joined-file.ts";
import type { Scratch } from "../storage/scratch.ts";
import type { IdRange } from "../store/line-cursor.ts";
import type { Origin } from "../store/origin.ts";
import type { Run } from "../store/run-writer.ts";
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
  /** Stands in for `mergeParts`. */
  merge?: typeof mergeParts | undefined;
}

export interface MergeRequest {
  origins: readonly Origin[];
  dataset: string | null;
  previousPath: string | null;
  /** The default is every id. */
  within?: IdRange | undefined;
  onProgress?: (share: number) => void;
}

export interface Merged extends MergeOutcome {
  entities: FinishedFile;
  delta: FinishedFile;
}

export interface MergedPart extends MergeOutcome {
  entitiesPath: string;
  deltaPath: string;
}

const MIN_RANGE_BYTES = 8 * 1024 * 1024;
/** Several ranges a worker even out their work, and let the joining start early. */
const RANGES_PER_WORKER = 6;

export async function mergeOrigins(request: MergeRequest, engine: Engine): Promise<Merged> {
  await using entities = await JoinedFile.create(engine.scratch.newPath());
  await using delta = await JoinedFile.create(engine.scratch.newPath());
  const issues = new IssueLog();
  const changes = noChanges();
  let tally = emptyTally();
  for await (const part of (engine.merge ?? mergeParts)(request, engine)) {
    await Promise.all([entities.absorb(part.entitiesPath), delta.absorb(part.deltaPath)]);
    tally = addTally(tally, part.tally);
    addCounts(changes, part.changes);
    issues.absorb(part.issues);
  }
  return { entities: entities.finish(), delta: delta.finish(), tally, changes, issues: issues.list() };
}

/** Gives the parts in order of id. */
export async function* mergeParts(
  { origins, dataset, previousPath, within = {}, onProgress }: MergeRequest,
  { store, pool, scratch }: Engine,
): AsyncGenerator<MergedPart> {
  const runs = await store.locate(origins);
  const ranges = splitIds(runs, pool.size * RANGES_PER_WORKER, MIN_RANGE_BYTES, within);
  if (ranges.length > 1) pool.useThreads();
  const sourceNames = origins.map(({ source }) => source.name);
  const parts = ranges.map((range) => {
    const paths = { entitiesPath: scratch.newPath(), deltaPath: scratch.newPath() };
    const task = { runs, sourceNames, range, dataset, previousPath, ...paths };
    return { paths, outcome: awaitLater(pool.whenFree((worker) => worker.mergeRange(task))) };
  });
  for (const [index, { paths, outcome }] of parts.entries()) {
    yield { ...paths, ...(await outcome) };
    onProgress?.((index + 1) / parts.length);
  }
}

/** Up to `most` ranges that hold about equal shares of the runs' bytes, and no more than `rangeBytes` calls for. */
export function splitIds(
  runs: readonly Run[],
  most: number,
  rangeBytes: number,
  { from, to }: IdRange = {},
): IdRange[] {
  const samples = runs
    .flatMap(({ samples, start, end }) => samples.map((id) => ({ id, bytes: (end - start) / samples.length })))
    .filter(({ id }) => (from === undefined || id > from) && (to === undefined || id < to))
    .sort((a, b) => (a.id < b.id ? -1 : 1));
  const total = samples.reduce((sum, { bytes }) => sum + bytes, 0);
  const share = total / Math.min(most, Math.ceil(total / rangeBytes));
  const bounds: string[] = [];
  let passed = 0;
  for (const { id, bytes } of samples) {
    if (passed >= share * (bounds.length + 1) && id !== bounds.at(-1)) bounds.push(id);
    passed += bytes;
  }
  return [from, ...bounds].map((start, index) => ({ from: start, to: bounds[index] ?? to }));
}
