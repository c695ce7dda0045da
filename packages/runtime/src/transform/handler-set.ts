import { relative } from "node:path";
import { didYouMean } from "@ftm-crawl/model";
import { hasHandlers, STAGES, type Stage } from "../config/handlers.ts";
import { shortPath } from "../config/yaml-file.ts";
import { CrawlError, errorMessage } from "../errors.ts";
import { fileChecksum } from "./dependencies.ts";
import { userTrace } from "./handler-errors.ts";
import type { Exports, ModuleLoader } from "./module-loader.ts";
import type { Plan } from "./plan.ts";

export type HandlerFunction = (...args: unknown[]) => unknown;

/** A dataset's handler functions, loaded in this thread. */
export class HandlerSet {
  readonly stages: Partial<Record<Stage, HandlerFunction>> = {};
  private readonly plan: Plan;
  private readonly checksums: Record<string, string> = {};
  private loader: ModuleLoader | undefined;
  private exports: Exports = {};

  private constructor(plan: Plan) {
    this.plan = plan;
  }

  static async load(plan: Plan): Promise<HandlerSet> {
    const set = new HandlerSet(plan);
    if (hasHandlers(plan.handlers)) await set.loadFiles();
    return set;
  }

  /** A function that a `custom` reshape names. */
  exported(name: string): HandlerFunction {
    return pick(this.exports, [name], "the handler");
  }

  /** A file is hashed when it is first seen, so that an edit during the run is not taken for the code that ran. */
  code(): Record<string, string> {
    for (const path of this.loader?.files() ?? []) {
      this.checksums[relative(this.plan.folder, path)] ??= fileChecksum(path);
    }
    return this.checksums;
  }

  private async loadFiles(): Promise<void> {
    const { main, named } = this.plan.handlers;
    const loader = await (await import("./module-loader.ts")).ModuleLoader.start();
    this.loader = loader;
    const mainExports = main ? await importHandler(loader, main) : {};
    this.exports = { ...mainExports };
    for (const stage of STAGES) {
      const reference = named[stage];
      if (reference) {
        const exports = await importHandler(loader, reference.file);
        const names = reference.exportName ? [reference.exportName] : [stage, "handle", "default"];
        this.stages[stage] = pick(exports, names, shortPath(reference.file));
        this.exports = { ...exports, ...this.exports };
      } else if (typeof mainExports[stage] === "function") {
        this.stages[stage] = mainExports[stage] as HandlerFunction;
      }
    }
    this.code();
  }
}

async function importHandler(loader: ModuleLoader, path: string): Promise<Exports> {
  try {
    return await loader.load(path);
  } catch (cause) {
    throw new CrawlError("HANDLER_LOAD_ERROR", `${shortPath(path)} does not load: ${errorMessage(cause)}`, {
      trace: userTrace(cause),
      cause,
    });
  }
}

function pick(exports: Exports, names: readonly string[], owner: string): HandlerFunction {
  const found = names.map((name) => exports[name]).find((value) => typeof value === "function");
  if (found) return found as HandlerFunction;
  throw new CrawlError("MISSING_EXPORT", `${owner} exports no function "${names[0]}".`, {
    hint: didYouMean(names[0] as string, Object.keys(exports)),
    usage: true,
  });
}
