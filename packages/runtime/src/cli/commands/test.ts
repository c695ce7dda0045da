import type { Command } from "commander";
import { shortPath } from "../../config/yaml-file.ts";
import { datasetsFolder, discover, type FoundDataset, findDataset } from "../../discover/discover.ts";
import { toCrawlError } from "../../errors.ts";
import { describeDifferences } from "../../testing/snapshot.ts";
import type { TestResult } from "../../testing/test-dataset.ts";
import { action, type GlobalFlags, usageError, withWorkersFlag } from "../flags.ts";
import { errorJson, errorText } from "../summary.ts";
import { countOf, printJson, say } from "../terminal.ts";

interface TestFlags extends GlobalFlags {
  update?: boolean;
  workers?: number;
}

export function addTestCommand(program: Command): void {
  const command = program
    .command("test")
    .description("run datasets offline on their fixtures, and compare with their snapshots")
    .argument("[datasets...]", "names, folders or config files (default: all)")
    .option("--update", "write the snapshots");
  withWorkersFlag(command).action(action(test));
}

async function test(targets: string[], flags: TestFlags): Promise<void> {
  const datasets = targets.length > 0 ? targets.map((target) => findDataset(target, flags)) : discover(flags);
  if (datasets.length === 0) throw usageError(`there is no dataset in ${shortPath(datasetsFolder(flags))}.`);

  const outcomes = [];
  for (const dataset of datasets) outcomes.push(await testAndReport(dataset, flags));

  const failed = outcomes.filter(({ status }) => status === "failed").map(({ dataset }) => dataset);
  if (failed.length > 0) process.exitCode = 1;
  if (failed.length > 0 && outcomes.length > 1)
    say(`\n${failed.length} of ${outcomes.length} datasets failed: ${failed.join(", ")}`);
  if (flags.json) await printJson(outcomes);
}

async function testAndReport(
  { name, configPath }: FoundDataset,
  { update, workers, verbose }: TestFlags,
): Promise<Pick<TestResult, "dataset" | "status"> & { error?: object }> {
  try {
    const { testDataset } = await import("../../testing/test-dataset.ts");
    const result = await testDataset(configPath, { update, workers });
    say(resultLines(result).join("\n"));
    return result;
  } catch (thrown) {
    const error = toCrawlError(thrown);
    say(errorText(error, { dataset: name, verbose }));
    return { dataset: name, status: "failed", error: errorJson(error) };
  }
}

function resultLines({ dataset, status, entityCount, differences, snapshotPath }: TestResult): string[] {
  const entities = countOf(entityCount, "entity", "entities");
  const changes = countOf(differences.length, "difference");
  if (status === "passed") return [`${dataset}: passed, ${entities}`];
  if (status === "updated") return [`${dataset}: wrote ${shortPath(snapshotPath)}, ${entities}, ${changes}`];
  return [
    `${dataset}: failed, ${changes} from ${shortPath(snapshotPath)}`,
    ...describeDifferences(differences).map((line) => `  ${line}`),
    `If the change is meant, run "crawl test ${dataset} --update".`,
  ];
}
