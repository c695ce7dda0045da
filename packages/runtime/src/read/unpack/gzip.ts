import { pipeline } from "node:stream";
import { createGunzip } from "node:zlib";
import { BLOCK_BYTES } from "../content.ts";
import type { Content } from "../types.ts";
import { damaged, type Expansion } from "./expansion.ts";

export function gunzip(packed: Content, expansion: Expansion): Content {
  let counted = 0;
  return {
    name: packed.name.replace(/\.gz(ip)?$/i, ""),
    contentType: packed.contentType,
    async *chunks(): AsyncGenerator<Buffer> {
      let position = 0;
      try {
        // A failure destroys the last stream, so it arrives through the loop and not the callback.
        for await (const chunk of pipeline(packed.chunks(), createGunzip({ chunkSize: BLOCK_BYTES }), () => {})) {
          position += chunk.length;
          expansion.add(Math.max(0, position - counted));
          counted = Math.max(counted, position);
          yield chunk;
        }
      } catch (error) {
        throw damaged("gzip file", error);
      }
    },
  };
}
