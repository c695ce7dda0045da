import { codePointOf } from "./scanner.ts";

/** What lies beyond both ends of a text. As in ICU, a set that holds it, such as `[^a]`, matches there. */
export const EDGE = 0xffff;

/**
 * Rewrites the text from the cursor up to its last `tail` code points, and leaves the cursor there.
 * It may look at the text on both sides. The end is counted from the right, so edits do not move it.
 */
export type Step = (text: TextBuffer, tail: number) => void;

export function toCodePoints(text: string): number[] {
  const codePoints: number[] = [];
  for (const character of text) codePoints.push(codePointOf(character));
  return codePoints;
}

/** Code points in two stacks that meet at a cursor, so an edit costs the same in a text of any length. */
export class TextBuffer {
  private readonly behind: number[] = [];
  private readonly ahead: number[];

  constructor(text: string) {
    this.ahead = toCodePoints(text).reverse();
  }

  get position(): number {
    return this.behind.length;
  }

  get remaining(): number {
    return this.ahead.length;
  }

  /** Offset 0 is just after the cursor, and -1 just before it. */
  at(offset: number): number {
    const stack = offset < 0 ? this.behind : this.ahead;
    const index = offset < 0 ? stack.length + offset : stack.length - 1 - offset;
    return index < 0 ? EDGE : (stack[index] ?? EDGE);
  }

  slice(from: number, to: number): string {
    let text = "";
    for (let offset = from; offset < to; offset++) text += String.fromCodePoint(this.at(offset));
    return text;
  }

  /** How many code points in a row after the cursor pass `test`, up to the tail. */
  span(test: (codePoint: number) => boolean, tail: number): number {
    const available = this.remaining - tail;
    let length = 0;
    while (length < available && test(this.at(length))) length++;
    return length;
  }

  move(distance: number): void {
    for (let moved = 0; moved < distance; moved++) this.behind.push(this.ahead.pop() ?? EDGE);
    for (let moved = 0; moved > distance; moved--) this.ahead.push(this.behind.pop() ?? EDGE);
  }

  /** Replaces the next `length` code points, and leaves the cursor after the replacement. */
  replace(length: number, replacement: readonly number[]): void {
    for (let removed = 0; removed < length; removed++) this.ahead.pop();
    for (const codePoint of replacement) this.behind.push(codePoint);
  }
}

export function runStep(step: Step, input: string): string {
  const text = new TextBuffer(input);
  step(text, 0);
  return text.slice(-text.position, 0);
}
