import { closeSync, openSync, writeFileSync } from "node:fs";
import { ID_OFFSET } from "./fragment.ts";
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
export class RunWriter {
  private readonly runs: [origin: string, run: Run][] = [];
  private readonly pathPrefix: string;
  private bytes: Buffer;
  private starts = new Uint32Array(1024);
  private lines = 0;
  private origin = "";
  private fileNumber = 0;
  private fileSize = 0;

  constructor(pathPrefix: string, bufferBytes: number = 32 * MIB) {
    this.pathPrefix = pathPrefix;
    this.bytes = Buffer.allocUnsafeSlow(bufferBytes);
  }

  beginOrigin(origin: string): void {
    if (origin !== this.origin) this.spill();
    this.origin = origin;
  }

  add(line: string): void {
    const mostBytes = line.length * 3;
    if ((this.starts[this.lines] as number) + mostBytes > this.bytes.length) {
      this.spill();
      if (mostBytes > this.bytes.length) this.bytes = Buffer.allocUnsafeSlow(mostBytes);
    }
    if (this.lines + 1 === this.starts.length) {
      const longer = new Uint32Array(this.starts.length * 2);
      longer.set(this.starts);
      this.starts = longer;
    }
    const start = this.starts[this.lines] as number;
    this.starts[++this.lines] = start + this.bytes.write(line, start);
  }

  /** The runs written since the last call. Their files are not written to again. */
  finish(): [origin: string, run: Run][] {
    this.spill();
    this.nextFile();
    return this.runs.splice(0);
  }

  private nextFile(): void {
    this.fileNumber++;
    this.fileSize = 0;
  }

  private spill(): void {
    if (this.lines === 0) return;
    const order = sortLines(this.bytes, this.starts.subarray(0, this.lines));
    const size = this.starts[this.lines] as number;
    const file = `${this.pathPrefix}-${this.fileNumber}`;
    this.write(file, order, size);
    const start = this.fileSize;
    this.runs.push([this.origin, { file, start, end: start + size, samples: this.sample(order, size) }]);
    this.fileSize += size;
    this.lines = 0;
    if (this.fileSize >= SHARED_FILE_BYTES) this.nextFile();
  }

  private write(file: string, order: Uint32Array, size: number): void {
    const { bytes, starts } = this;
    const output = Buffer.allocUnsafe(Math.min(size, OUTPUT_BYTES));
    const descriptor = openSync(file, "a");
    try {
      let used = 0;
      for (const line of order) {
        const start = starts[line] as number;
        const length = (starts[line + 1] as number) - start;
        const view = new Uint8Array(bytes.buffer, start, length);
        if (used + length > output.length) {
          writeFileSync(descriptor, output.subarray(0, used));
          used = 0;
        }
        if (length > output.length) {
          writeFileSync(descriptor, view);
        } else {
          output.set(view, used);
          used += length;
        }
      }
      writeFileSync(descriptor, output.subarray(0, used));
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
      return this.bytes.toString("latin1", start, this.bytes.indexOf('"', start));
    });
  }
}
