/**
 * Writes a dataset folder from sources.
 *
 * The folder is made and tested in a temporary place, and copied only once it has passed,
 * so a failure leaves nothing behind.
 */

import { cpSync, existsSync, mkdirSync, rmSync, statSync, writeFileSync } from "node:fs";
import { dirname, join, resolve } from "node:path";
import { getSchema, type Schema } from "@ftm-crawl/model";
import { type DiscoverOptions, datasetsFolder, discover } from "../../config/discover.ts";
import { plainSource, type Source } from "../../config/source.ts";
import { amend, CrawlError } from "../../errors.ts";
import type { ReadOptions } from "../../read/types.ts";
import { Secrets } from "../../secrets.ts";
import { shortPath } from "../../settings/yaml-file.ts";
import { LiveAccess } from "../../sources/access.ts";
import { fixturesFolder } from "../../sources/fixtures.ts";
import { LocalStorage } from "../../storage/local-storage.ts";
import { datasetName, resolveLocation, schemeOf, withoutLogin } from "../../storage/locations.ts";
import { Scratch } from "../../storage/scratch.ts";
import { writeSample } from "../recording/sample.ts";
import { entitiesOf, schemataOf } from "./proposal.ts";
import { propose } from "./propose.ts";
import { noNameError, readSources } from "./records/read-sources.ts";
import { configText } from "./text/config-text.ts";
import { handlerText } from "./text/handler-text.ts";
import { relativeUri, schemaPathFrom } from "./text/schema-path.ts";
import { configUri } from "./text/url-secrets.ts";
import { type Example, tryFolder } from "./trial.ts";

export interface NewOptions extends DiscoverOptions {
  /** Paths or URLs. */
  from: string[];
  /** The header of the names, instead of a guess. */
  nameColumn?: string | undefined;
  handler?: boolean | undefined;
  /** What each record is, instead of a guess. */
  schema?: string | undefined;
  read?: ReadOptions | undefined;
}

export interface NewDataset {
  dataset: string;
  folder: string;
  entities: { name: string; schema: string; properties: string[]; key: string[] }[];
  key: string[];
  keyNote: string;
  unmapped: string[];
  examples: Example[];
  warnings: string[];
}

export async function newDataset(spelling: string, options: NewOptions): Promise<NewDataset> {
  const name = datasetName(spelling);
  const folder = join(datasetsFolder(options), spelling);
  const schema = options.schema === undefined ? undefined : chosenSchema(options.schema);
  const choices = { schema, nameColumn: options.nameColumn };
  const given = options.from.map((from, at) => {
    const source = givenSource(name, from, options.read);
    return { source, ...configUri(at === 0 ? name : `${name}_${at + 1}`, uriFrom(folder, source.uri)) };
  });
  assertUnused(name, folder, options);
  const variables = given.flatMap((one) => one.variables);

  await using scratch = await Scratch.temporary();
  const storage = new LocalStorage(scratch.newPath());
  await using access = new LiveAccess({
    dataset: name,
    storage,
    localStorage: storage,
    secrets: new Secrets(variables),
    offline: false,
  });
  const found = await readSources(name, given, access, choices);
  const proposal = propose(found, choices);
  const sources = found.filter((one) => proposal.sources.some(({ name }) => name === one.name));
  if (sources.length === 0) throw noNameError(found);

  const draft = join(scratch.newPath(), spelling);
  const withHandler = options.handler ?? false;
  for (const { name, source, read, file } of sources) {
    const reading = {
      source: { ...source, name, read },
      file,
      columns: [],
      onlyColumns: false,
      folder,
      client: access,
    };
    await writeSample(fixturesFolder(draft), reading);
  }
  writeFileSync(
    join(draft, "config.yml"),
    configText({ name, sources, schemaPath: schemaPathFrom(folder), withHandler }, proposal),
  );
  if (withHandler) writeFileSync(join(draft, "handler.ts"), handlerText(proposal));
  const examples = await tryFolder(draft, scratch.newPath());
  install(draft, folder);

  const entities = proposal.sources
    .flatMap(({ queries }) => entitiesOf(queries))
    .filter(({ rules, links }) => rules.length + Object.keys(links).length > 0);
  const main = entities.find(({ unique }) => unique) ?? entities[0];
  return {
    dataset: name,
    folder,
    entities: entities.map((entity) => ({
      name: entity.name,
      schema: schemataOf(entity)
        .map((one) => one.name)
        .join(" or "),
      properties: [...entity.rules.map(({ property }) => property.name), ...Object.keys(entity.links)],
      key: entity.keys.map((column) => column.name),
    })),
    key: main?.keys.map((column) => column.name) ?? [],
    keyNote: main?.note ?? "",
    unmapped: proposal.sources.flatMap(({ unmapped }) =>
      [...unmapped.keys()]
        .filter((column) => !entities.some(({ keys }) => keys.includes(column)))
        .map((column) => column.name),
    ),
    examples,
    warnings: [
      ...variables.map(([variable]) => secretNotice(variable)),
      ...new Set(found.flatMap(({ notices }) => notices)),
      ...proposal.warnings,
    ],
  };
}

function secretNotice(variable: string): string {
  return `the URL seems to hold a secret, so config.yml has \${${variable}} in its place. Set that variable to crawl.`;
}

function chosenSchema(name: string): Schema {
  try {
    return getSchema(name);
  } catch (error) {
    throw amend(error, { usage: true });
  }
}

function givenSource(name: string, from: string, read: ReadOptions | undefined): Source {
  const source = plainSource(name, resolveLocation(from, "."), read);
  const refuse = (message: string, hint: string): CrawlError => new CrawlError("USAGE", message, { hint, usage: true });
  if (/^(sqlite|postgres)/.test(schemeOf(source.uri) ?? "")) {
    throw refuse("--from takes a file, not a database.", "Export a table as CSV, then change the source's uri.");
  }
  if (withoutLogin(source.uri) !== source.uri) {
    throw refuse(
      "the URL holds a user or a password, which would be written into config.yml.",
      "Download the file and start from that, then set the source's uri with ${VARIABLES} for the secrets.",
    );
  }
  if (!schemeOf(source.uri) && !statSync(source.uri, { throwIfNoEntry: false })?.isFile()) {
    throw refuse(`there is no file ${shortPath(source.uri)}.`, "Give --from a file or a URL.");
  }
  return source;
}

function assertUnused(name: string, folder: string, options: DiscoverOptions): void {
  const twin = discover(options).find((dataset) => dataset.name === name);
  if (!twin && !existsSync(folder)) return;
  throw new CrawlError("DATASET_EXISTS", `${shortPath(twin ? dirname(twin.configPath) : folder)} already exists.`, {
    hint: "Choose another name, or remove that folder.",
    usage: true,
  });
}

/** A file inside the project moves with it. */
function uriFrom(folder: string, uri: string): string {
  return schemeOf(uri) || shortPath(uri) === resolve(uri) ? uri : relativeUri(folder, uri);
}

function install(draft: string, folder: string): void {
  mkdirSync(dirname(folder), { recursive: true });
  // This fails, rather than overwrites, if the folder has appeared meanwhile.
  mkdirSync(folder);
  try {
    cpSync(draft, folder, { recursive: true });
  } catch (error) {
    rmSync(folder, { recursive: true, force: true });
    throw error;
  }
}
