import { fileURLToPath } from "node:url";
import { amend, CrawlError, toCrawlError } from "../errors.ts";

const MAX_FRAMES = 5;

/** The frames of a stack that lie in the user's own files. */
export function userTrace(error: unknown): string | undefined {
  if (!(error instanceof Error)) return undefined;
  const runtime = new URL(".", import.meta.url);
  const foreign = [runtime.href, fileURLToPath(runtime), "node_modules", "node:"];
  const frames = (error.stack ?? "")
    .split("\n")
    .filter((line) => /^\s+at .*:\d+/.test(line) && !foreign.some((place) => line.includes(place)))
    .map((line) => `  ${line.trim().replace("file://", "")}`);
  return frames.slice(0, MAX_FRAMES).join("\n") || undefined;
}

/** Whatever a handler threw, with the place in the handler. Our own errors keep their code. */
export function handlerError(error: unknown, row?: number): CrawlError {
  const known = toCrawlError(error);
  const place = { row: known.row ?? row, trace: known.trace ?? userTrace(error) };
  if (known.code !== "UNEXPECTED") return amend(known, place);
  const message = `the handler threw ${error instanceof Error ? `${error.name}: ${error.message}` : JSON.stringify(error)}`;
  return new CrawlError("HANDLER_ERROR", message, { ...place, cause: error });
}
