import type { Files } from "./folders.ts";

/** A mapped dataset of people, with a source per table. A table has the columns id, name and alias, and no header. */
export function smallRegister(name: string, tables: Record<string, string>, moreConfig: string = ""): Files {
  const sources = Object.keys(tables).map((source) => `{ name: ${source}, uri: ${source}.csv }`);
  const config = `extract: { sources: [${sources.join(", ")}] }
transform:
  queries:
    - entities:
        person:
          schema: Person
          id_column: id
          properties: { name: { column: name }, alias: { column: alias } }
${moreConfig}`;
  const files = Object.entries(tables).map(([source, rows]) => [
    `datasets/${name}/${source}.csv`,
    `id,name,alias\n${rows}`,
  ]);
  return { ...Object.fromEntries(files), [`datasets/${name}/config.yml`]: config };
}
