/** Compiles the parts of a config that have a language of their own, so that a slip shows before any row is read. */
import { schemaOfName } from "@ftm-crawl/match/name-kinds";
import {
  CLEANERS,
  COUNTRY_LABELS,
  checkDatePattern,
  compileLookups,
  compileQueries,
  getSchema,
  type LookupConfig,
  MappingError,
  type MappingOptions,
} from "@ftm-crawl/model";
import { didYouMean } from "@ftm-crawl/model/internal";
import { CrawlError, toCrawlError } from "../errors.ts";
import { itemCursor } from "../records/items.ts";
import type { Complain } from "../settings/settings.ts";
import type { SettingPath } from "../settings/yaml-file.ts";
import type { Config, ValueSettings } from "./schema.ts";

/** Runs a check, and places its error at a setting. */
export function checkAt<T>(at: SettingPath, complain: Complain, check: () => T): T {
  try {
    return check();
  } catch (error) {
    const { message, hint, code } = toCrawlError(error);
    throw complain(error instanceof MappingError ? [...at, ...error.path] : at, message, hint, code);
  }
}

export function below(base: SettingPath, complain: Complain): Complain {
  return (at, ...rest) => complain([...base, ...at], ...rest);
}

export interface QueryBlock {
  query?: unknown[] | undefined;
  queries?: unknown[] | undefined;
}

export function queriesOf(block: QueryBlock | undefined): unknown[] {
  return [...(block?.query ?? []), ...(block?.queries ?? [])];
}

/** Where the query at a position of `queriesOf` stands. */
export function queryPath(block: QueryBlock, index: number): SettingPath {
  const singular = block.query?.length ?? 0;
  if (index >= singular) return ["queries", index - singular];
  return singular === 1 ? ["query"] : ["query", index];
}

/** Gives the columns that the queries read. `indexes` picks those of the block's queries that share a source. */
export function checkQueries(
  block: QueryBlock,
  complain: Complain,
  indexes: readonly number[] = queriesOf(block).map((_, index) => index),
): string[] {
  const all = queriesOf(block);
  const options: MappingOptions = {
    environment: { report: () => {} },
    accessor: () => () => null,
    cursor: itemCursor,
    schemaOfName,
  };
  const place: Complain = ([position = 0, ...at], ...rest) =>
    complain([...queryPath(block, indexes[position as number] ?? 0), ...at], ...rest);
  const queries = indexes.map((index) => all[index]);
  return checkAt([], place, () => compileQueries(queries, options).columns);
}

export function checkValueSettings({ lookups = {}, dates }: ValueSettings, complain: Complain): void {
  checkAt([], complain, () => compileLookups(lookups as Record<string, LookupConfig>));
  for (const format of dates?.formats ?? []) checkAt(["dates", "formats"], complain, () => checkDatePattern(format));
}

export function checkLanguage({ lang }: Config, complain: Complain): void {
  if (lang === undefined || CLEANERS.language(lang, {}) !== null) return;
  throw complain(["lang"], `"${lang}" is not one of the model's languages.`, "Give an ISO 639 code, such as deu.");
}

/** A misspelt name would count as zero: a `min` could never pass, and a `max` never fail. */
export function checkAssertions({ assertions }: Config, complain: Complain): void {
  for (const bound of ["min", "max"] as const) {
    const metrics = assertions?.[bound] ?? {};
    const check = (at: SettingPath, run: () => unknown): unknown =>
      checkAt(["assertions", bound, ...at], complain, run);
    for (const name in metrics.schema_entities) check(["schema_entities", name], () => getSchema(name));
    for (const code in metrics.country_entities) check(["country_entities", code], () => checkCountry(code));
    for (const metric of ["entities_with_prop", "property_fill_rate"] as const) {
      for (const [name, properties] of Object.entries(metrics[metric] ?? {})) {
        for (const property in properties) check([metric, name, property], () => getSchema(name).property(property));
      }
    }
  }
}

function checkCountry(code: string): void {
  if (Object.hasOwn(COUNTRY_LABELS, code)) return;
  const hint = didYouMean(code, Object.keys(COUNTRY_LABELS));
  throw new CrawlError("UNKNOWN_COUNTRY", `"${code}" is not a country code.`, { hint });
}
