import type { Fields } from "../../records/fields.ts";
import type { ReadOptions } from "../types.ts";
import { inBatches, PIECE_CHARS } from "./batches.ts";
import { emptyFile, pathNotFound } from "./refusals.ts";
import type { Input, XmlText } from "./types.ts";
import { XmlCutter } from "./xml-cutter.ts";
import { XmlRecordParser } from "./xml-parser.ts";
import { XmlPath } from "./xml-path.ts";

/** So much text without a cut is left to the parser. No piece can then hold a value that is past a limit. */
const MOST_UNCUT_CHARS = 4 * 1024 * 1024;
const PARSED_CHARS = 64 * 1024;
/** A piece is parsed in steps, so it can be larger than in other formats. That saves messages between threads. */
const XML_PIECE_CHARS = 2 * PIECE_CHARS;
/** The records of so little text are still in the processor's cache when they are mapped. */
const STEP_CHARS = 8 * 1024;

/** Streams the elements at `path`, or the root's children, as records. */
export async function* readXml(
  input: Input,
  options: ReadOptions,
  pieceChars: number = XML_PIECE_CHARS,
): AsyncGenerator<XmlText | unknown[]> {
  const path = new XmlPath(options.path);
  let hasRecords = false;
  for await (const found of cutOrParse(withoutIndent(input), path, options, pieceChars)) {
    hasRecords ||= Array.isArray(found) || found.count > 0;
    yield found;
  }
  if (!hasRecords && !path.sawEmptyList) throw pathNotFound(input.name, options.path ?? "*", path.seen);
}

/** Gives pieces for other threads to parse. From where the cutter cannot go on, the parsing is done here. */
async function* cutOrParse(
  chunks: AsyncIterable<string>,
  path: XmlPath,
  options: ReadOptions,
  pieceChars: number,
): AsyncGenerator<XmlText | unknown[]> {
  const cutter = new XmlCutter(path);
  let parser: XmlRecordParser | undefined;
  let [held, length]: [string[], number] = [[], 0];
  function* parse(texts: string[]): Generator<unknown[]> {
    parser ??= new XmlRecordParser(path, options.tag).resume(cutter.start);
    for (const text of texts) {
      for (let at = 0; at < text.length; at += PARSED_CHARS)
        yield* inBatches(parser.write(text.slice(at, at + PARSED_CHARS)));
    }
  }

  try {
    for await (const chunk of chunks) {
      if (parser) {
        yield* parse([chunk]);
        continue;
      }
      held.push(chunk);
      length += chunk.length;
      // Each piece is at least as long as the text that is copied for it, so that the work stays linear.
      if (length < Math.max(pieceChars, cutter.text.length, cutter.start.openTags.length)) continue;
      cutter.add(held);
      [held, length] = [[], 0];
      const piece = cutter.cut(false);
      if (piece) yield { format: "xml", ...piece, isLast: false, options };
      if (cutter.text.length + cutter.start.openTags.length > MOST_UNCUT_CHARS) yield* parse([cutter.text]);
    }
  } catch (error) {
    // The text before bytes that cannot be read may have records, or an earlier fault.
    if (!parser) yield* parse([cutter.text, ...held]);
    throw error;
  }
  if (!parser) {
    cutter.add(held);
    const piece = cutter.isWhole ? cutter.cut(true) : undefined;
    if (piece) return yield { format: "xml", ...piece, isLast: true, options };
    yield* parse([cutter.text]);
  }
  parser?.write(null);
}

async function* withoutIndent(input: Input): AsyncGenerator<string> {
  let hasText = false;
  for await (const chunk of input.text()) {
    const text: string = hasText ? chunk : chunk.trimStart();
    hasText ||= text !== "";
    yield text;
  }
  if (!hasText) throw emptyFile(input.name);
}

/** A whole document as one record: the content of its root. */
export function parseXml(text: string): Fields {
  const parser = new XmlRecordParser(new XmlPath("."));
  const [record = {}] = parser.write(text.trimStart());
  parser.write(null);
  return record;
}

/** The records of a piece, a few at a time. */
export function* xmlRecords({ text, start, isLast, options }: XmlText, wanted: number): Generator<unknown[]> {
  const parser = new XmlRecordParser(new XmlPath(options.path), options.tag).resume(start);
  let left = wanted;
  try {
    for (let at = 0; at < text.length && left > 0; at += STEP_CHARS) {
      const records = parser.write(text.slice(at, at + STEP_CHARS)).slice(0, left);
      left -= records.length;
      yield records;
    }
    if (isLast && left > 0) parser.write(null);
  } catch (error) {
    if (parser.records.length < left) throw error;
    yield parser.records.slice(0, left);
  }
}
