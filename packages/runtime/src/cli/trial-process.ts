import { spawn } from "node:child_process";
import { once } from "node:events";
import { text } from "node:stream/consumers";
import { fileURLToPath } from "node:url";
import type { CrawlResult } from "../pipeline/options.ts";
import type { SourceFlags } from "./flags.ts";

export type TrialOutcome = CrawlResult | { status: "failed"; error?: object };

/** Runs a trial in a process of its own, so that one which hangs can be ended and one which crashes harms nothing. */
export async function runTrial(configPath: string, flags: SourceFlags, signal: AbortSignal): Promise<TrialOutcome> {
  const cliPath = fileURLToPath(new URL("./cli.js", import.meta.url));
  const child = spawn(process.execPath, [cliPath, "run", configPath, "--json", ...argumentsFor(flags)], {
    stdio: ["ignore", "pipe", "inherit"],
  });
  const kill = (): boolean => child.kill("SIGKILL");
  signal.addEventListener("abort", kill);
  process.on("exit", kill);
  const [output, [, killedBy]] = await Promise.all([text(child.stdout), once(child, "close")]);
  process.off("exit", kill);
  return killedBy || output === "" ? { status: "failed" } : JSON.parse(output);
}

function argumentsFor({ fixtures, source = {}, limit, offline, workers, dataDir, verbose }: SourceFlags): string[] {
  const switches = Object.entries({ fixtures, offline, verbose }).filter(([, isOn]) => isOn);
  const settings = Object.entries({ limit, workers, "data-dir": dataDir }).filter(([, value]) => value !== undefined);
  return [
    ...switches.map(([name]) => `--${name}`),
    ...settings.map(([name, value]) => `--${name}=${value}`),
    ...Object.entries(source).map(([name, uri]) => `--source=${name}=${uri}`),
  ];
}
