import { join } from "node:path";
import { Archive } from "../archive/archive.ts";
import { hasHandlers, type Stage } from "../config/handlers.ts";
import { type Definition, loadDefinition } from "../config/load.ts";
import { plainSource, type Source } from "../config/source.ts";
import { findDataset } from "../discover/discover.ts";
import { amend, type CrawlError, toCrawlError } from "../errors.ts";
import type { Progress } from "../events.ts";
import type { IssueGroup } from "../issues.ts";
import { givenSources, seedSources } from "../seed/seed.ts";
import { type ArchivedSource, type ArchiveReference, LiveAccess, type SourceAccess } from "../sources/access.ts";
import type { SampledAccess } from "../sources/sampled-access.ts";
import { openDataDir, TRIAL } from "../storage/locations.ts";
import { Scratch } from "../storage/scratch.ts";
import type { Storage } from "../storage/storage.ts";
import { Store } from "../store/store.ts";
import type { Host, Plan } from "../transform/plan.ts";
import { Pool } from "../workers/pool.ts";
import type { transformFeeds } from "./feeds.ts";
import { type CrawlOptions, isTrial } from "./options.ts";

export interface WorkspaceOptions extends CrawlOptions {
  /** The start of an interrupted run, whose downloads are kept. */
  resumeSince?: number | undefined;
  /** By source name, files that another process of this run has archived already. */
  archived?: ReadonlyMap<string, ArchiveReference> | undefined;
  /** Stands in for `transformFeeds`, to have the work done elsewhere. */
  transform?: typeof transformFeeds | undefined;
  /** Takes the lines of a stage that prints. */
  print?: ((lines: string) => Promise<void>) | undefined;
  /** Stands in for the dataset's fixtures folder. */
  fixturesDir?: string | undefined;
  /** Puts a recorder between the run and its live sources. */
  wrapAccess?: ((live: SourceAccess, definition: Definition, today: string) => SampledAccess) | undefined;
}

/** Finds a dataset and reads its config. */
export function openDefinition(target: string, options: CrawlOptions): Definition {
  return loadDefinition(findDataset(target, options).configPath, options);
}

/** Where a run's files go. */
export function storageFor(name: string, options: CrawlOptions): Storage {
  return openDataDir(options).within(isTrial(options) ? `${name}/${TRIAL}` : name);
}

/** A trial has a store of its own, but it too writes inside the dataset's folder. */
export async function assertKnownFormat(name: string, options: CrawlOptions): Promise<void> {
  await new Store(openDataDir(options).within(name)).readManifest();
}

/** An offline trial reads what the real crawls have archived. */
function downloadsFor(name: string, options: CrawlOptions): Storage {
  return options.offline ? openDataDir(options).within(name) : storageFor(name, options);
}

/** An error as it may be shown: with the dataset's secrets masked. */
export function maskError(error: unknown, { secrets }: Pick<Definition, "secrets">): CrawlError {
  const { message, hint, trace, cause } = toCrawlError(error);
  const stack = cause instanceof Error ? cause.stack : cause;
  return amend(error, secrets.maskData({ message, hint, trace, cause: stack }));
}

/** For work that takes no lock, or takes it late. */
export async function withWorkspace<T>(
  target: string,
  options: WorkspaceOptions,
  work: (workspace: Workspace) => Promise<T>,
): Promise<T> {
  const definition = openDefinition(target, options);
  try {
    await using workspace = await Workspace.open(definition, options);
    return await work(workspace);
  } catch (error) {
    throw maskError(error, definition);
  }
}

/** A dataset with all that its stages need: access to its sources, workers and scratch space. It takes no lock. */
export class Workspace implements AsyncDisposable {
  readonly definition: Definition;
  readonly options: WorkspaceOptions;
  readonly access: SampledAccess;
  readonly scratch: Scratch;
  readonly plan: Plan;
  readonly pool: Pool;
  /** What the handler's `seed` logged. */
  seedIssues: IssueGroup[] = [];
  private readonly files = new Map<string, Promise<ArchivedSource>>();
  /** How many requests handlers have made. */
  fetches = 0;

  private constructor(
    definition: Definition,
    options: WorkspaceOptions,
    access: SampledAccess,
    scratch: Scratch,
    today: string,
  ) {
    const { config, folder, handlers, secrets, variables } = definition;
    const { sources, ...extract } = config.extract ?? {};
    this.definition = definition;
    this.options = options;
    this.access = access;
    this.scratch = scratch;
    this.plan = { config: { ...config, extract }, folder, handlers, secrets: secrets.entries, variables, today };
    this.pool = new Pool(this.plan, this.host(), scratch, options.workers);
    access.trust(definition.sources);
  }

  static async open(definition: Definition, options: WorkspaceOptions): Promise<Workspace> {
    const { name, secrets } = definition;
    const storage = storageFor(name, options);
    await assertKnownFormat(name, options);
    if (options.fixtures) {
      const { FixtureAccess } = await import("../sources/fixtures.ts");
      const access = new FixtureAccess(definition, new Archive(storage, name), options);
      const { today, limit } = access.settings;
      return new Workspace(
        definition,
        { ...options, limit: options.limit ?? limit },
        access,
        await Scratch.in(storage),
        today,
      );
    }
    const live = new LiveAccess({
      dataset: name,
      storage: downloadsFor(name, options),
      localStorage: storage,
      secrets,
      offline: options.offline ?? false,
      force: options.force,
      resumeSince: options.resumeSince,
      archived: options.archived,
      onRetry: (message) => options.onEvent?.({ type: "log", dataset: name, level: "info", message }),
      onProgress: (bytes, total) =>
        options.onEvent?.({
          type: "progress",
          dataset: name,
          step: "fetch",
          bytes,
          share: total ? bytes / total : undefined,
        }),
    });
    const today = new Date().toISOString().slice(0, 10);
    const access = options.wrapAccess?.(live, definition, today) ?? live;
    return new Workspace(definition, options, access, await Scratch.in(storage), today);
  }

  get storage(): Storage {
    return storageFor(this.definition.name, this.options);
  }

  readonly onProgress = (progress: Progress): void =>
    this.options.onEvent?.({ type: "progress", dataset: this.definition.name, ...progress });

  /** The stages that handlers take over. Asking loads them. */
  async stages(): Promise<Stage[]> {
    return hasHandlers(this.definition.handlers) ? this.pool.onFirst((worker) => worker.stages()) : [];
  }

  async seed(stages: readonly Stage[]): Promise<Source[]> {
    const { definition, options } = this;
    const isSeeded = stages.includes("seed") || definition.config.seed?.glob !== undefined;
    const sources = options.sources
      ? givenSources(definition, options.sources, isSeeded)
      : await this.allSources(stages);
    // What a seed found on a web page must not decide where credentials go.
    if (this.fetches === 0) this.access.trust(sources);
    if (!isSeeded || !this.access.narrow) return sources;
    const seeded = sources.slice(0, sources.length - definition.sources.length);
    return [...(await this.access.narrow(seeded)), ...sources.slice(seeded.length)];
  }

  /** A handler may open its source any number of times. */
  private file(source: Source): Promise<ArchivedSource> {
    const file = this.files.get(source.name) ?? this.access.file(source);
    this.files.set(source.name, file);
    return file;
  }

  async [Symbol.asyncDispose](): Promise<void> {
    await Promise.all([this.pool[Symbol.asyncDispose](), this.access[Symbol.asyncDispose]()]);
    await this.scratch[Symbol.asyncDispose]();
  }

  private async allSources(stages: readonly Stage[]): Promise<Source[]> {
    const { definition, options } = this;
    const seeded = stages.includes("seed") ? await this.pool.onFirst((worker) => worker.seed()) : null;
    this.seedIssues = seeded?.issues ?? [];
    const globFolder = options.fixtures ? join(definition.folder, "fixtures", "seed") : undefined;
    const sources = await seedSources(definition, {
      yielded: seeded?.sources ?? this.access.globbed ?? null,
      isFromNetwork: this.fetches > 0,
      globFolder,
      listing: { storage: downloadsFor(definition.name, options), offline: options.offline ?? false },
    });
    // A handler that fetches everything itself needs no source of its own.
    return sources.length === 0 && stages.includes("extract") && !seeded
      ? [{ ...plainSource(definition.name), http: definition.config.http ?? {} }]
      : sources;
  }

  private host(): Host {
    const { name, secrets } = this.definition;
    return {
      fetch: (url, http) => {
        this.fetches++;
        return this.access.fetch(url, http);
      },
      sourceFile: (source) => this.file(source),
      log: (level, message) =>
        this.options.onEvent?.({ type: "log", dataset: name, level, message: secrets.mask(message) }),
      addSecret: (variable, value) => secrets.add(variable, value),
      print: async (lines) => this.options.print?.(lines),
      progress: (source, records) => this.onProgress({ step: "transform", source, records }),
    };
  }
}
