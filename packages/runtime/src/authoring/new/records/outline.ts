/** A first look at a file: its format and, if it is nested, a copy that is cut short at every level. */

import { CrawlError } from "../../../errors.ts";
import { fileContent } from "../../../read/content.ts";
import type { FormatName } from "../../../read/formats.ts";
import { JsonCursor } from "../../../read/nested/json-cursor.ts";
import { parseValues } from "../../../read/nested/json-parse.ts";
import { settleFormat } from "../../../read/read.ts";
import { decodeText } from "../../../read/text.ts";
import type { ReadOptions, SourceFile } from "../../../read/types.ts";
import { unpack } from "../../../read/unpack/unpack.ts";
import { withKnownLineEnds } from "../../../settings/yaml-text.ts";

export interface Outline {
  format?: FormatName;
  document?: unknown;
}

/** Of each list and each object. A table has no more columns than this. */
export const OUTLINE_ITEMS = 2000;
/** XML and YAML are parsed whole, so larger files get no outline. */
const MOST_PARSED_CHARS = 1024 * 1024;

/** Of an archive, the first file. It is empty for a file with a fault, which the survey then reports. */
export async function outlineOf(file: SourceFile, read: ReadOptions): Promise<Outline> {
  try {
    for await (const member of unpack(fileContent(file), read.member, () => {})) {
      const { format, options } = settleFormat(member, read);
      const text = decodeText(member.content, options.encoding);
      if (format === "json") return { format, document: await jsonOutline(text) };
      return { format, document: format === "xml" || format === "yaml" ? await parseSmall(text, format) : undefined };
    }
  } catch (error) {
    if (!(error instanceof CrawlError)) throw error;
  }
  return {};
}

async function jsonOutline(text: AsyncGenerator<string>): Promise<unknown> {
  const cursor = new JsonCursor(text);
  const outline = async (isTop: boolean): Promise<unknown> => {
    const first = await cursor.peek();
    if (first === "[") {
      let items: unknown[] = [];
      for await (const run of cursor.items()) {
        if (items.length < OUTLINE_ITEMS) items = items.concat(parseValues(run));
        else if (isTop) break;
      }
      return items.slice(0, OUTLINE_ITEMS);
    }
    if (first !== "{") return cursor.value();
    const entries: [string | number, unknown][] = [];
    for await (const key of cursor.members()) {
      if (entries.length < OUTLINE_ITEMS) entries.push([key, await outline(false)]);
      else if (isTop) break;
      else await cursor.run(false);
    }
    return Object.fromEntries(entries);
  };
  try {
    return await outline(true);
  } finally {
    await text.return(undefined);
  }
}

async function parseSmall(chunks: AsyncIterable<string>, format: "xml" | "yaml"): Promise<unknown> {
  let text = "";
  for await (const chunk of chunks) {
    text += chunk;
    if (text.length > MOST_PARSED_CHARS) return undefined;
  }
  if (format === "xml") return (await import("../../../read/nested/xml.ts")).parseXml(text);
  const documents = (await import("../../../read/nested/yaml-parse.ts")).parseDocuments(withKnownLineEnds(text), "");
  return documents.length === 1 ? documents[0] : undefined;
}
