/** Runs the built command, as users do. */
import { type ChildProcess, spawn } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { text } from "node:stream/consumers";
import { fileURLToPath } from "node:url";
import { onTestFinished } from "vitest";

export const repository: string = fileURLToPath(new URL("../..", import.meta.url));
export const cliPath: string = join(repository, "dist/cli.js");

export interface CommandOptions {
  cwd: string;
  input?: string;
  env?: Record<string, string | undefined>;
}

export interface Finished {
  code: number | null;
  signal: NodeJS.Signals | null;
  stdout: string;
  stderr: string;
}

export interface PublishedEntity {
  id: string;
  caption: string;
  schema: string;
  properties: Record<string, string[]>;
}

export function spawnCrawl(
  args: readonly string[],
  { cwd, input, env }: CommandOptions,
): { child: ChildProcess; finished: Promise<Finished> } {
  const environment = { ...process.env, CRAWL_DATA_DIR: undefined, CRAWL_DATASETS_DIR: undefined, ...env };
  const child = spawn(process.execPath, [cliPath, ...args], { cwd, env: environment });
  onTestFinished(() => void child.kill("SIGKILL"));
  child.stdin.on("error", () => {}).end(input);
  child.stderr.setEncoding("utf8");
  let stderr = "";
  child.stderr.on("data", (chunk: string) => {
    stderr += chunk;
  });
  const closed = new Promise<Pick<Finished, "code" | "signal">>((resolve) =>
    child.on("close", (code, signal) => resolve({ code, signal })),
  );
  const finished = Promise.all([closed, text(child.stdout)]).then(([ending, stdout]) => ({
    ...ending,
    stdout,
    stderr,
  }));
  return { child, finished };
}

export function runCrawl(args: readonly string[], options: CommandOptions): Promise<Finished> {
  return spawnCrawl(args, options).finished;
}

/** As `runCrawl`, but a failure throws with the command's message. */
export async function crawlOk(args: readonly string[], options: CommandOptions): Promise<Finished> {
  const finished = await runCrawl(args, options);
  if (finished.code !== 0)
    throw new Error(`crawl ${args.join(" ")} ended with ${finished.code ?? finished.signal}:\n${finished.stderr}`);
  return finished;
}

export function parseLines<T = PublishedEntity>(lines: string): T[] {
  return lines
    .split("\n")
    .filter(Boolean)
    .map((line) => JSON.parse(line));
}

export function readLines<T = PublishedEntity>(...path: string[]): T[] {
  return parseLines(readFileSync(join(...path), "utf8"));
}
