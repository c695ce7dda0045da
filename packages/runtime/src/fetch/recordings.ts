import { existsSync } from "node:fs";
import { readFile, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { parse, stringify } from "yaml";
import { CrawlError, errorMessage } from "../errors.ts";

export const INDEX_FILE = "index.yml";

/** One entry of a fixture folder's index: a request, and the reply that it got. */
export interface Recording {
  url: string;
  method?: string | undefined;
  /** The request's body. */
  body?: string | undefined;
  /** The file in the folder that holds the reply's body. */
  file: string;
  status?: number | undefined;
  content_type?: string | undefined;
  headers?: Record<string, string> | undefined;
  redirected_to?: string | undefined;
}

export async function readRecordings(folder: string): Promise<Recording[]> {
  const path = join(folder, INDEX_FILE);
  if (!existsSync(path)) return [];
  const { z } = await import("zod");
  const recording = z.strictObject({
    url: z.string(),
    method: z.string().optional(),
    body: z.string().optional(),
    file: z.string().refine((file) => !file.split(/[/\\]/).includes(".."), "must lie inside the folder"),
    status: z.number().optional(),
    content_type: z.string().optional(),
    headers: z.record(z.string().toLowerCase(), z.string()).optional(),
    redirected_to: z.string().optional(),
  });
  try {
    return z.array(recording).parse(parse(await readFile(path, "utf8")) ?? []);
  } catch (cause) {
    const problem = cause instanceof z.ZodError ? z.prettifyError(cause) : errorMessage(cause);
    throw new CrawlError("BAD_FIXTURE", `${path}: ${problem}`, {
      hint: "It must be a list of entries, each with a url and a file.",
      usage: true,
      cause,
    });
  }
}

export async function writeRecordings(folder: string, recordings: Recording[]): Promise<void> {
  await writeFile(join(folder, INDEX_FILE), stringify(recordings, { lineWidth: 0 }));
}
