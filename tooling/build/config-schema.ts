/** The JSON Schema of config.yml, derived from the settings that the runtime checks and from the model. */
import {
  allSchemata,
  EACH_KEYS,
  ENTITY_KEYS,
  KEY_ORDERS,
  PROPERTY_KEYS,
  QUERY_KEYS,
  SCHEMA_KEYS,
  type Schema,
} from "@ftm-crawl/model";
import type * as z from "zod/mini";
import { configSchema } from "../../packages/runtime/src/config/schema.ts";
import { READ_FORMATS } from "../../packages/runtime/src/read/formats.ts";
import { describeSetting } from "./config-descriptions.ts";

export type JsonSchema = Record<string, unknown>;

const TEXT: JsonSchema = { type: ["string", "number", "boolean"] };
/** `${VAR}` may stand in for any single value. */
const VARIABLE: JsonSchema = { type: "string", pattern: "\\$\\{" };
const FLAG: JsonSchema = {
  anyOf: [{ type: "boolean" }, { type: "string", pattern: "^([Yy]es|[Nn]o|[Oo]n|[Oo]ff)$" }, VARIABLE],
};
const TEXTS = oneOrMany({ type: ["string", "number", "boolean", "null"] });

/** What the runtime checks by other means than its table of settings. */
const REFINED: Record<string, JsonSchema> = {
  "transform.queries": oneOrMany({ $ref: "#/definitions/query" }),
  "transform.query": oneOrMany({ $ref: "#/definitions/query" }),
  "read.pages": { type: ["string", "integer", "array"] },
  "read.area": { type: "array", items: { type: "number" }, minItems: 4, maxItems: 4 },
  "read.format": { ...TEXT, examples: READ_FORMATS },
  "min.schema_entities": { $ref: "#/definitions/countBySchema" },
  "max.schema_entities": { $ref: "#/definitions/countBySchema" },
};

export function configJsonSchema(): JsonSchema {
  const schemata = allSchemata();
  return {
    $schema: "http://json-schema.org/draft-07/schema#",
    title: "An ftm-crawl dataset",
    ...convert(configSchema, ""),
    definitions: {
      query: block("query", QUERY_KEYS, {
        source: TEXTS,
        each: { anyOf: [TEXT, block("each", EACH_KEYS, { column: TEXT, split: TEXTS, except: TEXT, with: TEXT })] },
        entities: { type: "object", additionalProperties: { $ref: "#/definitions/entity" } },
      }),
      entity: entitySchema(schemata),
      rule: block("rule", PROPERTY_KEYS, { ...all(["column", "columns"], TEXTS), ...all(["fuzzy", "required"], FLAG) }),
      countBySchema: closed(Object.fromEntries(schemata.map(({ name }) => [name, { type: ["number", "string"] }]))),
    },
  };
}

/** The runtime's settings are lenient: a lone item is a list, a number is text, and a key without a value is absent. */
function convert(schema: z.core.$ZodType, key: string): JsonSchema {
  const { def } = (schema as z.core.$ZodTypes)._zod;
  switch (def.type) {
    case "pipe":
      return convert(def.out._zod.def.type === "transform" ? def.in : def.out, key);
    case "optional":
      return convert(def.innerType, key);
    case "nullable":
      return orNull(convert(def.innerType, key));
    case "object": {
      const settings = Object.entries(def.shape).map(([name, setting]) => [
        name,
        { description: describeSetting(key, name), ...orNull(REFINED[`${key}.${name}`] ?? convert(setting, name)) },
      ]);
      return closed(Object.fromEntries(settings));
    }
    case "record":
      return { type: "object", additionalProperties: convert(def.valueType, key) };
    case "array":
      return oneOrMany(convert(def.element, key));
    case "union":
      return { anyOf: def.options.map((option) => convert(option, key)) };
    case "enum":
      return { anyOf: [{ enum: Object.values(def.entries) }, VARIABLE] };
    case "string":
      return TEXT;
    case "number":
      return { anyOf: [{ type: "number" }, { type: "string", pattern: "^-?[\\d_]*\\.?\\d+$" }, VARIABLE] };
    case "boolean":
      return FLAG;
    case "unknown":
      return {};
    case "literal":
      return { enum: [...def.values] };
    default:
      throw new Error(`The setting "${key}" is a zod ${def.type}, which has no JSON Schema here.`);
  }
}

function entitySchema(schemata: Schema[]): JsonSchema {
  const named = { enum: schemata.map(({ name }) => name) };
  const map = { type: "object", additionalProperties: named };
  const fromColumn = {
    ...block("schema", SCHEMA_KEYS, {
      column: TEXT,
      map,
      guess: { anyOf: [named, { type: "array", items: named }] },
      default: { anyOf: [named, { type: "object", required: ["column"] }] },
    }),
    required: ["column"],
  };
  const entity = block("entity", ENTITY_KEYS, {
    schema: { anyOf: [named, fromColumn] },
    properties: { type: ["object", "null"], additionalProperties: { $ref: "#/definitions/rule" } },
    key_order: { enum: KEY_ORDERS },
    key_fold: FLAG,
    unique: FLAG,
    ...all(["key", "keys"], TEXTS),
  });
  const bySchema = schemata.map((schema) => ({
    if: { required: ["schema"], properties: { schema: { const: schema.name } } },
    // biome-ignore lint/suspicious/noThenProperty: JSON Schema's keyword
    then: { properties: { properties: { ...propertiesOf(schema), type: ["object", "null"] } } },
  }));
  return { ...entity, required: ["schema"], allOf: bySchema };
}

function propertiesOf({ properties }: Schema): JsonSchema {
  const writable = [...properties.values()].filter(({ stub }) => !stub);
  const rules = writable.map(({ name, label, type, range }) => [
    name,
    // In this draft, whatever stands beside a $ref is ignored.
    { description: `${label} (${range ?? type})`, allOf: [{ $ref: "#/definitions/rule" }] },
  ]);
  return closed(Object.fromEntries(rules));
}

function block(name: string, keys: readonly string[], types: Record<string, JsonSchema>): JsonSchema {
  return closed(
    Object.fromEntries(keys.map((key) => [key, { description: describeSetting(name, key), ...types[key] }])),
  );
}

function all(keys: string[], schema: JsonSchema): Record<string, JsonSchema> {
  return Object.fromEntries(keys.map((key) => [key, schema]));
}

function closed(properties: Record<string, JsonSchema>): JsonSchema {
  return { type: "object", properties, additionalProperties: false };
}

function oneOrMany(item: JsonSchema): JsonSchema {
  return { anyOf: [{ type: "array", items: item }, item] };
}

function orNull(schema: JsonSchema): JsonSchema {
  if (schema.type) return { ...schema, type: [schema.type, "null"].flat() };
  return { anyOf: [...((schema.anyOf as JsonSchema[] | undefined) ?? [schema]), { type: "null" }] };
}
