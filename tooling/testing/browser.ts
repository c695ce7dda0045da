import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import type { Browser } from "playwright-core";

const executablePath = (process.env.PATH ?? "")
  .split(delimiter)
  .flatMap((folder) => ["chromium", "chromium-browser", "google-chrome"].map((name) => join(folder, name)))
  .find((path) => existsSync(path));

export const withoutBrowser: boolean = executablePath === undefined;
if (withoutBrowser) console.warn("Skipping the browser tests: there is no chromium on PATH.");

/** Headless, and with none of the browser's own traffic. */
export async function launchBrowser(): Promise<Browser> {
  const { chromium } = await import("playwright-core");
  const off = ["gpu", "quic", "background-networking", "component-update", "sync"];
  return chromium.launch({ executablePath, args: ["--no-first-run", ...off.map((name) => `--disable-${name}`)] });
}
