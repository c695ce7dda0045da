import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";

/** A path in a private temporary folder. */
export function scratchFile(): { path: string; remove(): void } {
  const folder = mkdtempSync(join(tmpdir(), "ftm-crawl-records-"));
  return { path: join(folder, "records"), remove: () => rmSync(folder, { recursive: true, force: true }) };
}
