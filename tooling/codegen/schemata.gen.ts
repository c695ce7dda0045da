/** The FollowTheMoney model as compact data, code lists and types. */
import { readFileSync } from "node:fs";
import type { Generator } from "./generate.ts";

interface ModelProperty {
  name: string;
  stub?: boolean;
  [key: string]: unknown;
}

interface ModelSchema {
  extends: string[];
  properties: Record<string, ModelProperty>;
  [key: string]: unknown;
}

interface Model {
  schemata: Record<string, ModelSchema>;
  types: Record<string, { values?: Record<string, string> }>;
}

const MODEL_FILE = new URL("../../node_modules/@opensanctions/followthemoney/dist/defaultModel.json", import.meta.url);
const SCHEMA_KEYS = ["label", "plural", "abstract", "edge", "caption", "featured", "required", "extends", "schemata"];
const PROPERTY_KEYS = [
  "name",
  "label",
  "type",
  "range",
  "reverse",
  "stub",
  "hidden",
  "matchable",
  "format",
  "deprecated",
];

function pick(source: Record<string, unknown>, keys: string[]): Record<string, unknown> {
  return Object.fromEntries(keys.filter((key) => source[key]).map((key) => [key, source[key]]));
}

function quoted(names: string[]): string[] {
  return names.map((name) => JSON.stringify(name));
}

/** One JSON string per schema, so that only the schemata in use are ever parsed. */
function dataFile(model: Model): string {
  const entries = Object.entries(model.schemata).map(([name, schema]) => {
    const properties = Object.values(schema.properties).map((property) => pick(property, PROPERTY_KEYS));
    return `  ${name}: ${JSON.stringify(JSON.stringify({ ...pick(schema, SCHEMA_KEYS), properties }))},\n`;
  });
  return `export const SCHEMA_JSON: Readonly<Record<string, string>> = {\n${entries.join("")}};\n`;
}

function typesFile(model: Model): string {
  const entries = Object.entries(model.schemata).map(([name, schema]) => {
    const own = Object.values(schema.properties).filter((property) => !property.stub);
    const inherited = schema.extends.map((parent) => `PropertyNames["${parent}"]`);
    return `  ${name}: ${[...inherited, ...quoted(own.map((property) => property.name))].join(" | ") || "never"};\n`;
  });
  return [
    `export interface PropertyNames {\n${entries.join("")}}`,
    `export type SchemaName = ${quoted(Object.keys(model.schemata)).join(" | ")};`,
    "export type PropertyName<S extends SchemaName = SchemaName> = PropertyNames[S];",
    `export type TypeName = ${quoted(Object.keys(model.types)).join(" | ")};\n`,
  ].join("\n");
}

function codesFile(model: Model): string {
  const table = (type: string): string =>
    `export const ${type.toUpperCase()}_LABELS: Readonly<Record<string, string>> = ${JSON.stringify(model.types[type]?.values)};\n`;
  return ["country", "language", "topic"].map(table).join("");
}

const generate: Generator = () => {
  const model: Model = JSON.parse(readFileSync(MODEL_FILE, "utf8"));
  return { "schemata.ts": dataFile(model), "names.ts": typesFile(model), "codes.ts": codesFile(model) };
};

export default generate;
