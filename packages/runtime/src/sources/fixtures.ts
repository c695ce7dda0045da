/** A dataset's fixtures/ folder stands in for its sources and the network. docs/testing.md describes its layout. */
import { existsSync, readdirSync } from "node:fs";
import { basename, join, sep } from "node:path";
import type { Archive } from "../archive/archive.ts";
import { block, count, parseSettings, text } from "../config/settings.ts";
import type { Source } from "../config/source.ts";
import { shortPath, YamlFile } from "../config/yaml-file.ts";
import { CrawlError } from "../errors.ts";
import { replayFetch } from "../fetch/replay.ts";
import type { Fetch } from "../fetch/types.ts";
import type { Secrets } from "../secrets.ts";
import { isHttp } from "../storage/locations.ts";
import { type ArchivedSource, archiveLocalFile, type SourceAccess } from "./access.ts";

export interface FixtureSettings {
  today: string;
  limit?: number | undefined;
}

const DEFAULT_TODAY = "2025-01-01";

export function fixturesFolder(datasetFolder: string): string {
  return join(datasetFolder, "fixtures");
}

export function readFixtureSettings(datasetFolder: string): FixtureSettings {
  const folder = fixturesFolder(datasetFolder);
  if (!existsSync(folder)) throw noFixture(`there is no folder ${shortPath(folder)}.`);
  if (!existsSync(join(folder, "fixtures.yml"))) return { today: DEFAULT_TODAY };
  const file = new YamlFile(join(folder, "fixtures.yml"));
  const settings = parseSettings(block({ today: text, limit: count }), file.data ?? {}, file.error.bind(file));
  return { ...settings, today: settings.today ?? DEFAULT_TODAY };
}

export class FixtureAccess implements SourceAccess {
  readonly fetch: Fetch;
  private readonly folder: string;
  private readonly files: string[];
  private readonly archive: Archive;

  constructor(datasetFolder: string, archive: Archive, secrets: Secrets) {
    this.folder = fixturesFolder(datasetFolder);
    this.files = readdirSync(this.folder).sort((a, b) => a.length - b.length);
    this.archive = archive;
    this.fetch = replayFetch(join(this.folder, "replies"), secrets);
  }

  isFile(source: Source): boolean {
    return !source.paginate || this.pathOf(source) !== undefined;
  }

  async file(source: Source): Promise<ArchivedSource> {
    const path = this.pathOf(source);
    if (path) return archiveLocalFile(this.archive, path, basename(path));
    if (isHttp(source.uri) && this.files.includes("replies")) return this.fetch(source.uri, source.http);
    throw noFixture(`there is no fixture ${shortPath(join(this.folder, source.name))}.*`);
  }

  trust(): void {}

  async [Symbol.asyncDispose](): Promise<void> {}

  private pathOf({ name, uri }: Source): string | undefined {
    if (uri.startsWith(this.folder + sep)) return uri;
    const file = this.files.find((file) => file.startsWith(`${name}.`) && !/^(snapshot\.|fixtures\.yml$)/.test(file));
    return file && join(this.folder, file);
  }
}

function noFixture(message: string): CrawlError {
  return new CrawlError("NO_FIXTURE", message, { hint: 'Add a small sample there, or run "crawl test --record".' });
}
