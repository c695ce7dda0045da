/** Plumbing that the model shares with the runtime. It has nothing to do with entities. */
export { codeAt } from "./code-at.ts";
export { detachedText } from "./detached-text.ts";
export { isCaselessWord } from "./mapping/caseless-word.ts";
export { foldKey } from "./mapping/identify.ts";
export { isFields, readFlag } from "./mapping/setting.ts";
export { memoize } from "./memoize.ts";
export { didYouMean, nearest } from "./nearest.ts";
export { lazy } from "./values/lazy.ts";
export { isPlaceholderNamePart } from "./values/placeholder.ts";
export { escapeRegExp } from "./values/regexp.ts";
