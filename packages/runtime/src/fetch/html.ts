import { isUtf8 } from "node:buffer";
import { createRequire } from "node:module";
import type { CheerioAPI } from "cheerio";
import { CrawlError } from "../errors.ts";
import { resolveLink } from "./request.ts";
import type { Fetched } from "./types.ts";

const LINK_ATTRIBUTES = ["href", "src", "action"];

type Selection = ReturnType<CheerioAPI>;

/** A page in cheerio, with absolute links. */
export type HtmlPage = CheerioAPI & {
  /** Throws unless exactly one element matches, so that a redesigned page is noticed. */
  one(selector: string): Selection;
};

export function loadHtml(bytes: Buffer, { url, baseUrl }: Fetched, encoding: string | undefined): HtmlPage {
  const { loadBuffer }: typeof import("cheerio") = createRequire(import.meta.url)("cheerio");
  const $ = loadBuffer(bytes, { encoding: { transportLayerEncodingLabel: encoding, defaultEncoding: "utf-8" } });
  if (!isUtf8(bytes) && $.html().includes("\uFFFD")) {
    throw new CrawlError("BAD_ENCODING", `${url} is neither UTF-8 nor in an encoding that it declares.`, {
      hint: 'Name its encoding, as in reply.html("windows-1252").',
    });
  }

  const base = resolveLink($("base[href]").attr("href") ?? baseUrl, baseUrl);
  for (const name of LINK_ATTRIBUTES) $(`[${name}]`).attr(name, (_, link) => resolveLink(link, base));

  function one(selector: string): Selection {
    const matches = $.root().find(selector);
    if (matches.length === 1) return matches;
    throw new CrawlError(
      "SELECTOR_MISMATCH",
      `${url} has ${matches.length} elements that match "${selector}"; expected one.`,
      {
        hint: "Check whether the page's layout has changed.",
      },
    );
  }
  return Object.assign($, { one });
}
