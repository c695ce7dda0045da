export { columnAccessor, listAt, textAt, textsAt } from "../read/record/column.ts";
export { compilePath, type Path } from "../read/record/path.ts";
export { hasPath } from "../read/record/presence.ts";
export { FieldReader } from "./field-reader.ts";
export { compileFilter, type Dialect, type Filter } from "./filter.ts";
export { type CustomLookup, compileTransform, type Transform } from "./transform.ts";
