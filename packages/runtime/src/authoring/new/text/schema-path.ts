import { existsSync } from "node:fs";
import { dirname, join, relative, sep } from "node:path";
import { fileURLToPath } from "node:url";

/** The way from a dataset's folder to the JSON Schema of its config. */
export function schemaPathFrom(folder: string): string {
  return relativeUri(
    folder,
    installedSchema(folder) ?? fileURLToPath(new URL("./config.schema.json", import.meta.url)),
  );
}

export function relativeUri(folder: string, path: string): string {
  return relative(folder, path).replaceAll(sep, "/");
}

/** Resolving would follow pnpm's link into a folder whose name changes with each version. */
function installedSchema(folder: string): string | undefined {
  const path = join(folder, "node_modules/ftm-crawl/dist/config.schema.json");
  if (existsSync(path)) return path;
  return dirname(folder) === folder ? undefined : installedSchema(dirname(folder));
}
