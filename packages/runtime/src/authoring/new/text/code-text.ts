/** Small pieces of TypeScript, laid out as a formatter would at 120 columns. */
import { quote } from "../proposal.ts";

export const LINE_WIDTH = 120;
const IDENTIFIER = /^[\p{ID_Start}_$][\p{ID_Continue}$]*$/u;

export function pair(key: string, value: string): string {
  return key === value ? key : `${IDENTIFIER.test(key) ? key : literal(key)}: ${value}`;
}

/** In whichever quotes need fewer escapes. */
export function literal(text: string): string {
  if (text.split('"').length <= text.split("'").length) return quote(text);
  return `'${quote(text)
    .slice(1, -1)
    .replace(/\\.|'/g, (piece) => ({ '\\"': '"', "'": "\\'" })[piece] ?? piece)}'`;
}

export function wrap(indent: string, open: string, items: string[], close: string): string[] {
  const line = `${indent}${open}${items.join(", ")}${close}`;
  if (line.length <= LINE_WIDTH) return [line];
  const lines = items.map((item) => `${indent}  ${item}${item.startsWith("...") ? "" : ","}`);
  return [indent + open.trimEnd(), ...lines, indent + close.trimStart()];
}

export function block(head: string, lines: string[]): string[] {
  return [`${head} {`, ...lines, `${/^ */.exec(head)?.[0]}}`];
}

export function camelCase(words: string[]): string {
  return words.map((word, at) => (at === 0 ? word : word.replace(/^./, (first) => first.toUpperCase()))).join("");
}

/** The name itself, or with a number if it is taken. */
export function claim(name: string, taken: Set<string>): string {
  let free = name;
  for (let number = 2; taken.has(free); number++) free = `${name}${number}`;
  taken.add(free);
  return free;
}
