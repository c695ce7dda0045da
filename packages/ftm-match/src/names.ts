/** The rules for names, and the search by name. They need no tables of the model, so a browser can load them. */
export { IntList } from "./names/int-list.ts";
export { nameKey } from "./names/key.ts";
export { nameWords, type Transliterate } from "./names/latin.ts";
export { type NameHit, searchNames } from "./names/search.ts";
export { type NameTable, NameTableBuilder } from "./names/table.ts";
export { type EntityData, searchableNames } from "./names/values.ts";
