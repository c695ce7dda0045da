/** A crawl: discover, seed, fetch and archive, read and transform, merge, check, publish. */
import type { Definition } from "../config/load.ts";
import { Writer } from "../publish/writer.ts";
import { isCrawled, type Origin } from "../store/origin.ts";
import { joinDependencies, stillHold } from "../transform/dependencies.ts";
import { assertTransforms, fetchFeeds, isSequential, transformFeeds } from "./feeds.ts";
import { finishRun } from "./finish.ts";
import { resumably } from "./interruption.ts";
import { type CrawlOptions, type CrawlResult, isTrial } from "./options.ts";
import { reusableOrigins } from "./reuse.ts";
import {
  assertKnownFormat,
  maskError,
  openDefinition,
  storageFor,
  Workspace,
  type WorkspaceOptions,
} from "./workspace.ts";

export async function crawl(target: string, options: CrawlOptions = {}): Promise<CrawlResult> {
  const definition = openDefinition(target, options);
  try {
    if (isTrial(options)) await assertKnownFormat(definition.name, options);
    await using writer = await Writer.open(storageFor(definition.name, options));
    return await resumably(writer.storage, (resumeSince) => run(definition, writer, { ...options, resumeSince }));
  } catch (error) {
    throw maskError(error, definition);
  }
}

async function run(definition: Definition, writer: Writer, options: WorkspaceOptions): Promise<CrawlResult> {
  await using workspace = await Workspace.open(definition, options);

  const last = options.force || isTrial(options) ? undefined : writer.current?.manifest;
  const known = last?.dependencies && stillHold(last.dependencies, workspace.plan) ? last.dependencies : null;
  const stages = known?.stages ?? (await workspace.stages());
  assertTransforms(workspace, stages);

  const sources = await workspace.seed(stages);
  const feeds = await fetchFeeds(workspace, sources, stages);

  const crawled = known && last ? last.origins.filter(isCrawled) : [];
  const reused = reusableOrigins(feeds, await writer.store.intact(crawled), isSequential(workspace, stages));
  const changed = feeds.filter((_, index) => !reused[index]);
  const fresh = await (options.transform ?? transformFeeds)(workspace, changed, stages, writer.store);

  const transformed = fresh.origins.values();
  const origins = reused.map((origin) => origin ?? (transformed.next().value as Origin));
  const isAllNew = changed.length === feeds.length || !known;
  const dependencies = { ...joinDependencies(isAllNew ? [fresh.dependencies] : [fresh.dependencies, known]), stages };
  return await finishRun(workspace, writer, { origins, dependencies, transformed: fresh.origins });
}
