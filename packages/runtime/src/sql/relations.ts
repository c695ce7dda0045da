/** SQL that reads one dataset's files in place. */
import { schemataIn } from "../export/columns.ts";
import type { ExportSource } from "../export/source.ts";
import { STATEMENT_COLUMNS } from "../export/statement-lines.ts";
import { LIMITS } from "../limits.ts";
import { quoteName } from "../read/sql/database.ts";
import { fileArguments, readJsonLines, sqlText } from "./duckdb.ts";

/** `properties` is a struct of the named properties, or a map of all. */
export function selectEntities({ entitiesPath, dataset }: ExportSource, names?: readonly string[]): string {
  const properties = names?.length
    ? `STRUCT(${names.map((name) => `${quoteName(name)} VARCHAR[]`).join(", ")})`
    : "MAP(VARCHAR, VARCHAR[])";
  const file = readJsonLines(entitiesPath, { id: "VARCHAR", schema: "VARCHAR", caption: "VARCHAR", properties });
  return `SELECT id, schema, caption, ${sqlText(dataset)} AS dataset, properties FROM ${file}`;
}

/** A row per value. */
export function selectValues(source: ExportSource): string {
  const types = schemataIn(source.statistics).flatMap((schema) =>
    [...schema.properties.values()].map(({ name, type }) => `('${schema.name}', '${name}', '${type}')`),
  );
  const lists = `SELECT id, schema, dataset, unnest(map_keys(properties)) AS prop, unnest(map_values(properties)) AS list FROM (${selectEntities(source)})`;
  return `SELECT id, schema, prop, prop_type, unnest(list) AS value, dataset FROM (${lists})
    JOIN (VALUES ${["('', '', '')", ...types].join(", ")}) AS types(schema, prop, prop_type) USING (schema, prop)`;
}

/** Reads a file that the statements-csv format wrote. */
export function selectStatements(path: string): string {
  const types: Record<string, string> = { external: "BOOLEAN", first_seen: "TIMESTAMP", last_seen: "TIMESTAMP" };
  const columns = Object.fromEntries(STATEMENT_COLUMNS.map((name) => [name, types[name] ?? "VARCHAR"]));
  const dialect = `auto_detect = false, header = true, delim = ',', quote = '"', escape = '"', new_line = '\\n'`;
  return `FROM read_csv(${fileArguments(path, columns)}, ${dialect}, max_line_size = ${LIMITS.cellBytes}, buffer_size = ${2 * LIMITS.cellBytes})`;
}
