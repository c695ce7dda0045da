/** The rows at the end of a table that fill only their first cell, and the unmarked footnotes among them. */
import type { Cell } from "../../records/row.ts";
import { extentOf, type NumberedRow } from "./cells.ts";
import type { Sample } from "./sample.ts";

/** More such rows than this are a list in one column. */
export const MOST_FOOTER_ROWS = 20;

/** Words that sentences have, and names hardly ever. Only in lower case. */
const VERB =
  /(?:^| )(?:is|are|was|were|has|have|had|be|been|may|not|does|(?:in|ex)clud(?:es?|ed|ing)|refers?|based|due|compiled|provided|rounded|shown|reported|subject|ist|sind|wird|werden|wurden?|nicht|ohne|sont|ont|été|pas|hors|fueron|están?|incluyen?|sono|non|são|não|foram|zijn|niet|wordt|worden)(?=[ ,.;]|$)/u;
const OPENING =
  /^(?:(?:All|The|These|This) (?:\p{Ll}+ )?(?:figures|amounts|values|data|list|table|numbers|information)|Figures|Amounts|Values|Data|Numbers|Totals|Percentages|Prices|Includes|Excludes|Based|Compiled|Prepared|Please|See|For (?:more|further)|(?:Alle )?(?:Angaben|Beträge)|Données|Montants|Chiffres|Datos|Cifras|Importes|Dati|Importi|Dados|Valores|Bedragen|Данные) \p{Ll}/u;
/** A full stop after a whole word in lower case, and not after `Ltd.` or `s.r.o.` */
const FULL_STOP = /(?: \p{Ll}{5,}|\d)\.$|。$/u;

export function isLone(cells: readonly Cell[]): boolean {
  return !cells[1] && extentOf(cells) === 1;
}

/** Marks the footer, given the last rows of a table. */
export function markFooter(rows: readonly NumberedRow[]): void {
  for (const row of rows.slice(-MOST_FOOTER_ROWS).reverse()) {
    if (!isLone(row.cells)) return;
    row.isFooter = true;
  }
}

/** For a row of the footer. A table may also end with a record that has only a name. */
export function isFootnote(text: string, sample: Sample): boolean {
  const above = sample.rows.flatMap(({ cells }) => cells[0] ?? []);
  if (above.length === 0 || above.filter(isProse).length > above.length * 0.1) return false;
  if (isProse(text)) return true;
  // In any language, a sentence is far longer than the values above it, and mostly in lower case.
  const [words, longest] = [text.split(" "), Math.max(...above.map((value) => value.length))];
  const isLong = words.length >= (text.endsWith(".") ? 7 : 10) && text.length > longest * 1.5;
  return isLong && loweredIn(words) >= words.length * 0.7;
}

function isProse(text: string): boolean {
  const words = text.split(" ");
  if (OPENING.test(text)) return words.length >= 3;
  if (text.endsWith("。")) return true;
  if (words.length < 4) return false;
  const lowered = loweredIn(words);
  if (VERB.test(text)) return lowered >= 3;
  // "Inc." ends a name, but "EUR." and "Finance." end a sentence.
  return lowered >= 3 && (FULL_STOP.test(text) || /(?:\p{L}{8}|\b(?:EUR|USD|GBP|VAT))\.$/u.test(text));
}

function loweredIn(words: string[]): number {
  return words.filter((word) => /^\p{Ll}/u.test(word)).length;
}
