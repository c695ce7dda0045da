import { closeSync, openSync, writeFileSync } from "node:fs";

/** Writes a large text file piece by piece. */
export function writePieces(path: string, pieces: Iterable<string>): void {
  const file = openSync(path, "w");
  let text = "";
  for (const piece of pieces) {
    text += piece;
    if (text.length < 1 << 20) continue;
    writeFileSync(file, text);
    text = "";
  }
  writeFileSync(file, text);
  closeSync(file);
}

/** A header, and a line for each number below `count`. */
export function* table(header: string, count: number, line: (index: number) => string): Generator<string> {
  yield `${header}\n`;
  for (let index = 0; index < count; index++) yield `${line(index)}\n`;
}
