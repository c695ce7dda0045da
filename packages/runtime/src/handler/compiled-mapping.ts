import { isDeepStrictEqual } from "node:util";
import { schemaOfName } from "@ftm-crawl/match/name-kinds";
import { type CompiledMapping, compileQueries, type ValueEnvironment } from "@ftm-crawl/model";
import { columnAccessor } from "../records/column.ts";
import { itemCursor } from "../records/items.ts";
import type { RecordsSpec } from "./plan.ts";

type Mapping = NonNullable<RecordsSpec["mapping"]>;

const latest = new WeakMap<ValueEnvironment, { mapping: Mapping; compiled: CompiledMapping }>();

/** Sources in a row mostly have the same mapping. They share it, because compiling it can cost as much as a small file. */
export function compiledMapping(mapping: Mapping, environment: ValueEnvironment): CompiledMapping {
  const last = latest.get(environment);
  if (last && isDeepStrictEqual(last.mapping, mapping)) return last.compiled;
  const compiled = compileQueries(mapping.queries, {
    ...mapping,
    environment,
    accessor: columnAccessor,
    cursor: itemCursor,
    schemaOfName,
  });
  latest.set(environment, { mapping, compiled });
  return compiled;
}
