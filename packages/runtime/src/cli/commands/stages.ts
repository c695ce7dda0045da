import type { Command } from "commander";
import type { IssueGroup } from "../../issues.ts";
import type { StageOptions } from "../../pipeline/stages.ts";
import { action, crawlOptions, openInput, type SourceFlags, withSourceFlags } from "../flags.ts";
import { sayIssues, withOutput } from "../output.ts";
import { summary } from "../summary.ts";
import { printJson, say } from "../terminal.ts";

interface StageFlags extends SourceFlags {
  input?: string;
  output?: string;
  acceptChanges?: boolean;
}

type Stages = typeof import("../../pipeline/stages.ts");

export function addStageCommands(program: Command): void {
  const stage = (name: string, description: string): Command =>
    withSourceFlags(
      program.command(name).description(description).argument("[dataset]", "a name, folder or config file", "."),
    );
  const printing = (name: string, description: string): Command =>
    stage(name, description).option("-o, --output <file>", "write there instead of to standard output");

  printing("seed", "print a dataset's sources").action(
    printStage((stages, target, options) => stages.printSources(target, options)),
  );
  printing("extract", "print a dataset's records")
    .option("-i, --input <file>", "read the sources that seed printed; - is standard input")
    .action(
      printStage((stages, target, options, { input }) =>
        stages.printRecords(target, options, input ? openInput(input) : undefined),
      ),
    );
  printing("transform", "turn the records that extract printed into entity fragments")
    .option("-i, --input <file>", "read there instead of standard input")
    .action(
      printStage((stages, target, options, { input }) => stages.printFragments(target, options, openInput(input))),
    );
  stage("load", "merge, check and publish the entities that transform printed")
    .option("-i, --input <file>", "read there instead of standard input")
    .option("--accept-changes", "publish although many ids are gone or a property has emptied")
    .action(action(load));
}

function printStage(
  run: (stages: Stages, target: string, options: StageOptions, flags: StageFlags) => Promise<IssueGroup[]>,
): ReturnType<typeof action> {
  return action(async (target: string, flags: StageFlags) => {
    const stages = await import("../../pipeline/stages.ts");
    const options = crawlOptions(flags);
    // Several stages share one terminal, where their progress would mingle.
    const onEvent: StageOptions["onEvent"] = (event) => event.type === "log" && options.onEvent?.(event);
    sayIssues(
      await withOutput(flags.output, (print) => run(stages, target, { ...options, onEvent, print }, flags)),
      flags,
    );
  });
}

async function load(target: string, flags: StageFlags): Promise<void> {
  const { loadEntities } = await import("../../pipeline/stages.ts");
  const result = await loadEntities(
    target,
    { ...crawlOptions(flags), acceptChanges: flags.acceptChanges },
    openInput(flags.input),
  );
  say(summary(result, performance.now() / 1000));
  if (flags.json) await printJson(result);
}
