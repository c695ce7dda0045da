/** `pnpm bench [group…] [--repeats N]`. docs/performance.md explains the method. */
import { mkdtempSync, rmSync } from "node:fs";
import { availableParallelism, cpus, tmpdir } from "node:os";
import { join } from "node:path";
import { parseArgs } from "node:util";
import { collections } from "./groups/collections.ts";
import { cores } from "./groups/cores.ts";
import { each } from "./groups/each.ts";
import { explorer } from "./groups/explorer.ts";
import { register, rerun, scale, small, workbook } from "./groups/headline.ts";
import { history } from "./groups/history.ts";
import { match, matchAtScale } from "./groups/match.ts";
import { exportFormats, gigabyte, interfaces, readers } from "./groups/paths.ts";
import { pdf } from "./groups/pdf.ts";
import { queue } from "./groups/queue.ts";
import { site } from "./groups/site.ts";
import { starting } from "./groups/starting.ts";
import { unlike } from "./groups/unlike.ts";
import type { Bench } from "./measure.ts";

type Group = (bench: Bench) => void | Promise<void>;

const GROUPS: Record<string, Group> = {
  workbook,
  small,
  register,
  rerun,
  history,
  collections,
  explorer,
  interfaces,
  readers,
  cores,
  exports: exportFormats,
  unlike,
  each,
  starting,
  site,
  pdf,
  scale,
  gigabyte,
  queue,
  match,
};
/** These need minutes, and ten-million 25 GB of disk, so they run only when named. */
const ON_REQUEST: Record<string, Group> = {
  "ten-million": (bench) => scale(bench, 10_000_000),
  "match-million": (bench) => matchAtScale(bench, 1_000_000),
};

const { values, positionals } = parseArgs({
  options: { repeats: { type: "string", default: "3" } },
  allowPositionals: true,
});
const all = { ...GROUPS, ...ON_REQUEST };
const unknown = positionals.find((name) => !(name in all));
if (unknown) {
  console.error(`There is no group "${unknown}". The groups are: ${Object.keys(all).join(", ")}.`);
  process.exit(2);
}

console.log(`${availableParallelism()} cores of ${cpus()[0]?.model}, Node ${process.version}`);
const bench = { folder: mkdtempSync(join(tmpdir(), "ftm-crawl-bench-")), repeats: Number(values.repeats) };
try {
  for (const name of positionals.length > 0 ? positionals : Object.keys(GROUPS)) {
    console.log(`\n${name}`);
    await all[name]?.(bench);
  }
} finally {
  rmSync(bench.folder, { recursive: true, force: true });
}
