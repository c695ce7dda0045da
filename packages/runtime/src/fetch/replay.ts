/** Replies kept in a fixture folder: `index.yml` lists the requests, and each body is a file beside it. */

import { isUtf8 } from "node:buffer";
import { hash } from "node:crypto";
import { mkdir, readFile, rm, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { unescape as percentDecode } from "node:querystring";
import { compareText } from "@ftm-crawl/model";
import { CrawlError } from "../errors.ts";
import type { Secrets } from "../secrets.ts";
import { maskUrl } from "./credentials.ts";
import { statusFailure } from "./failure.ts";
import { fileName } from "./file-name.ts";
import { INDEX_FILE, type Recording, readRecordings, writeRecordings } from "./recordings.ts";
import { buildRequest, type HttpRequest, isAccepted, splitQuery } from "./request.ts";
import type { Fetch, Fetched } from "./types.ts";

type MaskedRequest = Pick<Recording, "url" | "method" | "body">;

/** Answers from the folder alone. A request that is listed several times gets those replies in turn. */
export function replayFetch(folder: string, secrets: Secrets): Fetch {
  let queues: Promise<Map<string, Recording[]>> | undefined;
  return async (url, options = {}) => {
    queues ??= readRecordings(folder).then(byRequest);
    const request = buildRequest(url, options);
    const masked = maskRequest(request, secrets);
    const queue = (await queues).get(matchKey(masked)) ?? [];
    const recording = queue.length > 1 ? queue.shift() : queue[0];
    if (!recording) {
      const asked = [request.method, masked.url, masked.body && `with the body ${masked.body}`]
        .filter(Boolean)
        .join(" ");
      throw new CrawlError("NOT_RECORDED", `${asked} is not in ${join(folder, INDEX_FILE)}.`, {
        hint: "Add it there, or record the fixtures again with crawl test --record.",
      });
    }
    const { status = 200, file, content_type, headers = {}, redirected_to } = recording;
    if (!isAccepted(status, options)) {
      const { code, message } = statusFailure(status, "", undefined);
      throw new CrawlError(code, `${masked.url} ${message} when it was recorded.`);
    }
    const path = join(folder, file);
    const body = await readFile(path);
    return {
      status,
      url: redirected_to ?? masked.url,
      baseUrl: redirected_to ?? request.url,
      checksum: hash("sha256", body),
      size: body.length,
      path,
      name: fileName(file),
      contentType: content_type,
      headers: { ...headers, ...(content_type && { "content-type": content_type }) },
    };
  };
}

/** Passes requests on to `live`. `save` replaces the folder's recordings with the replies that were asked for. */
export function recordFetch(live: Fetch, folder: string, secrets: Secrets): { fetch: Fetch; save(): Promise<void> } {
  const exchanges: (MaskedRequest & { fetched: Fetched })[] = [];

  const fetch: Fetch = async (url, options = {}) => {
    const fetched = await live(url, options);
    exchanges.push({ ...maskRequest(buildRequest(url, options), secrets), fetched });
    return fetched;
  };

  async function save(): Promise<void> {
    for (const { file } of await readRecordings(folder)) await rm(join(folder, file), { force: true });
    if (exchanges.length === 0) return rm(join(folder, INDEX_FILE), { force: true });
    await mkdir(folder, { recursive: true });
    const recordings: Recording[] = [];
    // Sorted, so that the index does not depend on which reply came first.
    for (const [key, turns] of [...byRequest(exchanges)].sort(([a], [b]) => compareText(a, b))) {
      const varies = new Set(turns.map(({ fetched }) => fetched.checksum)).size > 1;
      for (const [turn, { fetched, ...request }] of (varies ? turns : turns.slice(0, 1)).entries()) {
        const file = `${hash("sha256", key + turn).slice(0, 8)}-${fetched.name.replace(/[^\w.-]+/g, "-").slice(-60)}`;
        await writeFile(join(folder, file), maskBytes(await readFile(fetched.path), secrets));
        recordings.push(toRecording(request, fetched, file, secrets));
      }
    }
    await writeRecordings(folder, recordings);
  }

  return { fetch, save };
}

function maskRequest({ method, url, body }: HttpRequest, secrets: Secrets): MaskedRequest {
  return {
    url: maskUrl(url, secrets),
    method: method === "GET" ? undefined : method,
    body: body && secrets.mask(body),
  };
}

function toRecording(request: MaskedRequest, fetched: Fetched, file: string, secrets: Secrets): Recording {
  const { link, location } = fetched.headers;
  const headers = Object.entries({ link, location }).flatMap(([name, value]) =>
    value ? [[name, secrets.mask(value)]] : [],
  );
  return {
    ...request,
    file,
    status: fetched.status === 200 ? undefined : fetched.status,
    content_type: fetched.contentType,
    headers: headers.length > 0 ? Object.fromEntries(headers) : undefined,
    redirected_to: matchKey({ url: fetched.url }) === matchKey({ url: request.url }) ? undefined : fetched.url,
  };
}

/** Latin-1 carries any bytes through the masking unchanged; UTF-8 finds secrets that are not ASCII. */
export function maskBytes(body: Buffer, secrets: Secrets): Buffer {
  const encoding = isUtf8(body) ? "utf8" : "latin1";
  return Buffer.from(secrets.mask(body.toString(encoding)), encoding);
}

function byRequest<T extends MaskedRequest>(requests: T[]): Map<string, T[]> {
  const groups = new Map<string, T[]>();
  for (const request of requests) groups.set(matchKey(request), [...(groups.get(matchKey(request)) ?? []), request]);
  return groups;
}

/** Equal for requests that differ only in escaping, or in the order of their parameters. */
function matchKey({ url, body, method = body ? "POST" : "GET" }: MaskedRequest): string {
  const { address, query } = splitQuery(url);
  const fields = (text: string): string[][] => [...new URLSearchParams(text)].sort();
  return JSON.stringify([
    method.toUpperCase(),
    percentDecode(address).replace(/\/$/, ""),
    fields(query),
    fields(body ?? ""),
  ]);
}
