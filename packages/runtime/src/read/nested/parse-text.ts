/** Turns the text that a reader has cut into records. Works on any thread that has loaded the format's parser. */
import type { RecordText } from "./types.ts";

type Format = RecordText["format"];
/** Gives all the records at once, or some at each step. */
type Parser<Name extends Format> = (
  text: Extract<RecordText, { format: Name }>,
  wanted: number,
) => unknown[] | Generator<unknown[]>;

const LOADERS: { [Name in Format]: () => Promise<Parser<Name>> } = {
  xml: async () => (await import("./xml.ts")).xmlRecords,
  json: async () => (await import("./json-records.ts")).runRecords,
  jsonl: async () => (await import("./json-records.ts")).lineRecords,
  yaml: async () => (await import("./yaml-parse.ts")).yamlRecords,
};
const loaded = new Map<Format, Parser<Format>>();

/** A reader does this for its own thread. */
export async function loadParser({ format }: RecordText): Promise<void> {
  if (!loaded.has(format)) loaded.set(format, (await LOADERS[format]()) as Parser<Format>);
}

/** With `wanted`, only so many records. In XML and JSON lines, a fault that lies after them is then no error. */
export function parseText(text: RecordText, wanted: number = Infinity): unknown[] {
  return ([] as unknown[]).concat(...parseSteps(text, wanted));
}

/** The same records, in the groups in which the parser gives them. */
export function parseSteps(text: RecordText, wanted: number = Infinity): Iterable<unknown[]> {
  const parse = loaded.get(text.format);
  if (!parse) throw new Error(`the parser of ${text.format} is not loaded`);
  const parsed = parse(text, wanted);
  return Array.isArray(parsed) ? [parsed] : parsed;
}
