import { datasetContext } from "../store/entity-context.ts";
import type { LineSink } from "./record-output.ts";

/** Fragments as JSON lines for a pipe. `key_shape` lets the command at its other end notice colliding ids. */
export class PrintedFragments implements LineSink {
  private readonly context: string;
  private lines = "";

  /** With no dataset, the fragments name their own. */
  constructor(dataset: string) {
    this.context = dataset === "" ? "" : datasetContext(dataset);
  }

  add(line: string): void {
    const [json, , shape] = line.split("\t", 3) as [string, string, string];
    this.lines += `${json.slice(0, -1)}${this.context}${shape && `,"key_shape":"${shape}"`}}\n`;
  }

  take(): string {
    const { lines } = this;
    this.lines = "";
    return lines;
  }
}
