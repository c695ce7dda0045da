/** Crawls a new folder's fixtures, to write its snapshot and to show a few of the entities. */

import { readFile, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { captionOf, type EntityJSON, getSchema } from "@ftm-crawl/model";
import { crawl } from "../../pipeline/crawl.ts";
import { fixturesFolder, SNAPSHOT_FILE } from "../../sources/fixtures.ts";
import { formatSnapshot } from "../recording/snapshot.ts";
import { snapshotOf } from "../recording/trial-snapshot.ts";

export interface Example {
  schema: string;
  /** A reference is given as the name of its target. */
  properties: Record<string, string[]>;
}

const FEWEST_EXAMPLES = 3;

export async function tryFolder(folder: string, dataDir: string): Promise<Example[]> {
  const result = await crawl(join(folder, "config.yml"), { fixtures: true, workers: 1, dataDir });
  await writeFile(join(fixturesFolder(folder), SNAPSHOT_FILE), formatSnapshot((await snapshotOf(result)).snapshot));
  const lines = (await readFile(result.path, "utf8")).split("\n").filter(Boolean);
  const entities = lines.map((line): EntityJSON => JSON.parse(line));
  const captions = new Map(
    entities.map(({ id, schema, properties }) => [id, captionOf(getSchema(schema), (name) => properties[name])]),
  );
  const size = ({ properties }: EntityJSON): number => Object.keys(properties).length;
  const fullest = entities.filter(size).sort((a, b) => size(b) - size(a));
  const oneOfEach = fullest.filter((entity, at) => fullest.findIndex(({ schema }) => schema === entity.schema) === at);
  const shown = [...new Set([...oneOfEach, ...fullest])].slice(0, Math.max(oneOfEach.length, FEWEST_EXAMPLES));
  return shown.map(({ schema, properties }) => {
    const { caption, properties: known } = getSchema(schema);
    const rank = (name: string): number => (name === caption[0] ? 0 : known.get(name)?.type === "entity" ? 1 : 2);
    const pairs = Object.entries(properties)
      .filter(([name]) => name !== "namesMentioned")
      .sort(([a], [b]) => rank(a) - rank(b));
    return {
      schema,
      properties: Object.fromEntries(
        pairs.map(([name, values]) => [name, values.map((value) => captions.get(value) ?? value)]),
      ),
    };
  });
}
