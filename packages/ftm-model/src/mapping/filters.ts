import { sanitizeText } from "../text.ts";
import { type ColumnLookup, valueTexts } from "./columns.ts";
import type { Setting } from "./setting.ts";

type RecordTest = (record: unknown) => boolean;

/** Whether any of the cell's values is listed. Scalars compare as text, and null stands for an empty cell. */
function compileMatch(filter: Setting, columnNamed: ColumnLookup): RecordTest {
  const column = columnNamed(filter.name);
  const listed = new Set(filter.given ? filter.items().map((item) => sanitizeText(item.optionalText())) : [null]);
  return (record) => {
    const texts = valueTexts(column, record);
    return texts.length === 0 ? listed.has(null) : texts.some((text) => listed.has(text));
  };
}

export function compileFilters(query: Setting, columnNamed: ColumnLookup): RecordTest {
  const compile = (key: string): RecordTest[] =>
    query
      .at(key)
      .members()
      .map((filter) => compileMatch(filter, columnNamed));
  const wanted = compile("filters");
  const unwanted = compile("filters_not");
  return (record) => {
    for (const matches of wanted) if (!matches(record)) return false;
    for (const matches of unwanted) if (matches(record)) return false;
    return true;
  };
}
