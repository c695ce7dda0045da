/** Loads users' TypeScript through tsx, and knows which files that took. Only for worker threads: hooks are for life. */
import Module, { createRequire, register } from "node:module";
import { fileURLToPath, pathToFileURL } from "node:url";
import { MessageChannel, receiveMessageOnPort } from "node:worker_threads";
import type { HookData } from "./resolve-hook.ts";

export type Exports = Record<string, unknown>;

const require = createRequire(import.meta.url);

export class ModuleLoader {
  private readonly channel = new MessageChannel();
  private readonly imported = new Set<string>();
  private readonly ownFiles: ReadonlySet<string>;

  private constructor(runtime: object, runtimeUrl: string) {
    const data: HookData = { runtimeUrl, imports: this.channel.port2 };
    register(new URL("./resolve-hook.js", import.meta.url), { data, transferList: [data.imports] });
    // Outside "type": "module" a handler is CommonJS, where resolving to our files would load a second copy of them.
    const loader = Module as unknown as { _load(request: string, ...rest: unknown[]): unknown };
    const load = loader._load;
    loader._load = (request, ...rest) => (request === "ftm-crawl" ? runtime : load(request, ...rest));
    this.ownFiles = new Set(Object.keys(require.cache));
  }

  static async start(): Promise<ModuleLoader> {
    (await import("tsx/cjs/api")).register();
    (await import("tsx/esm/api")).register();
    const runtimeUrl = new URL("./index.js", import.meta.url).href;
    return new ModuleLoader(await import(runtimeUrl), runtimeUrl);
  }

  async load(path: string): Promise<Exports> {
    const loaded = await import(pathToFileURL(path).href);
    return loaded.default?.__esModule ? loaded.default : loaded;
  }

  /** Every file loaded so far. A package counts by its manifest, which holds its version. */
  files(): string[] {
    for (let next = receiveMessageOnPort(this.channel.port1); next; next = receiveMessageOnPort(this.channel.port1)) {
      if (next.message.startsWith("file:")) this.imported.add(fileURLToPath(next.message));
    }
    const runtimeFolder = fileURLToPath(new URL(".", import.meta.url));
    const paths = [...this.imported, ...Object.keys(require.cache)]
      .filter((path) => !this.ownFiles.has(path) && !path.startsWith(runtimeFolder))
      .map((path) => path.replace(/^(.*node_modules[\\/](?:@[^\\/]+[\\/])?[^\\/]+[\\/]).*/, "$1package.json"));
    return [...new Set(paths)];
  }
}
