import type { Command } from "commander";
import { action, type GlobalFlags, positiveInteger, withWorkersFlag } from "../flags.ts";
import { printJson, say } from "../terminal.ts";

interface WorkerFlags extends GlobalFlags {
  queue: string;
  workers?: number;
  jobs?: number;
}

const EXIT_MS = 1_000;
const SIGNALS = ["SIGTERM", "SIGINT"] as const;

export function addWorkerCommand(program: Command): void {
  const command = program
    .command("worker")
    .description("take datasets from a queue, until SIGTERM")
    .requiredOption("--queue <url>", "the Redis to take them from, as redis://host:port")
    .option("--jobs <n>", "datasets at once, and sources at once (default: 1)", positiveInteger);
  withWorkersFlag(command).action(action(worker));
}

async function worker({ queue, dataDir, datasetsDir, workers, jobs = 1, json }: WorkerFlags): Promise<void> {
  const stopping = new AbortController();
  const stop = (): void => {
    if (stopping.signal.aborted) process.exit(1);
    stopping.abort();
  };
  for (const signal of SIGNALS) process.on(signal, stop);
  const { work } = await import("../../queue/worker.ts");
  try {
    await work(queue, { dataDir, datasetsDir, workers, jobs, signal: stopping.signal, onNotice: say });
  } finally {
    // A BullMQ worker cannot close while Redis is away, and its timers would keep the process alive.
    setTimeout(() => process.exit(), EXIT_MS).unref();
  }
  if (json) await printJson({ status: "stopped" });
}
