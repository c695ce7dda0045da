import type { Entity } from "@ftm-crawl/model";
import { CrawlError } from "../errors.ts";
import { makeDraft } from "../publish/draft.ts";
import { publish } from "../publish/publish.ts";
import { Version } from "../publish/version.ts";
import type { Writer } from "../publish/writer.ts";
import { Scratch } from "../storage/scratch.ts";
import type { Storage } from "../storage/storage.ts";
import { isCrawled, sameOrigins } from "../store/origin.ts";
import { barePlan, NO_HOST } from "../transform/plan.ts";
import { Pool } from "../workers/pool.ts";
import { Additions } from "./additions.ts";
import { toEntity } from "./merged.ts";
import { type Query, queryVersion } from "./query.ts";
import { withWriter } from "./writing.ts";

type Addable = Entity | { id: string; schema: string; properties?: Record<string, unknown> };

/** By the dataset's place, so that any handle on a dataset flushes what another has added. */
const waiting = new Map<string, { additions: Promise<Additions>; stageAtExit: () => void }>();

export class EntityRepository {
  private readonly storage: Storage;
  private readonly dataset: string;
  private readonly workers: number | undefined;

  constructor(storage: Storage, dataset: string, workers?: number) {
    this.storage = storage;
    this.dataset = dataset;
    this.workers = workers;
  }

  /** Adds to an origin. Like the result of a mapping, it is published by the next `flush`. */
  async add(
    entities: Addable | Iterable<Addable> | AsyncIterable<Addable>,
    { origin = "default" }: { origin?: string } = {},
  ): Promise<void> {
    if (/^(source:|mapping:|archive$)/.test(origin)) {
      throw new CrawlError("RESERVED_ORIGIN", `the origin "${origin}" belongs to crawls and mappings.`, {
        usage: true,
      });
    }
    const all = "schema" in entities ? [entities] : entities;
    for await (const entity of all) (await this.additions()).add(entity, origin);
  }

  /** Publishes what was added or processed since the last version. Gives the number of values that this brought. */
  flush(): Promise<number> {
    return withWriter(this.storage, async (writer) => {
      await this.stageAdditions(writer);
      const { current, staged } = writer;
      const published = current?.manifest.origins ?? [];
      const origins = [...published.filter(isCrawled), ...staged];
      if (sameOrigins(origins, published)) return 0;

      const {
        metadata = { name: this.dataset, title: this.dataset },
        dependencies = null,
        formats = [],
      } = current?.manifest ?? {};
      await using scratch = await Scratch.in(this.storage);
      await using pool = new Pool(barePlan(this.dataset), NO_HOST, scratch, this.workers);
      const engine = { store: writer.store, pool, scratch };
      await publish(
        await makeDraft({ metadata, origins, previous: current }, engine),
        { dependencies, formats },
        writer,
        engine,
      );
      const files = new Set(published.flatMap(({ runs }) => runs.map(({ file }) => file)));
      return staged
        .filter(({ runs }) => runs.some(({ file }) => !files.has(file)))
        .reduce((sum, { values }) => sum + values, 0);
    });
  }

  async get(id: string): Promise<Entity | null> {
    for await (const entity of this.query({ id })) return entity;
    return null;
  }

  /** Published entities in order of id, all from one version. */
  async *query({ flushFirst, ...query }: Query & { flushFirst?: boolean } = {}): AsyncGenerator<Entity> {
    if (flushFirst) await this.flush();
    const version = await Version.read(this.storage);
    if (!version) return;
    for await (const found of queryVersion(version, query)) yield* found.map(toEntity);
  }

  private additions(): Promise<Additions> {
    const place = this.storage.describe("");
    const known = waiting.get(place);
    if (known) return known.additions;
    // A program that ends without a flush loses nothing: the next flush publishes what it added.
    const stageAtExit = (): void => void withWriter(this.storage, (writer) => this.stageAdditions(writer));
    process.once("beforeExit", stageAtExit);
    const additions = Scratch.in(this.storage).then((scratch) => new Additions(scratch));
    waiting.set(place, { additions, stageAtExit });
    return additions;
  }

  private async stageAdditions(writer: Writer): Promise<void> {
    const place = this.storage.describe("");
    const known = waiting.get(place);
    if (!known) return;
    waiting.delete(place);
    process.off("beforeExit", known.stageAtExit);
    await (await known.additions).stage(writer);
  }
}
