import type { Secrets } from "../secrets.ts";
import { withoutLogin } from "../storage/locations.ts";
import type { HttpRequest } from "./request.ts";

const CREDENTIAL_HEADERS = new Set(["authorization", "proxy-authorization", "cookie"]);

export function withoutCredentials(headers: Record<string, string>, secrets: Secrets): Record<string, string> {
  return Object.fromEntries(
    Object.entries(headers).filter(([name, value]) => !CREDENTIAL_HEADERS.has(name) && !secrets.appearIn(value)),
  );
}

/** The Authorization header for a URL's `user:password@`, if it has one. */
export function basicAuthorization(url: URL): string | undefined {
  if (!url.username && !url.password) return undefined;
  // Each escape becomes the one Latin-1 character that holds its byte.
  const login = `${url.username}:${url.password}`.replace(/%([\da-f]{2})/gi, (_, hex: string) =>
    String.fromCharCode(Number.parseInt(hex, 16)),
  );
  return `Basic ${Buffer.from(login, "latin1").toString("base64")}`;
}

/** A URL as it is sent: normalised, and without its login or fragment. */
export function sentUrl(url: URL): string {
  return url.origin + url.pathname + url.search;
}

/** Normalising a URL respells the secrets in it, and the new spellings must be masked too. */
export function addUrlSpellings(url: string, secrets: Secrets): void {
  for (const [name, value] of secrets.entries.filter(([, value]) => url.includes(value))) {
    const whole = url.startsWith(value) ? URL.parse(value) : null;
    const spelling = whole ? sentUrl(whole) : new URL(`?${value}`, url).search.slice(1);
    if (!secrets.appearIn(spelling)) secrets.add(name, spelling);
  }
}

/** A URL that is fit for a message or a file. */
export function maskUrl(url: string, secrets: Secrets): string {
  return secrets.mask(withoutLogin(secrets.mask(url)));
}

/**
 * Undoes the masking of a URL that answered a request. Only the secrets that the request held are put back:
 * a server that writes `${OTHER}` into a link must not be sent that value.
 */
export function unmaskUrl(masked: string, request: HttpRequest, secrets: Secrets): string {
  const sent = [request.url, request.body, ...Object.values(request.headers)].join("\n");
  let url = masked;
  for (const [name, value] of secrets.entries) {
    if (!secrets.mask(sent).includes(`\${${name}}`)) continue;
    url = url.replaceAll(`\${${name}}`, () => (request.url.includes(value) ? value : encodeURIComponent(value)));
  }
  return url;
}
