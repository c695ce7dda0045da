// Plain JavaScript: `pnpm crawl` runs this before every command, and starting tsx would cost more than most crawls.
import { createHash } from "node:crypto";
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";

export const root = fileURLToPath(new URL("../..", import.meta.url));
export const stampPath = join(root, "dist", "source-digest");

const FOLDERS = ["packages/ftm-model/src", "packages/runtime/src", "tooling/build", "tooling/codegen"];

/** A digest of all that goes into the build. */
export function sourceDigest() {
  const files = FOLDERS.flatMap((folder) =>
    readdirSync(join(root, folder), { recursive: true }).map((name) => `${folder}/${name.replaceAll("\\", "/")}`),
  ).filter((path) => /\.\w+$/.test(path) && !/\/generated\/|\.test\.ts$|\/fixtures\//.test(path));
  const digest = createHash("sha256");
  for (const path of [...files.sort(), "package.json", "pnpm-lock.yaml"]) {
    digest.update(path).update(readFileSync(join(root, path)));
  }
  return digest.digest("hex");
}

export function isBuilt() {
  return existsSync(stampPath) && readFileSync(stampPath, "utf8") === sourceDigest();
}
