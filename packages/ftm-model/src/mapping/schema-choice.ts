/** An entity's `schema`: a name, or a column that gives one for each row. */
import { ModelError } from "../errors.ts";
import { memoize } from "../memoize.ts";
import { allSchemata, getSchema, type Schema } from "../schema.ts";
import { type Column, type ColumnLookup, valueTexts } from "./columns.ts";
import { SCHEMA_KEYS } from "./language.ts";
import { isFields, type Setting } from "./setting.ts";

const REMEMBERED_CELLS = 1000;
/** The narrowest first. */
const GUESSED = ["Person", "Company", "PublicBody", "Organization", "LegalEntity"];

export interface SchemaChoice {
  /** Every schema that a row can get. */
  schemata: Schema[];
  /** Undefined when the schema is always the same. */
  choose: ((record: unknown) => Schema) | undefined;
}

/** The schema that a name shows by its words, if any. */
export type SchemaOfName = (name: string) => string | undefined;

interface ChoiceScope {
  entity: string;
  columnNamed: ColumnLookup;
  schemaOfName: SchemaOfName | undefined;
}

export function namesOf(schemata: readonly Schema[]): string {
  return schemata.map(({ name }) => name).join(" or ");
}

function schemaAt(name: Setting): Schema {
  return name.check(() => getSchema(name.text()));
}

function fold(text: string): string {
  return text.normalize("NFC").toLowerCase().replace(/[\s_]/g, "");
}

export function compileSchema(entity: Setting, columnNamed: ColumnLookup, schemaOfName?: SchemaOfName): SchemaChoice {
  const setting = entity.at("schema");
  if (!setting.given) throw entity.error(`"${entity.name}" has no schema.`, "Add one, such as schema: Person.");
  return compileChoice(setting, { entity: entity.name, columnNamed, schemaOfName });
}

/** Its `default` may be a choice too, for the rows that this one does not decide. */
function compileChoice(setting: Setting, scope: ChoiceScope): SchemaChoice {
  if (!isFields(setting.value)) return { schemata: [schemaAt(setting)], choose: undefined };
  setting.allowOnly(SCHEMA_KEYS);
  if (!setting.at("column").given) throw setting.error('"schema" needs a column.', "Write schema: { column: type }.");
  const column = scope.columnNamed(setting.at("column").text());
  const fallback = setting.at("default").given ? compileChoice(setting.at("default"), scope) : undefined;
  if (setting.at("guess").given) return compileGuess(setting, column, fallback, scope.schemaOfName);
  const map = setting.at("map");
  const choices = new Map<string, Schema>(
    map.given
      ? map.members().map((entry) => [entry.name, schemaAt(entry)])
      : allSchemata().map((schema) => [schema.name, schema]),
  );
  const schemata = [...new Set([...(fallback?.schemata ?? []), ...choices.values()])];
  if (schemata.length === 0) throw map.error('"map" is empty.', "List each value of the column with its schema.");

  const named = memoize((text: string): Schema | null => {
    const alike = new Set([...choices].filter(([name]) => fold(name) === fold(text)).map(([, schema]) => schema));
    return choices.get(text) ?? (alike.size === 1 ? ([...alike][0] as Schema) : null);
  }, REMEMBERED_CELLS);
  const choose = (record: unknown): Schema => {
    const texts = valueTexts(column, record);
    let found: Schema | null = null;
    for (const text of texts.length === 0 ? [""] : texts) {
      const schema = named(text);
      if (schema === null || found?.isA(schema.name)) continue;
      if (found !== null && !schema.isA(found.name)) throw twoSchemata(column, texts, [found, schema]);
      found = schema;
    }
    found ??= fallback ? schemaFor(fallback, record) : null;
    if (found === null) throw noSchema(column, texts, scope.entity, map.given ? [...choices.keys()] : undefined);
    return found;
  };
  return { schemata, choose };
}

function schemaFor({ schemata, choose }: SchemaChoice, record: unknown): Schema {
  return choose?.(record) ?? (schemata[0] as Schema);
}

function compileGuess(
  setting: Setting,
  column: Column,
  fallback: SchemaChoice | undefined,
  schemaOfName: SchemaOfName | undefined,
): SchemaChoice {
  const guess = setting.at("guess");
  if (!schemaOfName) throw guess.error('"guess" cannot be used with these records.');
  if (!fallback || setting.at("map").given)
    throw guess.error('"guess" needs a default, and takes no map.', "Write default: LegalEntity beside it.");
  const allowed = guess.items().map((item) => {
    const schema = schemaAt(item);
    if (GUESSED.includes(schema.name)) return schema;
    throw item.error(`A name cannot show that it is a ${schema.name}.`, `Choose among ${GUESSED.join(", ")}.`);
  });
  allowed.sort((a, b) => GUESSED.indexOf(a.name) - GUESSED.indexOf(b.name));
  const guessed = memoize((name: string): Schema | null => {
    const shown = schemaOfName(name);
    return allowed.find((schema) => shown && getSchema(shown).isA(schema.name)) ?? null;
  }, REMEMBERED_CELLS);
  return {
    schemata: [...new Set([...fallback.schemata, ...allowed])],
    choose: (record) => guessed(valueTexts(column, record)[0] ?? "") ?? schemaFor(fallback, record),
  };
}

function twoSchemata(column: Column, texts: string[], both: Schema[]): ModelError {
  const message = `column "${column.name}": "${texts.join(", ")}" could be a ${namesOf(both)}.`;
  return new ModelError("SCHEMA_CONFLICT", message, "If each belongs to an item of a list, give the query an each.");
}

function noSchema(column: Column, texts: string[], entity: string, listed: string[] | undefined): ModelError {
  const cell = texts.length === 0 ? "an empty cell" : `"${texts.join(", ")}"`;
  const expected = listed ? `one of ${listed.join(", ")}` : "a schema's name, such as Person";
  return new ModelError(
    "UNKNOWN_SCHEMA",
    `column "${column.name}": ${cell} gives no schema for "${entity}"; expected ${expected}.`,
    "Add the value under schema.map, or set schema.default.",
  );
}
