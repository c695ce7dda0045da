import { lstat, mkdir, readdir, rename } from "node:fs/promises";
import { join } from "node:path";
import { CrawlError, errorCode } from "../errors.ts";
import type { Version } from "../publish/version.ts";
import { putFile, schemeOf } from "../storage/locations.ts";
import { type Format, findFormat } from "./formats.ts";
import { ExportSession, type ExportSource } from "./source.ts";

export interface ExportedFile {
  /** Its name within the folder, for a format that is one. */
  member: string | null;
  path: string;
}

/** Writes a format's files into the source's scratch folder. */
export async function writeFormat(format: Format, source: ExportSource): Promise<ExportedFile[]> {
  const path = source.scratch.newPath();
  if (format.isFolder) await mkdir(path);
  await (await format.load()).write(source, path);
  if (!format.isFolder) return [{ member: null, path }];
  return (await readdir(path)).sort().map((member) => ({ member, path: join(path, member) }));
}

/** Hands over the finished files, which are removed afterwards. */
export async function withExport<T>(
  version: Version,
  format: Format,
  use: (files: ExportedFile[]) => Promise<T>,
): Promise<T> {
  await using session = await ExportSession.open();
  return await use(await writeFormat(format, await session.sourceOf(version)));
}

/** Replaces nothing until all is written, and leaves a folder's other files alone. Gives the places written. */
export function exportVersion(version: Version, formatName: string, target: string): Promise<string[]> {
  const format = findFormat(formatName, target);
  return withExport(version, format, async (files) => {
    const places: string[] = [];
    for (const { member, path } of files) {
      const place = member === null ? target : `${target.replace(/\/$/, "")}/${member}`;
      await moveFile(place, path).catch((error: unknown) => {
        throw wrongKind(error, formatName, format, target) ?? error;
      });
      places.push(place);
    }
    return places;
  });
}

/** On one file system a rename saves the copy. */
async function moveFile(place: string, path: string): Promise<void> {
  const existing = await lstat(place).catch(() => null);
  const isPlainPath = !schemeOf(place) && (existing === null || existing.isFile());
  return isPlainPath ? rename(path, place).catch(() => putFile(place, path)) : putFile(place, path);
}

function wrongKind(cause: unknown, name: string, { isFolder }: Format, target: string): CrawlError | undefined {
  if (errorCode(cause) !== (isFolder ? "EEXIST" : "EISDIR")) return undefined;
  const [needed, found] = isFolder ? ["folder", "file"] : ["file", "folder"];
  return new CrawlError("WRONG_OUTPUT", `${name} is written as a ${needed}, but ${target} is a ${found}.`, {
    hint: `Give the path of a ${needed}.`,
    usage: true,
    cause,
  });
}
