import { LIMITS } from "../limits.ts";
import { tooLarge } from "./too-large.ts";

export async function* splitLines(pieces: AsyncIterable<string>): AsyncGenerator<string> {
  let open = "";
  let row = 1;
  let afterReturn = false;
  for await (const piece of pieces) {
    const lines = piece.slice(afterReturn && piece.startsWith("\n") ? 1 : 0).split(/\r\n|\n|\r/);
    afterReturn = piece.endsWith("\r");
    lines[0] = open + lines[0];
    open = lines.pop() ?? "";
    yield* lines;
    row += lines.length;
    if (open.length > LIMITS.recordBytes) throw tooLarge("recordBytes", row);
  }
  if (open) yield open;
}
