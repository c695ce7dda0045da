/** The `read` block of a config, a mapping file or `ctx.paginate`. */
import * as z from "zod/mini";
import { isPluginName, type PluginName } from "../plugin-names.ts";
import { FORMATS, type FormatSpelling } from "../read/formats.ts";
import { PAGE_RANGES } from "../read/pdf/page-numbers.ts";
import { textDecoder } from "../read/text.ts";
import { block, byName, count, list, number, text, wordFlag } from "../settings/settings.ts";

export const path = z.union([text, z.array(text)]);

const COMMON_ENCODINGS = ["utf-8", "utf-16le", "utf-16be", "windows-1250", "windows-1251", "windows-1252", "latin1"];

/** There are too many names to list as choices, so the decoder is asked. */
const encoding = text.check(({ value, issues }) => {
  try {
    textDecoder(value);
  } catch {
    issues.push({ code: "invalid_value", input: value, values: COMMON_ENCODINGS });
  }
});

/** One byte, so that the cutter finds it in UTF-8. */
const character = text.check(({ value, issues }) => {
  if (!/^[!-~]$/.test(value)) issues.push({ code: "invalid_value", input: value, values: ['"', "'", "\\"] });
});

const SPELLINGS = Object.values(FORMATS).flatMap(({ extensions }) => extensions);

const format = z.pipe(
  text.check(({ value, issues }) => {
    if (!isPluginName(value) && !SPELLINGS.includes(value.toLowerCase()))
      issues.push({ code: "invalid_value", input: value, values: SPELLINGS });
  }),
  z.transform((value) => (isPluginName(value) ? value : value.toLowerCase()) as FormatSpelling | PluginName),
);

const pages = z.pipe(
  z.transform((value) => (Array.isArray(value) || typeof value === "number" ? `${value}` : value)),
  text.check(({ value, issues }) => {
    if (!PAGE_RANGES.test(value)) issues.push({ code: "invalid_value", input: value, values: ["3", "2-5,9", "2-"] });
  }),
);

const area = z.pipe(
  z.array(number(z.gte(0))).check(({ value, issues }) => {
    const [top = 0, left = 0, bottom = 0, right = 0] = value;
    if (value.length !== 4 || top >= bottom || left >= right)
      issues.push({ code: "invalid_value", input: value, values: ["[top, left, bottom, right]"] });
  }),
  z.transform((value) => value as [number, number, number, number]),
);

export const read = block({
  format,
  delimiter: text,
  quote: z.union([z.literal(false), character]),
  escape: character,
  all_rows: wordFlag,
  encoding,
  skip_rows: count,
  header: wordFlag,
  names: list(text),
  rename: byName(text),
  optional: list(text),
  // YAML reads a bare null in this list as no value, but the user means the word.
  null_values: list(
    z.pipe(
      z.nullable(text),
      z.transform((value) => value ?? "null"),
    ),
  ),
  sheet: path,
  member: text,
  path,
  header_path: path,
  key_field: text,
  selector: text,
  pages,
  area,
  columns: list(number(z.gt(0))),
  table: z.union([number(z.gte(1), z.multipleOf(1)), z.literal("*")]),
  links: wordFlag,
  tag: wordFlag,
});
