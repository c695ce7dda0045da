import type { Entity, SourceContext } from "ftm-crawl";

/** A country that needs a lookup, such as "Possibly Ethiopian", says more than its code can. */
export function noteCountryWording(ctx: SourceContext, listed: Entity, label: string, text: string | null): void {
  if (ctx.lookup("type.country", text)) listed.add("notes", `${label}: ${text}`);
}
