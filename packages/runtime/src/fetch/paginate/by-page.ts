import { numberedPages } from "./numbered.ts";
import type { Pager } from "./page.ts";

export const byPage: Pager = (walk) => numberedPages(walk, { param: "page", start: 1, step: () => 1 });
