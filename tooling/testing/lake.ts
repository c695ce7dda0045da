/** A dataset named `register` in a folder of its own, for tests that crawl it again and again. */
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { type PublishedEntity, readLines } from "./command.ts";
import { type Files, tempFolder, writeFiles } from "./folders.ts";

export interface Register {
  /** The working folder, which holds datasets/ and data/. */
  root: string;
  folder: string;
  dataDir: string;
  /** Writes files into the dataset's folder. */
  write(files: Files): void;
  /** The place of a stored file. */
  stored(...path: string[]): string;
  bytes(): string;
  names(): string[];
}

export function register(files: Files = {}): Register {
  const root = tempFolder();
  const folder = join(root, "datasets/register");
  const stored = (...path: string[]): string => join(root, "data/register", ...path);
  writeFiles(folder, files);
  return {
    root,
    folder,
    dataDir: join(root, "data"),
    write: (more) => writeFiles(folder, more),
    stored,
    bytes: () => readFileSync(stored("entities.ftm.json"), "utf8"),
    names: () => namesIn(readLines(stored("entities.ftm.json"))),
  };
}

export function namesIn(entities: readonly PublishedEntity[]): string[] {
  return entities.flatMap(({ properties }) => properties.name ?? []).sort();
}

/** Maps the columns `id` and `name`. */
export function namesQuery(schema: string = "Company", properties: object = {}): object {
  return { entities: { named: { schema, keys: ["id"], properties: { name: { column: "name" }, ...properties } } } };
}

/** A config that maps these sources, given as URIs by name. JSON is YAML too. */
export function configOf(sources: Record<string, string>, more: object = {}): string {
  const extract = { sources: Object.entries(sources).map(([name, uri]) => ({ name, uri })) };
  return JSON.stringify({ extract, transform: { queries: [namesQuery()] }, ...more });
}

export async function collect<T>(items: AsyncIterable<T>): Promise<T[]> {
  const all: T[] = [];
  for await (const item of items) all.push(item);
  return all;
}
