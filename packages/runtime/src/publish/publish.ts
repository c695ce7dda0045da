import { mapConcurrently } from "../concurrency.ts";
import type { Engine } from "../engine/engine.ts";
import { amend } from "../errors.ts";
import { joinDependencies } from "../handler/loading/dependencies.ts";
import { countIssues } from "../issues.ts";
import { prettyJson } from "../storage/json.ts";
import type { Draft } from "../store/draft.ts";
import { timestamp } from "../store/history/dates.ts";
import { replacedKey } from "../store/history/log.ts";
import { STOPPED, saveStoppedChanges } from "../store/history/stopped.ts";
import {
  DELTA,
  DELTA_INDEX,
  type IndexFile,
  ISSUES,
  nextVersionId,
  STATISTICS,
  type Version,
  type VersionManifest,
  versionKey,
} from "../store/version.ts";
import { unchangedSince } from "./checks/stale-sources.ts";
import { described, draftFiles, type OutputFile, textFile } from "./files.ts";
import { sealVersion } from "./repair.ts";
import { isServedWhole } from "./served-issues.ts";
import type { Writer } from "./writer.ts";

/** As many as yente expects. The older delta files stay too. */
const LISTED_DELTAS = 100;

export type Recipe = Pick<VersionManifest, "dependencies" | "formats" | "keep">;

export async function publishDraft(merged: Draft, recipe: Recipe, writer: Writer, engine: Engine): Promise<Version> {
  const previous = writer.current;
  const now = new Date();
  const draft = { ...merged, date: merged.asOf ?? timestamp(now) };
  const id = nextVersionId(now, previous?.id);
  const hasDelta = draft.delta.size > 0;
  const earlierDeltas = draft.changes ? (previous?.manifest.deltas ?? []) : [];
  const deltas = [...earlierDeltas, ...(hasDelta ? [id] : [])].slice(-LISTED_DELTAS);
  const deltaIndex = { versions: Object.fromEntries(deltas.map((version) => [version, versionKey(version, DELTA)])) };

  // The disk writes the entities while the report is made.
  const syncing = writer.storage.prepareToAdopt?.(draft.entities.path);
  const [files] = await Promise.all([draftFiles(draft, engine.scratch), syncing]);
  let { dependencies } = recipe;
  if (recipe.formats.length > 0) {
    const { exportedFiles } = await import("./exported-files.ts");
    const exported = await exportedFiles(draft, recipe.formats, engine);
    files.push(...exported.files);
    dependencies &&= joinDependencies([...exported.dependencies, dependencies]);
  }
  files.push(await textFile(engine.scratch, DELTA_INDEX, prettyJson(deltaIndex)));
  if (hasDelta) files.push(described(DELTA, draft.delta));

  const lastChange = previous && draft.changes && !hasDelta ? previous.index.last_change : undefined;
  const { metadata, origins, changes, examples } = draft;
  const compared = { previous: previous?.id ?? null, changes, examples, deltas };
  const replacedChecksum = hasDelta ? draft.replaced.checksum : undefined;
  const paths = Object.fromEntries(files.map(({ name, path }) => [versionKey(id, name), path]));
  if (hasDelta) paths[replacedKey(id)] = draft.replaced.path;
  const issues = draft.issues.every(isServedWhole) ? undefined : draft.issues;
  const version = await writer.commit(
    makeIndex(draft, files, id, timestamp(now), lastChange),
    {
      metadata,
      origins,
      issues,
      ...recipe,
      dependencies,
      ...compared,
      replacedChecksum,
      trial: draft.trial,
      unchangedSince: unchangedSince(origins, previous, draft.date),
    },
    paths,
  );
  await writer
    .settle()
    .then(() => sealVersion(version))
    .catch((error: unknown) => {
      throw amend(error, { afterCommit: true });
    });
  return version;
}

/** Keeps a run that failed the gate where the user can look at it. Gives that place. */
export async function keepStopped(draft: Draft, { storage }: Writer, engine: Engine): Promise<string> {
  await storage.remove(STOPPED);
  await mapConcurrently(await draftFiles(draft, engine.scratch), ({ name, path }) =>
    storage.adopt(`${STOPPED}/${name}`, path),
  );
  await saveStoppedChanges(draft, storage);
  return storage.describe(STOPPED);
}

function makeIndex(
  draft: Draft,
  files: OutputFile[],
  version: string,
  now: string,
  lastChange: string = draft.date,
): IndexFile {
  const { name, title, resources, ...metadata } = draft.metadata;
  const levels = countIssues(draft.issues);
  return {
    name,
    title,
    ...metadata,
    version,
    updated_at: now,
    last_export: now,
    last_change: lastChange,
    ...(draft.asOf && { as_of: draft.asOf }),
    entity_count: draft.statistics.entity_count,
    thing_count: draft.statistics.things.total,
    issue_count: levels.warning + levels.error,
    issue_levels: levels,
    resources: files.map(({ name, checksum, size, mime_type, title }) => {
      const path = versionKey(version, name);
      return { name, path, url: path, checksum, size, mime_type, title };
    }),
    ...(resources && { source_resources: resources }),
    statistics_url: versionKey(version, STATISTICS),
    issues_url: versionKey(version, ISSUES),
    delta_url: DELTA_INDEX,
  };
}
