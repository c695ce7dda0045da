import { CrawlError } from "../../errors.ts";
import { LIMITS } from "../../limits.ts";

const SHOWN_PATHS = 12;

export function tooLarge(what: string, bytes: number, hint: string): CrawlError {
  return new CrawlError("LIMIT_EXCEEDED", `${what} is larger than the limit of ${bytes / 2 ** 20} MiB.`, { hint });
}

export function recordTooLarge(): CrawlError {
  return tooLarge("A record", LIMITS.recordBytes, "Set read.path to the list of records inside it.");
}

export function valueTooLarge(): CrawlError {
  return tooLarge("A value", LIMITS.cellBytes, "Check the file for a quote or tag that is never closed.");
}

export function tooDeep(): CrawlError {
  return new CrawlError("LIMIT_EXCEEDED", `The data is nested deeper than the limit of ${LIMITS.nesting} levels.`);
}

export function emptyFile(name: string): CrawlError {
  return new CrawlError("EMPTY_SOURCE", `${name} is empty.`, { hint: "Check that the export or download completed." });
}

export function pathNotFound(name: string, path: string | string[], found: Iterable<string>): CrawlError {
  const shown = [...found].slice(0, SHOWN_PATHS).join(", ") || "no fields";
  return new CrawlError("PATH_NOT_FOUND", `${name} has no records at ${JSON.stringify(path)}. It has: ${shown}.`, {
    hint: "Set read.path to the one that holds the records.",
  });
}
