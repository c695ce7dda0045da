/** What a name says about its bearer. Apart from names.ts, so that a browser does not load its lists of words. */
export { type NameKind, nameKind, schemaOfName } from "./names/kind.ts";
