/** Turns one source's records into fragments, with its mapping, its handler or both. */
import { type CompiledMapping, Entity } from "@ftm-crawl/model";
import { amend, inSource } from "../errors.ts";
import { openBatch, parseBatch, parseInSteps } from "../read/batch.ts";
import { loadParser } from "../read/nested/parse-text.ts";
import { parseLine } from "../read/piped-lines.ts";
import type { Batch } from "../read/types.ts";
import { forgetLooseReads } from "../records/loose-reads.ts";
import { withLooseNames } from "../records/nested-record.ts";
import { TrailingKeys } from "../store/entities/trailing-keys.ts";
import { type FragmentSink, rowField } from "../store/runs/fragment-sink.ts";
import { compiledMapping } from "./compiled-mapping.ts";
import { sourceContext } from "./contexts/context.ts";
import type { SourceContext } from "./contexts/context-types.ts";
import { FieldWatch } from "./field-watch.ts";
import { handlerError, noTransform } from "./handler-errors.ts";
import type { HandlerFunction, HandlerSet } from "./loading/handler-set.ts";
import { OverlappingRecords } from "./overlap.ts";
import type { BatchYield, EntitiesSpec, FeedSpec } from "./plan.ts";
import { compilePreparation, FILTERED_OUT } from "./preparation.ts";
import { rowLabel, type ThreadState } from "./thread-state.ts";

/** These are about the config, the fixtures or the machine. Skipping the record would hide them. */
const NEVER_SKIPPED =
  /^(MISSING_COLUMN|AMBIGUOUS_.*|MISSING_VARIABLE|UNKNOWN_OPTION|CREDENTIAL_WITHHELD|UPSTREAM_FAILED|NOT_RECORDED|NOT_ARCHIVED|NO_BROWSER|DISK_FULL)$/;
/** A record that yields more entities than this is stored in instalments, unless it may yet be skipped. */
const MAX_HELD_ENTITIES = 10_000;

type Receive = (record: unknown, ix: number, row: number) => Promise<void> | undefined;

export class SourceTransformer {
  /** Applies the source's filter and reshape. */
  readonly prepare: (record: unknown) => unknown;
  readonly fields: FieldWatch = new FieldWatch();
  private readonly context: SourceContext;
  private readonly mapping: CompiledMapping | undefined;
  private readonly transform: HandlerFunction | undefined;
  private readonly skipsErrors: boolean;
  private readonly keepsTaskData: boolean;
  private readonly probeColumns: (record: unknown) => void;
  /** Whether the records at hand are nested ones that a reader or a reshape made. A handler's own are left alone. */
  private loosensNames = false;
  private readonly mayOverlap: boolean;
  /** Set once a record has had to wait for the network. */
  private overlapping: OverlappingRecords | undefined;
  private entityContext = "";
  private records = 0;
  private failed = 0;
  private skipped = 0;

  constructor(
    readonly spec: FeedSpec,
    private readonly state: ThreadState,
    private readonly handlers: HandlerSet,
    private readonly sink: FragmentSink,
  ) {
    const { transform } = state.plan.config;
    this.context = sourceContext(state, spec.source);
    this.prepare = compilePreparation(spec.source, handlers, this.fields);
    const mapping = spec.kind === "records" ? spec.mapping : undefined;
    this.transform = spec.kind === "records" ? handlers.transformOf(spec.source) : undefined;
    this.mapping = mapping && compiledMapping(mapping, state.environment);
    this.probeColumns = this.fields.probe("mapping", this.mapping?.columns ?? []);
    this.skipsErrors = transform?.on_error === "skip";
    this.keepsTaskData = !transform?.parallel;
    this.mayOverlap = transform?.parallel === true && spec.source.http.concurrency !== 1;
    state.output.knownId = mapping?.proof;
  }

  get hasHandler(): boolean {
    return this.transform !== undefined;
  }

  /** Other sources may name a handler, while this one has none. */
  assertTransforms(): void {
    const { kind, source } = this.spec;
    if (kind === "records" && !this.mapping && !this.transform) throw inSource(noTransform(), source.name);
  }

  /** Passes on a batch's records, or at most so many of the handler's `extract`: by default, to be transformed here. */
  read(input: Batch | number, receive: Receive = this.transformRecord.bind(this)): Promise<void> {
    return typeof input === "number" ? this.extract(input, receive) : this.readBatch(input, receive);
  }

  /** Except in CSV, a fault in the text names its part itself, as when the reader finds it. */
  private *parsed(batch: Batch): Generator<Batch> {
    try {
      // Records overlap only within a batch.
      if (batch.kind === "text") yield* parseInSteps(batch, () => this.overlapping !== undefined);
      else yield batch.kind === "csv" ? batch : parseBatch(batch, this.state.reportRead);
    } catch (error) {
      throw inSource(error, this.spec.source.name);
    }
  }

  private async readBatch(given: Batch, receive: Receive): Promise<void> {
    if (given.kind === "text") await loadParser(given.text);
    for (const batch of this.parsed(given)) await this.readParsed(batch, receive);
  }

  private async readParsed(batch: Batch, receive: Receive): Promise<void> {
    this.state.part = batch.part;
    try {
      const { records, rows } = openBatch(batch, this.state.reportRead);
      const isNested = batch.kind === "records";
      if (this.mapping) this.fields.noteColumns(isNested ? records : records.slice(0, 1));
      this.loosensNames = this.transform !== undefined && (isNested || this.spec.source.reshape !== undefined);
      for (let index = 0; index < records.length; index++) {
        // Only an async handler is awaited: a turn of the event loop would cost more than most records do.
        const pending = receive(records[index], batch.firstIx + index, rows[index] as number);
        if (pending) await pending;
      }
      await this.overlapping?.finish();
    } catch (error) {
      throw inSource(error, this.spec.source.name, batch.part);
    }
  }

  private async extract(limit: number, receive: Receive): Promise<void> {
    const { state } = this;
    state.part = state.scope.row = undefined;
    let ix = 0;
    try {
      const records = (await this.handlers.stages.extract?.(this.context)) ?? [];
      try {
        for await (const record of records as Iterable<unknown>) {
          await receive(record, ++ix, ix);
          state.scope.row = undefined;
          if (ix % 1000 === 0) state.host.progress(this.spec.source.name, ix);
          if (ix >= limit) break;
        }
      } finally {
        // The failure of an earlier record comes before that of `extract`.
        await this.overlapping?.finish();
      }
      if (state.output.size > 0) state.output.commit(this.sink, rowField(null));
    } catch (error) {
      state.doubtLastRead();
      throw inSource(handlerError(error), this.spec.source.name);
    }
  }

  /** What became of the records since the last call. */
  takeYield(): Omit<BatchYield, "printed"> {
    const { records, failed, skipped } = this;
    this.records = this.failed = this.skipped = 0;
    return {
      records,
      failed,
      skipped,
      fields: this.fields.take(),
      ...this.state.output.takeCounts(),
      issues: this.state.takeIssues(),
    };
  }

  private transformRecord(given: unknown, ix: number, row: number): Promise<void> | undefined {
    if (this.overlapping) return this.overlapRecord(this.overlapping, given, ix, row);
    try {
      const result = this.begin(given, ix, row);
      if (result === FILTERED_OUT) return undefined;
      if (isAsync(result)) return this.awaitRecord(result, row);
      this.collect(result);
      this.commit();
    } catch (error) {
      this.fail(error, row);
    }
    return undefined;
  }

  private async awaitRecord(result: Promise<unknown> | AsyncIterable<unknown>, row: number): Promise<void> {
    try {
      await this.collectAsync(result);
      this.commit();
    } catch (error) {
      this.fail(error, row);
    }
    if (this.mayOverlap && this.state.used.usedNetwork)
      this.overlapping = new OverlappingRecords(this.state, this.spec.source.http.concurrency);
  }

  private overlapRecord(records: OverlappingRecords, given: unknown, ix: number, row: number): Promise<void> {
    const work = async (): Promise<void> => {
      const result = this.begin(given, ix, row);
      if (result !== FILTERED_OUT) await this.collectInTurn(await result);
    };
    return records.start(
      work,
      () => this.commit(),
      (error) => this.fail(error, row),
    );
  }

  /** Maps a record, and gives what the handler returns for it. */
  private begin(given: unknown, ix: number, row: number): unknown {
    const { state } = this;
    const { scope } = state;
    scope.row = rowLabel(row, state.part);
    scope.source = this.spec.source.name;
    scope.ix = ix;
    state.turn++;
    scope.sourceNumbers?.begin(given);
    const record = this.prepare(given);
    if (record === FILTERED_OUT) return record;
    this.records++;
    if (this.spec.kind === "entities") this.addEntityLine(record as string, this.spec);
    if (this.mapping) this.map(this.mapping, record);
    forgetLooseReads();
    if (this.loosensNames) withLooseNames(record);
    return this.transform?.(this.context, record, ix);
  }

  private map(mapping: CompiledMapping, record: unknown): void {
    this.probeColumns(record);
    if (mapping.map(record, this.state.output.add)) this.skipped++;
  }

  private addEntityLine(line: string, { clean, keepsContext }: EntitiesSpec): void {
    const { id, caption, schema, properties, key_shape, ...context } = parseLine(line);
    const cleaned = !clean;
    const entity = Entity.fromJSON({ id, schema, properties }, { cleaned, environment: this.state.environment });
    if (typeof key_shape === "string" && /^[\w,|~.-]*$/.test(key_shape)) entity.keyShape = key_shape;
    if (keepsContext) this.entityContext = new TrailingKeys().add(context).json();
    this.state.output.add(entity);
  }

  private collect(result: unknown): void {
    if (typeof result === "object" && result !== null && Symbol.iterator in result) {
      for (const entity of result as Iterable<unknown>) this.hold(entity);
    } else {
      this.hold(result);
    }
  }

  private async collectAsync(result: Promise<unknown> | AsyncIterable<unknown>): Promise<void> {
    const settled = await result;
    if (!isAsync(settled)) return this.collect(settled);
    for await (const entity of settled as AsyncIterable<unknown>) this.hold(entity);
  }

  /** An overlapping record may store an instalment only after the records before it. */
  private async collectInTurn(result: unknown): Promise<void> {
    const isMany = isAsync(result) || (typeof result === "object" && result !== null && Symbol.iterator in result);
    const { output, overlap } = this.state.scope;
    for await (const entity of (isMany ? result : [result]) as Iterable<unknown>) {
      if (output.size >= MAX_HELD_ENTITIES) await overlap?.turn;
      this.hold(entity);
    }
  }

  private hold(entity: unknown): void {
    if (this.state.output.size >= MAX_HELD_ENTITIES && !this.skipsErrors) this.writeHeld();
    this.state.output.add(entity);
  }

  private writeHeld(): void {
    this.state.output.commit(this.sink, rowField(this.state.row ?? null), this.entityContext);
  }

  private commit(): void {
    this.writeHeld();
    if (this.keepsTaskData) this.state.scope.taskData.keep();
    else this.state.scope.taskData.rollBack();
  }

  private fail(thrown: unknown, row: number): void {
    const error = this.handlers.stageNames().length > 0 ? handlerError(thrown, row) : amend(thrown, { row });
    this.state.doubtLastRead();
    if (!this.skipsErrors || NEVER_SKIPPED.test(error.code)) throw error;
    this.state.output.discard();
    this.state.scope.taskData.rollBack();
    this.state.lateValues.forgetTurn();
    this.failed++;
    const kind = { level: "error", code: "RECORD_SKIPPED", message: "The record failed and was left out." } as const;
    this.state.issues.add(kind, this.state.row, error.message);
  }
}

function isAsync(value: unknown): value is Promise<unknown> | AsyncIterable<unknown> {
  return typeof value === "object" && value !== null && (Symbol.asyncIterator in value || value instanceof Promise);
}
