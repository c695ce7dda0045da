/** Mappings that are stored beside the archived files that they read. */
import { Entity } from "@ftm-crawl/model";
import { parse, stringify } from "yaml";
import { type Archive, type ArchivedFile, isChecksum, notArchived } from "../archive/archive.ts";
import { documentSchema, UNKNOWN_MIME_TYPE } from "../archive/file-types.ts";
import { plainSource } from "../config/source.ts";
import { CrawlError } from "../errors.ts";
import type { Writer } from "../publish/writer.ts";
import { readBatches } from "../read/index.ts";
import { buildDigest } from "../release.ts";
import { Scratch } from "../storage/scratch.ts";
import type { Storage } from "../storage/storage.ts";
import type { Origin } from "../store/origin.ts";
import { digest } from "../transform/dependencies.ts";
import { type Feed, transformSources } from "../transform/feed.ts";
import { barePlan, NO_HOST } from "../transform/plan.ts";
import { Pool } from "../workers/pool.ts";
import { checkMapping, type MappingConfig, type MappingSettings } from "./mapping-config.ts";
import { withWriter } from "./writing.ts";

export class MappingRepository {
  private readonly storage: Storage;
  private readonly dataset: string;
  private readonly archive: Archive;
  private readonly workers: number | undefined;

  constructor(storage: Storage, dataset: string, archive: Archive, workers?: number) {
    this.storage = storage;
    this.dataset = dataset;
    this.archive = archive;
    this.workers = workers;
  }

  /** Stores the mapping of an archived file. The keys that are given replace the stored ones. */
  make(checksum: string, settings: MappingSettings): Promise<MappingConfig> {
    return withWriter(this.storage, async () => {
      await this.fileOf(checksum);
      const stored = await this.get(checksum);
      const checked = checkMapping({ ...stored, ...settings }).settings;
      const config = { dataset: "", content_hash: "", queries: [], ...checked } as MappingConfig;
      Object.assign(config, { dataset: this.dataset, content_hash: checksum });
      await this.storage.write(configKey(checksum), stringify(config, { aliasDuplicateObjects: false }));
      await this.tag(checksum, "config_updated");
      return config;
    });
  }

  async get(checksum: string): Promise<MappingConfig | null> {
    const text = isChecksum(checksum) ? await this.storage.read(configKey(checksum)) : null;
    return text === null ? null : parse(text);
  }

  /** The checksums that have a mapping. */
  async list(): Promise<string[]> {
    const checksums: string[] = [];
    for (const name of await this.storage.list("mappings")) {
      if (isChecksum(name) && (await this.storage.exists(configKey(name)))) checksums.push(name);
    }
    return checksums;
  }

  /** Maps the file, replacing its earlier result whole. Gives the number of fragments, or 0 when up to date. */
  process(checksum: string, { force = false }: { force?: boolean | undefined } = {}): Promise<number> {
    return withWriter(this.storage, async (writer) => {
      const config = await this.get(checksum);
      if (!config) {
        throw new CrawlError("NO_MAPPING", `there is no mapping for ${JSON.stringify(checksum)}.`, {
          hint: "Make one first.",
        });
      }
      const fingerprint = digest([buildDigest(), checksum, config]);
      if (!force && writer.staged.some((origin) => origin.fingerprint === fingerprint)) return 0;
      const fragments = await this.replaceOrigins(writer, await this.fileOf(checksum), config, fingerprint);
      await this.tag(checksum, "last_processed");
      return fragments;
    });
  }

  async processAll(options: { force?: boolean | undefined } = {}): Promise<Record<string, number>> {
    const counts: Record<string, number> = {};
    for (const checksum of await this.list()) counts[checksum] = await this.process(checksum, options);
    return counts;
  }

  /** Removes a mapping. Its entities leave with the next flush; the file stays in the archive. */
  remove(checksum: string): Promise<void> {
    return withWriter(this.storage, async (writer) => {
      await this.fileOf(checksum);
      await writer.stage(without(writer.staged, checksum));
      await Promise.all([
        this.storage.remove(`mappings/${checksum}`),
        this.storage.remove(`tags/mappings/${checksum}`),
      ]);
    });
  }

  private async replaceOrigins(
    writer: Writer,
    file: ArchivedFile,
    config: MappingConfig,
    fingerprint: string,
  ): Promise<number> {
    const { checksum, name } = file;
    const { settings, columns } = checkMapping(config);
    const { queries = [], read = {}, lookups, dates, numbers } = settings;
    const source = plainSource(name, name, read);
    const content = { path: await this.archive.localPath(checksum), name, contentType: file.mimetype };
    const mapped: Feed = {
      name: `mapping:${checksum}`,
      source: { name, checksum },
      fingerprint,
      job: { key: "mapping", source, mapping: { queries, keyPrefix: this.dataset, sanitize: true, proof: checksum } },
      batches: (report) => readBatches(content, { options: { ...read, ...numbers }, columns, report }),
    };
    const document: Feed = {
      name: "archive",
      source: { name, checksum },
      fingerprint: null,
      job: { key: "archive", source, entityLines: "trusted" },
      batches: () => [{ kind: "records", records: [JSON.stringify(documentOf(file))], firstIx: 1, count: 1 }],
    };
    await using scratch = await Scratch.in(this.storage);
    await using pool = new Pool(barePlan(this.dataset, { lookups, dates, numbers }), NO_HOST, scratch, this.workers);
    const { origins } = await transformSources([mapped, document], { pool, store: writer.store });
    await writer.stage([...without(writer.staged, checksum), ...origins]);
    return origins[0]?.fragments ?? 0;
  }

  private async fileOf(checksum: string): Promise<ArchivedFile> {
    const file = await this.archive.get(checksum);
    if (!file) throw notArchived(checksum);
    return file;
  }

  /** Tags are for people: whether a mapping is up to date is decided by content. */
  private tag(checksum: string, name: string): Promise<void> {
    return this.storage.write(`tags/mappings/${checksum}/${name}`, new Date().toISOString());
  }
}

function configKey(checksum: string): string {
  return `mappings/${checksum}/mapping.yml`;
}

function without(origins: readonly Origin[], checksum: string): Origin[] {
  return origins.filter(({ source }) => source.checksum !== checksum);
}

/** What a mapped entity's `proof` points at. */
function documentOf({ checksum, name, size, mimetype }: ArchivedFile): Entity {
  return new Entity<"Document">(documentSchema(mimetype) as "Document", checksum)
    .add("contentHash", checksum)
    .add("fileName", name)
    .add("fileSize", size)
    .add("mimeType", mimetype === UNKNOWN_MIME_TYPE ? null : mimetype);
}
