import { numberedPages } from "./numbered.ts";
import type { Pager } from "./page.ts";

/** Moves on by the records that arrived, not by those asked for: a server may cap the page size. */
export const byOffset: Pager = (walk) =>
  numberedPages(walk, { param: "offset", start: 0, step: (page) => page.records.length });
