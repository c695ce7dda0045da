import { once } from "node:events";
import { createServer, type IncomingHttpHeaders, type ServerResponse } from "node:http";
import type { AddressInfo } from "node:net";
import { text } from "node:stream/consumers";
import { onTestFinished } from "vitest";

export interface SeenRequest {
  method: string;
  /** With the query string. */
  path: string;
  query: URLSearchParams;
  headers: IncomingHttpHeaders;
  body: string;
}

export interface Answer {
  status?: number;
  headers?: Record<string, string | string[]>;
  body?: string | Uint8Array;
  json?: unknown;
}

type Page = string | Uint8Array | Answer;
export type Route = Page | ((request: SeenRequest) => Page | Promise<Page>);

/** A status, no answer at all, half the body and then silence, half the body and then a closed connection, or a reset. */
export type Fault = number | "stall" | "stall-body" | "cut" | "reset";

export interface ServeOptions {
  /** What each URL suffers, in order, before it is answered properly. */
  faults?: Fault[];
  /** The first request for this path gets half its body, and the rest after `release()`. */
  holdAt?: string;
}

export interface TestServer extends AsyncDisposable {
  /** The origin, with no slash at the end. */
  url: string;
  requests: SeenRequest[];
  /** Resolves once the request at `holdAt` is being held. */
  held: Promise<void>;
  release(): void;
  close(): Promise<void>;
}

/**
 * A server on loopback, closed when the test ends. A route is looked up by path and query, then by path alone, at
 * each request, so a test may change `routes` between runs.
 */
export async function serve(routes: Record<string, Route>, options: ServeOptions = {}): Promise<TestServer> {
  const requests: SeenRequest[] = [];
  const visits = new Map<string, number>();
  const [held, hold] = signal();
  const [released, release] = signal();
  let holdAt = options.holdAt;

  const server = createServer(async (incoming, response) => {
    const { method = "GET", url: path = "/", headers } = incoming;
    const { pathname, searchParams: query } = new URL(path, "http://localhost");
    const request = { method, path, query, headers, body: await text(incoming).catch(() => "") };
    requests.push(request);
    const visit = visits.get(path + request.body) ?? 0;
    visits.set(path + request.body, visit + 1);

    const fault = options.faults?.[visit];
    if (fault === "stall") return;
    if (fault === "reset") return void response.destroy();
    if (typeof fault === "number") return void response.writeHead(fault, { "retry-after": "0" }).end();

    const route = routes[path] ?? routes[pathname] ?? { status: 404 };
    const body = writeHead(response, typeof route === "function" ? await route(request) : route);
    const holding = holdAt === path || holdAt === pathname;
    if (!fault && !holding) return void response.end(body);

    const half = body.length >> 1;
    if (!fault) holdAt = undefined;
    await new Promise((written) => response.write(body.subarray(0, half), written));
    if (fault === "cut") response.destroy();
    if (fault) return;
    hold();
    await released;
    response.end(body.subarray(half));
  });
  await once(server.listen(0, "127.0.0.1"), "listening");

  const close = (): Promise<void> => new Promise((closed) => server.close(() => closed()).closeAllConnections());
  onTestFinished(close);
  const url = `http://127.0.0.1:${(server.address() as AddressInfo).port}`;
  return { url, requests, held, release, close, [Symbol.asyncDispose]: close };
}

/** Starts the response, and returns the body to send. */
function writeHead(response: ServerResponse, page: Page): Buffer {
  const answer: Answer = typeof page === "string" || page instanceof Uint8Array ? { body: page } : page;
  const isJson = answer.json !== undefined;
  const body = Buffer.from(isJson ? JSON.stringify(answer.json) : (answer.body ?? ""));
  const type = isJson ? { "content-type": "application/json" } : {};
  response.writeHead(answer.status ?? 200, { "content-length": body.length, ...type, ...answer.headers });
  return body;
}

function signal(): [Promise<void>, () => void] {
  let fire = (): void => {};
  const fired = new Promise<void>((resolve) => {
    fire = resolve;
  });
  return [fired, fire];
}
