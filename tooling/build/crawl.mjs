// `pnpm crawl`: the built command, built again first if any of its source has changed.
import { spawnSync } from "node:child_process";
import { isBuilt, root } from "./source-digest.mjs";

if (!isBuilt()) {
  // The build talks on standard error only, so that standard output stays data.
  const build = spawnSync(process.execPath, ["--import", "tsx", "tooling/build/build.ts"], {
    cwd: root,
    stdio: ["ignore", 2, 2],
  });
  if (build.status !== 0) process.exit(1);
}
await import("../../dist/cli.js");
