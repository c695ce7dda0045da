/** The public API: what `import … from "ftm-crawl"` gives, in handlers and in programs. */
import type { CrawlOptions, CrawlResult } from "./pipeline/options.ts";
import type { RecordOptions, RecordResult } from "./testing/record.ts";
import type { TestOptions, TestResult } from "./testing/test-dataset.ts";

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
  makeOccupancy,
  makePosition,
  makeSanction,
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
export type { Archive, ArchivedFile } from "./archive/archive.ts";
export type { Config, SourceConfig } from "./config/schema.ts";
export { CrawlError } from "./errors.ts";
export type { CrawlEvent } from "./events.ts";
export {
  EuropeanaSearchReader,
  OAIMetadataFormatReader,
  OAIRecordReader,
  OAISetReader,
  SRUExplainRecordReader,
  SRURecordReader,
} from "./fetch/harvesters.ts";
export type { HtmlPage } from "./fetch/html.ts";
export type { Reply } from "./fetch/reply.ts";
export type { HttpOptions } from "./fetch/types.ts";
export type { IssueGroup } from "./issues.ts";
export { type Dataset, type DatasetOptions, ensureDataset, getDataset, lake } from "./lake/dataset.ts";
export type { Explanation } from "./lake/explain.ts";
export type { MappingConfig } from "./lake/mapping-config.ts";
export type { Query } from "./lake/query.ts";
export type { ReadOptions, Row } from "./read/types.ts";
export * from "./records/index.ts";
export { FieldReader, listAt, textAt, textsAt } from "./reshape/index.ts";
export type { DatasetContext, SourceContext, TaskContext } from "./transform/context-types.ts";
export type { CrawlOptions, CrawlResult, RecordOptions, RecordResult, TestOptions, TestResult };

/** Fetches, transforms and publishes a dataset, given by name, folder or config file. */
export async function crawl(dataset: string, options: CrawlOptions = {}): Promise<CrawlResult> {
  return (await import("./pipeline/crawl.ts")).crawl(dataset, options);
}

/** Runs a dataset offline on its fixtures, and compares the result with its snapshot. */
export async function testDataset(dataset: string, options: TestOptions = {}): Promise<TestResult> {
  return (await import("./testing/test-dataset.ts")).testDataset(dataset, options);
}

/** Makes a dataset's fixtures and snapshot from a few records of its live sources. */
export async function recordDataset(dataset: string, options: RecordOptions = {}): Promise<RecordResult> {
  return (await import("./testing/record.ts")).recordDataset(dataset, options);
}
