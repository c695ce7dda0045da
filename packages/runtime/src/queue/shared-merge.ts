/** Merges ranges of ids in child jobs. The parent joins their files in order, as it joins those of its threads. */
import { randomUUID } from "node:crypto";
import { rename } from "node:fs/promises";
import { mapConcurrently } from "../concurrency.ts";
import { CrawlError } from "../errors.ts";
import { type Engine, type MergedPart, type MergeRequest, mergeParts, splitIds } from "../merge/merge.ts";
import type { Workspace } from "../pipeline/workspace.ts";
import { Version } from "../publish/version.ts";
import { readJson } from "../storage/json.ts";
import { processTag } from "../storage/local-lock.ts";
import type { Storage } from "../storage/storage.ts";
import type { IdRange } from "../store/line-cursor.ts";
import { Store } from "../store/store.ts";
import type { Children } from "./children.ts";
import type { MergeTask } from "./jobs.ts";

/** Below this, a job costs more than it saves. */
const SHARE_BYTES = 16 * 1024 * 1024;
const SHARES_PER_WORKER = 4;
const FILES = ["entitiesPath", "deltaPath"] as const;

interface MergeOrder extends Pick<MergeRequest, "origins" | "dataset"> {
  ranges: IdRange[];
  hasPrevious: boolean;
  /** The parent's process. */
  joiner: string;
}

interface MergeResult {
  parts: MergedPart[];
  /** Whether the parts' paths are keys in the run's folder. Those that the parent's own process made stay local. */
  isStored: boolean;
}

/** The parent's side. */
export async function* mergeInChildren(
  children: Children,
  request: MergeRequest,
  engine: Engine,
): AsyncGenerator<MergedPart> {
  const { origins, dataset, previousPath, onProgress } = request;
  const { folder } = children;
  const runs = origins.flatMap(({ runs }) => runs);
  const ranges = splitIds(runs, SHARES_PER_WORKER * Math.max(1, await children.countWorkers()), SHARE_BYTES);
  if (ranges.length === 1) return yield* mergeParts(request, engine);

  const order = randomUUID();
  const content: MergeOrder = { origins, dataset, ranges, hasPrevious: previousPath !== null, joiner: processTag() };
  await Promise.all([engine.store.save(origins), folder.write(order, JSON.stringify(content))]);
  const tasks = ranges.map((_, share): MergeTask => ({ kind: "merge", order, share }));
  for (const [index, pending] of (await children.start<MergeResult>(tasks, [])).entries()) {
    const result = await pending;
    if (!result) throw new CrawlError("JOB_LOST", `a merged part is missing from ${folder.describe("")}.`);
    yield* result.isStored ? await moveFiles(result.parts, (key) => folder.localPath(key)) : result.parts;
    onProgress?.((index + 1) / ranges.length);
  }
}

/** The child's side. */
export async function mergeShare(
  { storage, pool, scratch }: Workspace,
  folder: Storage,
  { order, share }: MergeTask,
): Promise<MergeResult | null> {
  const given = await readJson<MergeOrder>(folder, order);
  if (!given) return null;
  const { origins, dataset, ranges, hasPrevious, joiner } = given;
  const previous = hasPrevious ? await Version.read(storage) : null;
  const request = { origins, dataset, within: ranges[share], previousPath: (await previous?.entitiesPath()) ?? null };
  const merged: MergedPart[] = [];
  for await (const part of mergeParts(request, { store: new Store(storage), pool, scratch })) merged.push(part);

  const isStored = joiner !== processTag();
  const parts = await moveFiles(merged, async (path) => {
    const target = isStored ? randomUUID() : await storage.scratchPath();
    await (isStored ? folder.adopt(target, path) : rename(path, target));
    return target;
  });
  return { parts, isStored };
}

function moveFiles(parts: MergedPart[], move: (path: string) => Promise<string>): Promise<MergedPart[]> {
  return mapConcurrently(parts, async (part) => {
    const moved = { ...part };
    for (const file of FILES) moved[file] = await move(part[file]);
    return moved;
  });
}
