/** Lets the thread that only cuts a file apply the row screen: it parses just the few records that may be no data. */
import { cleanCells, type NumberedRow } from "../table/cells.ts";
import type { RowScreen } from "../table/row-screen.ts";
import { ALL_WORDS, NOTE_MARKS, NOTE_OPENINGS, NOTE_WORDS, TOTAL_WORDS } from "../table/words.ts";
import type { Dialect } from "../types.ts";
import { cutRecords, type RawRecord } from "./cut.ts";
import { parseFields } from "./parse.ts";
import { bytePattern } from "./scanner.ts";

const BOM = "\xef\xbb\xbf";

let openings: string[] | undefined;
/** The files of a folder mostly share their header. */
let last: { key: string; pattern: RegExp } | undefined;

/** Matches at the start of a record whose first filled cell is a column's name, begins like a total or a note, or stands alone. */
export function suspectPattern(screen: RowScreen, dialect: Dialect): RegExp {
  const key = JSON.stringify([screen.header, screen.width, dialect]);
  if (last?.key !== key) last = { key, pattern: compilePattern(screen, dialect) };
  return last.pattern;
}

function compilePattern({ header, width }: RowScreen, { delimiter, quote = '"' }: Dialect): RegExp {
  const [separator, mark] = [bytePattern(delimiter), bytePattern(quote || '"')];
  const padding = `(?:${separator}|[ \\t${mark}]){0,999}`;
  const names = header.flatMap((name) =>
    name
      ? spellings(name).map((text) =>
          text
            .split(/[\s_-]+/)
            .map(bytePattern)
            .join("[\\s_-]*"),
        )
      : [],
  );
  openings ??= openingPatterns();
  const starts = [...openings];
  if (width > 1) {
    const plain = `[^${separator}\\r\\n${mark}]`;
    starts.push(
      `${plain}{0,80} ${plain}*${padding}(?![^\\r\\n])`,
      `(?<=${mark})[^${mark}]* [^${mark}]*${mark}${padding}(?![^\\r\\n])`,
    );
    if (names.length > 0) starts.push(`(?:${names.join("|")})[ ${mark}]*${separator}`);
  }
  // Most records begin with an id, and are passed at once.
  const noId =
    header.some((name) => name && /\d/.test(name)) || /\w/.test(delimiter)
      ? ""
      : `(?!${mark}?[a-z-]*\\d[\\w-]*${mark}?${separator})`;
  return new RegExp(`${noId}(?:${BOM})?(?=(${padding}))\\1(?:${starts.join("|")})`, "iy");
}

function openingPatterns(): string[] {
  const words = [...TOTAL_WORDS, ...ALL_WORDS, ...NOTE_WORDS, ...NOTE_OPENINGS, "id", "name", "nr", "no."]
    .flatMap(spellings)
    .map(bytePattern);
  const marks = [...NOTE_MARKS, "```", "~~~", "(", "["].map(bytePattern);
  return [`(?:${words.join("|")})(?![a-z])`, ...marks, "\\w\\w?\\) "];
}

/** The pattern ignores the case of ASCII letters only. */
function spellings(text: string): string[] {
  if (/^[ -~]*$/.test(text)) return [text];
  const lower = text.toLowerCase();
  return [...new Set([text, lower, text.toUpperCase(), lower.charAt(0).toUpperCase() + lower.slice(1)])];
}

/** The suspects' cells, in order. Those among `topRows` are not parsed again. */
export function suspectRows(
  suspects: readonly RawRecord[],
  dialect: Dialect,
  topRows: readonly NumberedRow[],
): NumberedRow[] {
  const parsed = new Map(topRows.map(({ row, cells }) => [row, cells]));
  const known: NumberedRow[] = [];
  for (const { row, text } of suspects) {
    const cells = parsed.get(row);
    if (!cells || text.startsWith(BOM)) break;
    known.push({ row, cells: [...cells] });
  }
  return known.length === suspects.length ? known : known.concat(parseSuspects(suspects.slice(known.length), dialect));
}

/** A BOM is left where files were joined. */
function parseSuspects(suspects: readonly RawRecord[], dialect: Dialect): NumberedRow[] {
  const lines = suspects.map(({ text }) => `${text.startsWith(BOM) ? text.slice(BOM.length) : text}\n`);
  const cut = cutRecords(Buffer.from(lines.join(""), "latin1"), { ...dialect, firstRow: 1, isEnd: true });
  return parseFields(cut, dialect).map((fields, index) => {
    const row = suspects[(cut.rows[index] ?? 0) - 1]?.row ?? 0;
    return { row, cells: cleanCells(fields, [], row) };
  });
}
