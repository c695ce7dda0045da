import type { Engine } from "../merge/merge.ts";
import type { transformFeeds } from "./feeds.ts";

/** Takes over the two heavy steps of a crawl, and gives what they would have given. */
export interface Delegate {
  transform: typeof transformFeeds;
  merge: Engine["merge"];
}
