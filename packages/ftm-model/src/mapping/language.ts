/** Every key of the mapping language. Any other is an error. */

/** They say where a query's rows come from, which is the runner's business. */
export const SOURCE_KEYS = ["csv_url", "csv_urls", "database", "table", "tables", "joins"] as const;

export const QUERY_KEYS = ["entities", "source", "each", "filters", "filters_not", ...SOURCE_KEYS] as const;

export const ENTITY_KEYS = [
  "schema",
  "key",
  "keys",
  "key_literal",
  "key_order",
  "key_fold",
  "id_column",
  "unique",
  "properties",
] as const;

export const EACH_KEYS = ["column", "split", "except", "with"] as const;

export const SCHEMA_KEYS = ["column", "map", "guess", "default"] as const;

export const PROPERTY_KEYS = [
  "column",
  "columns",
  "literal",
  "literals",
  "template",
  "entity",
  "join",
  "split",
  "format",
  "fuzzy",
  "required",
] as const;

export const KEY_ORDERS = ["any", "strict"] as const;

export type KeyOrder = (typeof KEY_ORDERS)[number];
