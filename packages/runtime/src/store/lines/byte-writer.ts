import { codeAt } from "@ftm-crawl/model/internal";

const QUOTE = 0x22;
const BACKSLASH = 0x5c;
/** Longer text is quicker through the native encoder than through a loop. */
const SHORT_TEXT = 120;
const NO_BYTES: Buffer = Buffer.alloc(0);

/** ASCII text that is written again and again. It is copied four bytes at a time. */
export interface PackedText {
  words: Int32Array;
  length: number;
}

export function packText(text: string): PackedText {
  const words = new Int32Array(Math.ceil(text.length / 4));
  const bytes = Buffer.from(text.padEnd(words.length * 4), "latin1");
  return { words: words.map((_, index) => bytes.readInt32LE(index * 4)), length: text.length };
}

/**
 * A growing buffer. Joining strings and then encoding them would make some thirty objects for each entity;
 * this makes none.
 */
export class ByteWriter {
  bytes: Buffer = NO_BYTES;
  length = 0;
  private view = new DataView(NO_BYTES.buffer);

  /** `capacity` is taken at the first write. */
  constructor(private readonly capacity: number) {}

  /** Drops what was written, and gives up the memory. */
  release(): void {
    // Moved to a new object, the memory goes at the next quick collection. A full one may be seconds away.
    const memory = this.bytes.buffer as ArrayBuffer;
    if (this.bytes !== NO_BYTES) structuredClone(memory, { transfer: [memory] });
    this.bytes = NO_BYTES;
    this.length = 0;
  }

  byte(code: number): void {
    this.reserve(1);
    this.bytes[this.length++] = code;
  }

  ascii(text: string): void {
    const size = text.length;
    this.reserve(size);
    const { bytes, length } = this;
    for (let index = 0; index < size; index++) bytes[length + index] = codeAt(text, index);
    this.length = length + size;
  }

  packed({ words, length: size }: PackedText): void {
    this.reserve(size + 3);
    const { view, length } = this;
    for (let index = 0; index < words.length; index++) view.setInt32(length + index * 4, words[index] as number, true);
    this.length = length + size;
  }

  /** For long text that has one character per byte. */
  latin1(text: string): void {
    this.reserve(text.length);
    this.length += this.bytes.write(text, this.length, "latin1");
  }

  utf8(text: string): void {
    this.reserve(text.length * 3);
    this.length += this.bytes.write(text, this.length);
  }

  /** The text as a JSON string. */
  quoted(text: string): void {
    if (text.length > SHORT_TEXT || !this.plainQuoted(text)) this.utf8(JSON.stringify(text));
  }

  /** Writes a stretch of what was written once more. */
  repeat(start: number, end: number): void {
    this.reserve(end - start);
    this.bytes.copyWithin(this.length, start, end);
    this.length += end - start;
  }

  /** Gives what was written, and starts again. */
  take(encoding: "utf8" | "latin1"): string {
    const text = this.bytes.toString(encoding, 0, this.length);
    this.length = 0;
    return text;
  }

  /** Writes nothing, and gives false, unless the text is ASCII that needs no escapes. */
  private plainQuoted(text: string): boolean {
    const size = text.length;
    this.reserve(size + 2);
    const { bytes } = this;
    const start = this.length + 1;
    for (let index = 0; index < size; index++) {
      const code = codeAt(text, index);
      if (code < 0x20 || code > 0x7e || code === QUOTE || code === BACKSLASH) return false;
      bytes[start + index] = code;
    }
    bytes[start - 1] = bytes[start + size] = QUOTE;
    this.length = start + size + 1;
    return true;
  }

  private reserve(size: number): void {
    if (this.length + size > this.bytes.length) this.grow(size);
  }

  private grow(size: number): void {
    const larger = Buffer.allocUnsafeSlow(
      Math.max(this.length + size, this.bytes.length * 2, Math.ceil(this.capacity)),
    );
    this.bytes.copy(larger, 0, 0, this.length);
    this.bytes = larger;
    this.view = new DataView(larger.buffer);
  }
}
