import { isDeepStrictEqual } from "node:util";
import { CrawlError, errorCode } from "../../errors.ts";
import { parseJson } from "../../read/nested/json-parse.ts";
import { parseXml } from "../../read/nested/xml.ts";
import { isFields } from "../../reshape/fields.ts";
import { makeReply, parseBody } from "../reply.ts";
import type { Page, PageRequest, Walk } from "./page.ts";

const XML = /^\s*</;
const LINE_FORMATS = /csv|tab-separated|ndjson|jsonl/;

/** Fetches a page in any format that we read, with its records where `read` says. */
export async function loadPage(walk: Walk, request: PageRequest, previous?: Page): Promise<Page> {
  const fetched = await walk.fetch(request);
  if (fetched.status === 204 || (fetched.size === 0 && LINE_FORMATS.test(fetched.contentType ?? ""))) {
    return { fetched, records: [], document: () => null };
  }
  let parsed: unknown;
  const document = (): unknown => {
    parsed ??= parseBody(fetched, (text) => (XML.test(text) ? parseXml(text) : parseJson(text)));
    return parsed;
  };
  const page: Page = { fetched, records: [], document };
  try {
    for await (const record of makeReply(fetched, walk.report).records(walk.read)) page.records.push(record);
  } catch (error) {
    if (errorCode(error) !== "PATH_NOT_FOUND" || !previous || !isEmptyXmlPage(page, previous)) throw error;
  }
  return walk.read.path === undefined && isBareObject(page) ? withoutEnvelope(page) : page;
}

/** XML has no empty list: the last page is the earlier pages' wrapper without records. An error has other elements. */
function isEmptyXmlPage(page: Page, previous: Page): boolean {
  const known = Object(previous.document());
  return (
    parseBody(page.fetched, (text) => XML.test(text)) &&
    Object.keys(Object(page.document())).every((key) => key in known)
  );
}

/** With no `read.path`, a JSON object that wraps no records is read as a record itself. */
function isBareObject({ fetched, records, document }: Page): boolean {
  const isJson = /[/+]json\b/.test(fetched.contentType ?? "") || fetched.name.endsWith(".json");
  return isJson && records.length === 1 && isDeepStrictEqual(records[0], document());
}

function withoutEnvelope(page: Page): Page {
  if (holdsEmptyList(page.document())) return { ...page, records: [] };
  throw new CrawlError("PATH_NOT_FOUND", `${page.fetched.url} holds no list of records.`, {
    hint: 'Set read.path to the records, or to "." if each page is one record.',
  });
}

function holdsEmptyList(value: unknown): boolean {
  return isFields(value) ? Object.values(value).some(holdsEmptyList) : Array.isArray(value) && value.length === 0;
}
