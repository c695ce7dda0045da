import { squash } from "../text.ts";

const NEEDS_WORK = /[\n\t;<]|ESQ|,\s?[,.]/;
const LINE_BREAKS = /\r\n|[\n\t;]|<BR\/?>|ESQ\.?,/g;
const DOUBLED_COMMAS = /,\s?[,.]/g;

export function cleanAddress(text: string): string | null {
  const oneLine = NEEDS_WORK.test(text) ? text.replace(LINE_BREAKS, ", ").replace(DOUBLED_COMMAS, ", ") : text;
  return squash(oneLine) || null;
}
