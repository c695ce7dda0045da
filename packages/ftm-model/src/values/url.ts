import type * as Tldts from "tldts";
import { cleanIp } from "./ip.ts";
import { lazyLibrary } from "./lazy.ts";

const tldts = lazyLibrary<typeof Tldts>("tldts");

const PLAIN_URL = /^https?:\/\/(?:[\w-]{1,63}\.){1,8}[a-z]{2,24}(?:\/[^\s?#]*(?:\?[^\s#]+)?)?$/;
const PARTS = /^(?:([a-z][a-z\d]{0,9}):\/\/|\/\/)?([^/?#]*)([^?#]*)(?:\?([^#]*))?(?:#(.*))?$/is;
const AUTHORITY = /^([^\s@]+@)?(\[[^\]]+\]|[^:]+)(?::\d{1,5})?$/;
const HOST_NAME = /^(?:[\p{L}\p{M}\p{N}_-]{1,63}\.)*[\p{L}\p{M}\p{N}_-]{1,63}\.?$/u;
const SECOND_URL = /\s(?:https?:\/\/|www\.)/i;
const COMMON_SUFFIX = /\.(?:com|org|net)$/;
const SCHEMES = ["http", "https", "ftp", "file", "s3", "gs"];
const MAX_AUTHORITY_LENGTH = 512;

/** Keeps the spelling of the host and path: WHATWG normalising would change values that are already published. */
export function cleanUrl(text: string): string | null {
  if (PLAIN_URL.test(text)) return text.includes("/", "https://".length) ? text : `${text}/`;
  const oneLine = text.replace(/[\t\r\n]/g, "");
  if (SECOND_URL.test(text) || SECOND_URL.test(oneLine)) return null;
  const [, written, authority = "", path, query, fragment] = PARTS.exec(oneLine) ?? [];
  const scheme = written?.toLowerCase() ?? "http";
  if (!SCHEMES.includes(scheme) || !isAuthority(authority, written !== undefined)) return null;
  const url = `${scheme}://${authority}${path || "/"}${query ? `?${query}` : ""}${fragment ? `#${fragment}` : ""}`;
  return url.trimEnd();
}

function isAuthority(authority: string, hasScheme: boolean): boolean {
  if (authority.length > MAX_AUTHORITY_LENGTH) return false;
  const [, user, host] = AUTHORITY.exec(authority) ?? [];
  if (host === undefined) return false;
  if (host.startsWith("[")) return hasScheme && cleanIp(host.slice(1, -1)) !== null;
  if (!HOST_NAME.test(host)) return false;
  return hasScheme || (user === undefined && endsInPublicSuffix(host));
}

function endsInPublicSuffix(host: string): boolean {
  return COMMON_SUFFIX.test(host) || (/\../.test(host) && tldts().parse(host).isIcann === true);
}
