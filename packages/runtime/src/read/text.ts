/** Bytes to text, as the WHATWG standard has it. Node's own decoder departs from it for Korean, Chinese and others. */
import { getBOMEncoding, normalizeEncoding, TextDecoder } from "@exodus/bytes/encoding.js";
import htmlEncoding from "html-encoding-sniffer";
import { CrawlError } from "../errors.ts";
import { inBlocks } from "./content.ts";
import type { Content } from "./types.ts";

/** Two of these still make a string on the young heap, where it is cheap to drop. */
const TEXT_BLOCK_BYTES = 60 * 1024;
/** A declaration that can be read as ASCII is not UTF-16, whatever it says. */
const XML_DECLARATION = /^\s*<\?xml[^>]*\sencoding\s*=\s*["'](?!utf-?16)([\w.:-]+)/i;
const CHARSET = /;\s*charset\s*=\s*["']?([^\s"';,]+)/i;

export interface Declared {
  /** What the config or the call names. */
  encoding?: string | undefined;
  contentType?: string | undefined;
  isHtml?: boolean;
}

/** In a browser's order: a BOM, the user's choice, the reply's charset, the document's own. Nothing is guessed. */
export function statedEncoding(head: Buffer, { encoding, contentType = "", isHtml }: Declared): string {
  const stated = getBOMEncoding(head) ?? encoding ?? normalizeEncoding(CHARSET.exec(contentType)?.[1] ?? "");
  if (stated) return stated;
  const defaultEncoding = XML_DECLARATION.exec(head.toString("latin1", 0, 1024))?.[1] ?? "utf-8";
  return isHtml ? htmlEncoding(head, { defaultEncoding }) : defaultEncoding;
}

/** Also takes Python's names for encodings, which existing configs use. */
export function textDecoder(encoding = "utf-8", { fatal } = { fatal: true }): InstanceType<typeof TextDecoder> {
  const label = encoding
    .toLowerCase()
    .replaceAll("_", "-")
    .replace(/^latin(-1)?$/, "latin1")
    .replace(/^utf-?8-sig$/, "utf-8")
    .replace(/^utf-?16-?([lb]e)$/, "utf-16$1");
  try {
    return new TextDecoder(label, { fatal });
  } catch (cause) {
    throw new CrawlError("UNKNOWN_ENCODING", `"${encoding}" is not a known encoding.`, {
      hint: "Set read.encoding to a name such as utf-8, windows-1252, windows-1251 or utf-16le.",
      usage: true,
      cause,
    });
  }
}

export function wrongEncoding(encoding: string, row: number): CrawlError {
  return new CrawlError("BAD_ENCODING", `the bytes are not ${encoding.toUpperCase()} text.`, {
    hint: "Set read.encoding to the encoding of the file, such as windows-1252 (Western Europe) or windows-1251 (Cyrillic).",
    row,
  });
}

/** The text, less any BOM. Bytes that are not in the encoding are an error that names their line. */
export async function* decodeText(content: Content, encoding: string | undefined): AsyncGenerator<string> {
  let decoder = textDecoder(encoding);
  let isFirst = true;
  const decode = async (block?: Buffer): Promise<string> => {
    try {
      return decoder.decode(block, { stream: block !== undefined });
    } catch {
      throw wrongEncoding(decoder.encoding, await firstUndecodableLine(content, decoder.encoding));
    }
  };
  for await (const block of inBlocks(content.chunks(), TEXT_BLOCK_BYTES)) {
    if (isFirst) decoder = textDecoder(getBOMEncoding(block) ?? encoding);
    isFirst = false;
    yield await decode(block);
  }
  await decode();
}

/** Reads the content again, so that good input does not pay for counting lines. */
async function firstUndecodableLine(content: Content, encoding: string): Promise<number> {
  const decoder = textDecoder(encoding, { fatal: false });
  let line = 1;
  for await (const chunk of content.chunks()) {
    const [good = "", bad] = decoder.decode(chunk, { stream: true }).split("\uFFFD", 2);
    line += good.split("\n").length - 1;
    if (bad !== undefined) break;
  }
  return line;
}
