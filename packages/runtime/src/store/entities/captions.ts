/** The captions of entities, by id. They are kept on disk in blocks. Memory holds the first blocks, and each one's first id. */
import { closeSync, openSync, readSync } from "node:fs";
import { setImmediate } from "node:timers/promises";
import { readSlice } from "../../storage/growing-file.ts";
import { TextFile } from "../../storage/text-files.ts";
import { MIB } from "../../units.ts";
import { decode, detached, ID_OFFSET, schemaOf, schemaStart } from "../lines/fragment.ts";
import { OpenRuns } from "../lines/run-merger.ts";
import { wholeFile } from "../runs/sorted-run.ts";

const BLOCK_BYTES = 1024;
/** Enough for about half a million captions. Reading a block from the file is the slowest part of a look-up. */
const HELD_BYTES = 32 * MIB;
const AFTER_ID = '","caption":';
const AFTER_CAPTION = ',"schema":"';

export class Captions implements Disposable {
  private readonly descriptor: number;
  private readonly held: Buffer;
  private buffer = Buffer.allocUnsafe(2 * BLOCK_BYTES);

  private constructor(
    path: string,
    private readonly firstIds: string[],
    /** Of each block, and then the file's size. */
    private readonly starts: number[],
    heldBytes: number,
  ) {
    this.held = readSlice(path, 0, Math.min(heldBytes, starts.at(-1) as number));
    this.descriptor = openSync(path, "r");
  }

  /** Of the entities of some schemata in files like entities.ftm.json. `path` is scratch space. */
  static async of(
    files: readonly string[],
    isWanted: (schema: string) => boolean,
    path: string,
    heldBytes: number = HELD_BYTES,
  ): Promise<Captions> {
    using runs = new OpenRuns(files.map(wholeFile));
    using out = new TextFile(path, "latin1");
    const firstIds: string[] = [];
    const starts: number[] = [];
    let size = 0;
    let line = "";
    const last = {
      add(read: string): void {
        line = read;
      },
    };
    const merger = runs.merge();
    for (let id = merger.peek(); id !== undefined; id = merger.peek()) {
      merger.take(id, last);
      if (!isWanted(schemaOf(line))) continue;
      if (size >= (starts.at(-1) ?? -BLOCK_BYTES) + BLOCK_BYTES) {
        firstIds.push(detached(id));
        starts.push(size);
      }
      const caption = line.slice(ID_OFFSET + id.length + AFTER_ID.length, schemaStart(line) - AFTER_CAPTION.length);
      const entry = `\n${id}${caption}`;
      size += entry.length;
      if (out.add(entry)) await setImmediate();
    }
    out.flush();
    return new Captions(path, firstIds, [...starts, size], heldBytes);
  }

  get(id: string): string | undefined {
    const block = this.blockOf(id);
    if (block < 0) return undefined;
    const text = this.read(this.starts[block] as number, this.starts[block + 1] as number);
    const at = text.indexOf(`\n${id}"`);
    if (at < 0) return undefined;
    const end = text.indexOf("\n", at + 1);
    return JSON.parse(decode(text.slice(at + 1 + id.length, end < 0 ? undefined : end)));
  }

  [Symbol.dispose](): void {
    closeSync(this.descriptor);
  }

  private read(start: number, end: number): string {
    if (end <= this.held.length) return this.held.toString("latin1", start, end);
    if (end - start > this.buffer.length) this.buffer = Buffer.allocUnsafe(end - start);
    return this.buffer.toString("latin1", 0, readSync(this.descriptor, this.buffer, 0, end - start, start));
  }

  /** The last one that starts at or before the id, or -1. */
  private blockOf(id: string): number {
    let [low, high] = [0, this.firstIds.length];
    while (low < high) {
      const middle = (low + high) >> 1;
      if ((this.firstIds[middle] as string) <= id) low = middle + 1;
      else high = middle;
    }
    return low - 1;
  }
}
