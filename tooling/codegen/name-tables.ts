import { packTable } from "../../packages/ftm-model/src/values/name-table.ts";

export type Entry = readonly [key: string, code: string];

/** The languages whose names for countries, languages and months are understood. */
export const LOCALES: readonly string[] = (
  "en de fr es pt it nl pl cs sk sl hr sr sr-Latn bg ro hu el sv da nb fi et lv lt " +
  "ru uk tr ar he fa hi id vi zh zh-Hant ja ko"
).split(" ");

/** Leaves out every key that two codes share. */
export function unambiguous(entries: readonly Entry[]): Map<string, string> {
  const table = new Map(entries);
  for (const [key, code] of entries) if (key === "" || table.get(key) !== code) table.delete(key);
  return table;
}

export function declareTable(name: string, table: ReadonlyMap<string, string>): string {
  return `export const ${name}: string = ${JSON.stringify(packTable(table))};\n`;
}
