/** What both of GLEIF's files share. */
import type { Entity, SourceContext } from "ftm-crawl";

/** A company with only its LEI. It merges with the full record, and keeps a link whole where there is none. */
export function companyOf(ctx: SourceContext, lei: string | null): Entity<"Company"> {
  return ctx.makeEntity("Company", ctx.makeSlug(lei), { leiCode: lei });
}

/** A day is written as a local time, often midnight, which in UTC may fall on the day before. */
export function dayOf(timestamp: string | null): string | undefined {
  return timestamp?.slice(0, 10);
}
