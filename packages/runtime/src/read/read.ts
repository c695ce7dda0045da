import { isPluginName, unnamedPlugin } from "../plugin-names.ts";
import { openBatch } from "./batch.ts";
import { fileContent } from "./content.ts";
import { detectFormat } from "./detect-format.ts";
import { FORMATS, type FormatName } from "./formats.ts";
import { splitLines } from "./lines.ts";
import { decodeText, statedEncoding } from "./text.ts";
import type { Batch, FormatReader, ReadOptions, ReadRequest, ReportReadIssue, SourceFile } from "./types.ts";
import { type Member, unpack } from "./unpack/unpack.ts";
import { withPart } from "./with-part.ts";

/** A source's records, in batches whose boundaries depend only on its bytes. Ending early releases its files. */
export async function* readBatches(file: SourceFile, request: ReadRequest): AsyncGenerator<Batch> {
  let firstIx = 1;
  const { format, member: glob } = request.options;
  const plugin = format !== undefined && isPluginName(format) ? await loadPlugin(format, request) : undefined;
  // A plugin's format may itself be a zip file, so it gets the bytes as they are unless a member is named.
  const members: AsyncIterable<Member> | Member[] =
    plugin && glob === undefined
      ? [{ content: fileContent(file), head: Buffer.alloc(0) }]
      : unpack(fileContent(file), glob, request.report);
  for await (const member of members) {
    const batches = withPart(member.part, request, (inPart) =>
      plugin ? plugin(member.content, inPart) : readBuiltIn(member, inPart),
    );
    for await (const batch of batches) {
      batch.firstIx = firstIx;
      firstIx += batch.count;
      if (member.part !== undefined) batch.progress = undefined;
      yield batch;
    }
  }
}

async function loadPlugin(name: string, { plugin }: ReadRequest): Promise<FormatReader> {
  if (!plugin) throw unnamedPlugin(name);
  return (await import("./plugin.ts")).pluginFormat(await plugin(name));
}

async function* readBuiltIn(member: Member, request: ReadRequest): AsyncGenerator<Batch> {
  const { format, options } = settleFormat(member, request.options);
  const mayBeTable = format === "json" && (options.header_path ?? options.header) !== undefined;
  const read = mayBeTable ? (await import("./nested/json-table.ts")).readJsonTable : await FORMATS[format].load();
  yield* read(member.content, { ...request, options });
}

/** A file's built-in format, and the options with its encoding. */
export function settleFormat(member: Member, given: ReadOptions): { format: FormatName; options: ReadOptions } {
  const { content, head } = member;
  const declared = { encoding: given.encoding, contentType: content.contentType };
  const options = { ...given, encoding: statedEncoding(head, declared) };
  const format = detectFormat(member, options);
  if (format === "html") options.encoding = statedEncoding(head, { ...declared, isHtml: true });
  return { format, options };
}

export async function* readRecords(
  file: SourceFile,
  options: ReadOptions,
  report: ReportReadIssue,
  plugin?: ReadRequest["plugin"],
): AsyncGenerator<unknown> {
  for await (const batch of readBatches(file, { options, report, plugin })) yield* openBatch(batch, report).records;
}

/** The lines of a text file, or of the files in an archive, without their line ends. */
export async function* readLines(file: SourceFile, encoding?: string): AsyncGenerator<string> {
  for await (const { content, head } of unpack(fileContent(file), undefined, () => {})) {
    const text = decodeText(content, statedEncoding(head, { encoding, contentType: content.contentType }));
    for await (const lines of splitLines(text, true)) yield* lines;
  }
}
