const FORMULA_START = /^(\s*[=+\-@]|[\t\r])/;
const PLAIN_NUMBER = /^[+-]?\d+(\.\d+)?(e[+-]?\d+)?$/i;
/** Some locales open a CSV file with semicolons or tabs as separators, which would start a new cell inside a value. */
const NEEDS_QUOTES = /[",;\t\r\n]/;

/** One line of CSV, with its CRLF. Text that a spreadsheet would run as a formula gets a leading apostrophe. */
export function csvLine(cells: readonly (string | null | undefined)[]): string {
  // A blank line would be no row.
  return `${cells.map(csvCell).join(",") || '""'}\r\n`;
}

function csvCell(value: string | null | undefined): string {
  if (!value) return "";
  const text = FORMULA_START.test(value) && !PLAIN_NUMBER.test(value) ? `'${value}` : value;
  return NEEDS_QUOTES.test(text) ? `"${text.replaceAll('"', '""')}"` : text;
}
