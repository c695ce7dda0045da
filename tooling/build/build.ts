/** Builds dist/: generated code, the bundle and, with --types, the declarations. */
import { mkdirSync, readdirSync, readFileSync, renameSync, rmSync, writeFileSync } from "node:fs";
import { basename, join } from "node:path";
import { build } from "esbuild";
import { writeDeclarations } from "./declarations.ts";
import { root, sourceDigest, stampPath } from "./source-digest.mjs";

/** Needed by most runs, and several times faster to load from one file than from their own hundreds. */
const BUNDLED = ["commander", "csv-parse", "picomatch", "saxes", "yaml", "yauzl", "zod"];

const manifest = JSON.parse(readFileSync(join(root, "package.json"), "utf8"));
const dist = join(root, "dist");
const digest = sourceDigest();

await import("../codegen/generate.ts");
const { outputFiles } = await build({
  absWorkingDir: root,
  entryPoints: {
    cli: "packages/runtime/src/cli/main.ts",
    index: "packages/runtime/src/index.ts",
    worker: "packages/runtime/src/workers/worker.ts",
    "resolve-hook": "packages/runtime/src/transform/resolve-hook.ts",
  },
  outdir: dist,
  bundle: true,
  splitting: true,
  format: "esm",
  platform: "node",
  target: "node20",
  external: Object.keys(manifest.dependencies).filter((name) => !BUNDLED.includes(name)),
  define: { BUILD: JSON.stringify({ version: manifest.version, digest }) },
  // Bundled CommonJS packages require Node's own modules.
  banner: {
    js: 'import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);',
  },
  write: false,
  logLevel: "warning",
});

// It reads the generated model, so it is loaded only now.
const { configJsonSchema } = await import("./config-schema.ts");
const schemaFile = { path: join(dist, "config.schema.json"), contents: JSON.stringify(configJsonSchema()) };

// Each file is replaced in one step, since the commands of a pipe may all be building and starting at once.
mkdirSync(dist, { recursive: true });
for (const { path, contents } of [...outputFiles, schemaFile]) {
  writeFileSync(`${path}.${process.pid}`, contents, { mode: basename(path) === "cli.js" ? 0o755 : 0o644 });
  renameSync(`${path}.${process.pid}`, path);
}
const current = new Set(outputFiles.map(({ path }) => basename(path)));
for (const name of readdirSync(dist))
  if (name.endsWith(".js") && !current.has(name)) rmSync(join(dist, name), { force: true });
if (process.argv.includes("--types")) writeDeclarations(root, join(dist, "types"));
writeFileSync(stampPath, digest);
