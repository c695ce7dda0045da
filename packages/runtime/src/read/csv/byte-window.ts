import { LIMITS } from "../../limits.ts";
import { inBlocks } from "../content.ts";
import { decodeText, textDecoder } from "../text.ts";
import { tooLarge } from "../too-large.ts";
import type { Content } from "../types.ts";

/** The UTF-8 bytes of a file that have been read and not yet used. */
export class ByteWindow {
  bytes: Buffer = Buffer.alloc(0);
  isEnd = false;
  private readonly blocks: AsyncGenerator<Buffer>;
  private read = 0;

  constructor(
    content: Content,
    encoding: string | undefined,
    private readonly blockBytes: number,
  ) {
    const isUtf8 = textDecoder(encoding).encoding === "utf-8";
    this.blocks = inBlocks(isUtf8 ? content.chunks() : encoded(decodeText(content, encoding)), blockBytes);
  }

  get position(): number {
    return this.read - this.bytes.length;
  }

  /** Adds `least` bytes or more, and at least doubles the window, so that a long record is not scanned again for every block. */
  async grow(row: number, least: number): Promise<void> {
    if (this.bytes.length > LIMITS.recordBytes) throw tooLarge("recordBytes", row);
    const blocks = [this.bytes];
    const wanted = Math.max(least, this.bytes.length + 1);
    for (let added = 0; !this.isEnd && added < wanted; added += this.blockBytes) {
      const block: Buffer = (await this.blocks.next()).value ?? Buffer.alloc(0);
      blocks.push(block);
      this.read += block.length;
      this.isEnd = block.length < this.blockBytes;
    }
    this.bytes = Buffer.concat(blocks);
  }

  advance(bytes: number): void {
    this.bytes = this.bytes.subarray(bytes);
  }

  async close(): Promise<void> {
    await this.blocks.return(undefined);
  }
}

async function* encoded(pieces: AsyncIterable<string>): AsyncGenerator<Buffer> {
  for await (const piece of pieces) yield Buffer.from(piece);
}
