import type { Source } from "../config/source.ts";
import { Workspace } from "../pipeline/workspace.ts";
import { maskError } from "../secrets.ts";
import type { ArchiveReference } from "../sources/access.ts";
import { holdCachedFiles } from "../storage/s3/cache.ts";
import type { Storage } from "../storage/storage.ts";
import type { Admitted } from "./admission.ts";
import { PARTS_FOLDER, type PartJob, type SourceResult } from "./jobs.ts";
import { transformSource } from "./shared-transform.ts";

/** A worker's workspace for the child jobs of one run, which it does one at a time. */
export class PartSession {
  readonly run: string;
  private readonly workspace: Workspace;
  private readonly folder: Storage;
  private readonly archived: Map<string, ArchiveReference>;
  private readonly cached = holdCachedFiles();
  private sources: Promise<Source[]> | undefined;

  private constructor(run: string, workspace: Workspace, folder: Storage, archived: Map<string, ArchiveReference>) {
    this.run = run;
    this.workspace = workspace;
    this.folder = folder;
    this.archived = archived;
  }

  static async open({ run, started }: PartJob, { definition, folder, options }: Admitted): Promise<PartSession> {
    const archived = new Map<string, ArchiveReference>();
    const workspace = await Workspace.open(definition, { ...options, archived, resumeSince: started });
    return new PartSession(run, workspace, folder.within(PARTS_FOLDER), archived);
  }

  /** Writing the result is the last step, so a job that runs twice leaves one whole result. */
  async work(job: PartJob): Promise<void> {
    try {
      if (await this.folder.exists(job.part)) return;
      const result = await this.resultOf(job);
      if (result) await this.folder.write(job.part, JSON.stringify(result));
    } catch (error) {
      throw maskError(error, this.workspace.definition);
    }
  }

  /** The next process removes what this one cannot. */
  async close(): Promise<void> {
    await this.workspace[Symbol.asyncDispose]().catch(() => {});
    await this.cached[Symbol.asyncDispose]();
  }

  private async resultOf({ task, stages }: PartJob): Promise<SourceResult | null> {
    // A worker that cannot seed, as when the files are on the parent's disk alone, leaves the source to the parent.
    this.sources ??= this.replaySeed(stages).catch(() => []);
    const source = (await this.sources).find(({ name }) => name === task.source);
    if (!source) return null;
    if (task.file) this.archived.set(source.name, task.file);
    return transformSource(this.workspace, source, stages);
  }

  /** A source may hold secrets, so a job only names it. Seeding again from the archive sends no request twice. */
  private async replaySeed(stages: PartJob["stages"]): Promise<Source[]> {
    const { definition, options, access } = this.workspace;
    await using replay = await Workspace.open(definition, { ...options, offline: true, onEvent: undefined });
    const sources = await replay.seed(stages);
    if (replay.fetches === 0) access.trust(sources);
    return sources;
  }
}
