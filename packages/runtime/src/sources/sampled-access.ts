import type { Source } from "../config/source.ts";
import type { SourceAccess } from "./access.ts";
import type { Sample } from "./sample-file.ts";

/** Access that may cover only a part of the sources, as fixtures and their recording do. */
export interface SampledAccess extends SourceAccess {
  /** Recorded records that stand in for the source, or that follow those of the handler's `extract`. */
  sample?(source: Source): Promise<Sample | null>;
  /** Those of the seeded sources that a recording covers. */
  narrow?(seeded: readonly Source[]): Promise<Source[]>;
  /** What a glob found when the fixtures were recorded. */
  readonly globbed?: object[] | undefined;
}
