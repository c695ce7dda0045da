import { closeSync, openSync, writeFileSync } from "node:fs";
import type { Entity } from "@ftm-crawl/model";
import { ByteWriter } from "./byte-writer.ts";
import { type FragmentSink, ID_OFFSET, writeFragment, writeReference } from "./fragment.ts";
import { sortLines } from "./sort-lines.ts";

/** Lines of one origin, sorted by id: a stretch of a file. */
export interface Run {
  file: string;
  start: number;
  end: number;
  /** Evenly spaced ids, from which the merge chooses where to split its work. */
  samples: string[];
}

const MIB = 1024 * 1024;
/** Small runs share a file up to this size, so that thousands of small sources do not need a file each. */
const SHARED_FILE_BYTES = 4 * MIB;
const BYTES_PER_SAMPLE = MIB / 2;
const OUTPUT_BYTES = MIB / 4;

/** Collects lines in one buffer, and writes them out sorted whenever it is full or the origin changes. */
export class RunWriter implements FragmentSink {
  private readonly runs: [origin: string, run: Run][] = [];
  private readonly pathPrefix: string;
  private readonly bufferBytes: number;
  private readonly out: ByteWriter;
  private starts = new Uint32Array(1024);
  private lines = 0;
  private origin = "";
  private fileNumber = 0;
  private fileSize = 0;

  constructor(pathPrefix: string, bufferBytes: number = 32 * MIB) {
    this.pathPrefix = pathPrefix;
    this.bufferBytes = bufferBytes;
    // The line that fills the buffer usually fits too.
    this.out = new ByteWriter(bufferBytes + MIB);
  }

  beginOrigin(origin: string): void {
    if (origin !== this.origin) this.spill();
    this.origin = origin;
  }

  addFragment(id: string, entity: Entity, row: string, context: string): void {
    writeFragment(this.out, id, entity, row, context);
    this.endLine();
  }

  addReference(target: string, row: string, schemaAndProperty: string, from: string): void {
    writeReference(this.out, target, row, schemaAndProperty, from);
    this.endLine();
  }

  /** The runs written since the last call. Their files are not written to again. */
  finish(): [origin: string, run: Run][] {
    this.spill();
    this.nextFile();
    return this.runs.splice(0);
  }

  private endLine(): void {
    if (this.lines + 1 === this.starts.length) {
      const longer = new Uint32Array(this.starts.length * 2);
      longer.set(this.starts);
      this.starts = longer;
    }
    this.starts[++this.lines] = this.out.length;
    if (this.out.length >= this.bufferBytes) this.spill();
  }

  private nextFile(): void {
    this.fileNumber++;
    this.fileSize = 0;
  }

  private spill(): void {
    if (this.lines === 0) return;
    const order = sortLines(this.out.bytes, this.starts.subarray(0, this.lines));
    const size = this.starts[this.lines] as number;
    const file = `${this.pathPrefix}-${this.fileNumber}`;
    this.write(file, order, size);
    const start = this.fileSize;
    this.runs.push([this.origin, { file, start, end: start + size, samples: this.sample(order, size) }]);
    this.fileSize += size;
    this.lines = this.out.length = 0;
    if (this.fileSize >= SHARED_FILE_BYTES) this.nextFile();
  }

  /** Gathers the lines in the buffer's spare end, since copying within one array is the cheapest copy there is. */
  private write(file: string, order: Uint32Array, size: number): void {
    const { starts } = this;
    const { bytes } = this.out;
    const room = Math.min(bytes.length - size, OUTPUT_BYTES);
    const descriptor = openSync(file, "a");
    try {
      let used = 0;
      for (const line of order) {
        const start = starts[line] as number;
        const end = starts[line + 1] as number;
        if (used + end - start > room) {
          writeFileSync(descriptor, bytes.subarray(size, size + used));
          used = 0;
        }
        if (end - start > room) {
          writeFileSync(descriptor, bytes.subarray(start, end));
        } else {
          bytes.copyWithin(size + used, start, end);
          used += end - start;
        }
      }
      writeFileSync(descriptor, bytes.subarray(size, size + used));
    } finally {
      closeSync(descriptor);
    }
  }

  private sample(order: Uint32Array, size: number): string[] {
    const count = Math.ceil(size / BYTES_PER_SAMPLE);
    // A varying phase keeps many small runs from all offering their median.
    const phase = (size * Math.SQRT2) % 1;
    return Array.from({ length: count }, (_, index) => {
      const start =
        (this.starts[order[Math.floor(((index + phase) * order.length) / count)] as number] as number) + ID_OFFSET;
      return this.out.bytes.toString("latin1", start, this.out.bytes.indexOf('"', start));
    });
  }
}
