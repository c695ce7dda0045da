/** Finds what stands in a column of names for nobody in particular. As one entity, it would link strangers. */
import { isPlaceholder } from "@ftm-crawl/model";
import type { Column } from "../columns/column.ts";
import { subjectsIn } from "../columns/headers.ts";
import { Phrases, tellingWords } from "../columns/phrases.ts";
import type { Filters } from "../proposal.ts";
import { NOBODY } from "../words/values.ts";

const nobodies = new Phrases({ nobody: NOBODY });
const UNSTATED = /^(?:tb[adc]\b|undisclosed|not (?:publicly )?(?:known|disclosed|stated|available|applicable))/i;

export function nobodyIn([column, part]: Column[]): Filters | undefined {
  const texts = column && !part ? [...column.values.keys()].filter(isNobody) : [];
  return column && texts.length > 0 ? [[column, texts]] : undefined;
}

/** As "None declared" or "No Acquirer", but not a name such as "No Labels". */
function isDenial(name: string): boolean {
  const rest = /^(?:no|none|not) (.+)/i.exec(name)?.[1];
  return !!rest && (rest === rest.toLowerCase() || subjectsIn(rest).length > 0);
}

export function isNobody(name: string): boolean {
  return (
    name.length < 40 &&
    (isPlaceholder(name) || isDenial(name) || UNSTATED.test(name) || nobodies.find(tellingWords(name)) !== undefined)
  );
}
