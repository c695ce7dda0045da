/** The public API: what `import … from "ftm-crawl"` gives, in handlers and in programs. */

import type { RecordOptions, RecordResult } from "./authoring/recording/record.ts";
import type { TestOptions, TestResult } from "./authoring/recording/test-dataset.ts";
import type { CrawlOptions, CrawlResult } from "./pipeline/options.ts";

export { schemaOfName } from "@ftm-crawl/match/name-kinds";
export {
  type AddOptions,
  applyName,
  assignAddress,
  cleanName,
  collapseSpaces,
  commonSchema,
  Entity,
  type EntityJSON,
  getSchema,
  joinSlug,
  joinText,
  type LookupResult,
  ModelError,
  makeAddress,
  makeEntityId,
  makeFingerprint,
  makeFingerprintId,
  makeIdentification,
  makeOccupancy,
  makePosition,
  makeSanction,
  makeSecurity,
  makeStringId,
  multiSplit,
  type Property,
  type PropertyName,
  type Schema,
  type SchemaName,
  type Statement,
  sanitizeText,
  signEntity,
  signId,
  slugify,
  statementId,
  statementsOf,
  verifyId,
  zipThings,
} from "@ftm-crawl/model";
export type { Config, SourceConfig } from "./config/schema.ts";
export type { ErrorCode, IssueCode } from "./error-codes.ts";
export { CrawlError } from "./errors.ts";
export type { CrawlEvent } from "./events.ts";
export type { Archive, ArchivedFile } from "./fetch/archive/archive.ts";
export type { Fetcher } from "./fetch/fetchers/fetcher.ts";
export { type HtmlPage, textOf } from "./fetch/html/page.ts";
export type { Reply } from "./fetch/reply.ts";
export type { HttpOptions } from "./fetch/types.ts";
export type { DatasetContext, SourceContext, TaskContext } from "./handler/contexts/context-types.ts";
export type { Exporter } from "./handler/plugins/plugin-calls.ts";
export type { IssueGroup } from "./issues.ts";
export { type Dataset, type DatasetOptions, ensureDataset, getDataset, lake } from "./library/dataset.ts";
export { EuropeanaSearchReader } from "./library/harvesters/europeana.ts";
export { OAIMetadataFormatReader, OAIRecordReader, OAISetReader } from "./library/harvesters/oai-pmh.ts";
export { SRUExplainRecordReader, SRURecordReader } from "./library/harvesters/sru.ts";
export * from "./library/matching/index.ts";
export type { ChangesOptions, Diff, DiffOptions } from "./library/questions/diff.ts";
export type { Explanation } from "./library/questions/explain.ts";
export type { Query } from "./library/questions/query.ts";
export * from "./library/records/index.ts";
export type { MappingConfig } from "./library/repositories/mapping-config.ts";
export type { Reader, ReaderContext } from "./read/plugin.ts";
export type { ReadOptions } from "./read/types.ts";
export { listAt, textAt, textsAt } from "./records/column.ts";
export { FieldReader } from "./records/reshape/field-reader.ts";
export type { Row } from "./records/row.ts";
export type { EntityChange } from "./store/history/entity-change.ts";
export type { EntityHistory } from "./store/history/entity-history.ts";
export type { VersionEntry } from "./store/history/log.ts";
export type { CrawlOptions, CrawlResult, RecordOptions, RecordResult, TestOptions, TestResult };

/** Fetches, transforms and publishes a dataset, given by name, folder or config file. */
export async function crawl(dataset: string, options: CrawlOptions = {}): Promise<CrawlResult> {
  return (await import("./pipeline/crawl.ts")).crawl(dataset, options);
}

/** Runs a dataset offline on its fixtures, and compares the result with its snapshot. */
export async function testDataset(dataset: string, options: TestOptions = {}): Promise<TestResult> {
  return (await import("./authoring/recording/test-dataset.ts")).testDataset(dataset, options);
}

/** Makes a dataset's fixtures and snapshot from a few records of its live sources. */
export async function recordDataset(dataset: string, options: RecordOptions = {}): Promise<RecordResult> {
  return (await import("./authoring/recording/record.ts")).recordDataset(dataset, options);
}
