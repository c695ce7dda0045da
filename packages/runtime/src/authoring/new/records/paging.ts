/** Works out `paginate` from an API's first reply, where the reply and the URL show how it goes on. */

import { nextInHeader } from "../../../fetch/paginate/link-header.ts";
import { positionIn } from "../../../fetch/paginate/position.ts";
import { examine } from "../../../fetch/paginate/single-reply.ts";
import type { Fetched, PaginateOptions } from "../../../fetch/types.ts";
import type { ReadOptions, SourceFile } from "../../../read/types.ts";

export interface Paging {
  paginate?: PaginateOptions | undefined;
  notice: string;
}

/** Not a bare `total`, which may be a sum of money. */
const TOTAL = /^(?:total(?:count|results|records|items|elements|hits|entries)|count|numfound)$/;
const COUNTS_RECORDS = /offset|start|skip|from/i;

export async function pagingOf(
  url: string,
  { name, reply }: SourceFile & { reply?: Fetched | undefined },
  read: ReadOptions | undefined,
): Promise<Paging | undefined> {
  const { envelope, sign } = reply ? await examine(reply, read) : {};
  if (!reply || !envelope || !sign) return undefined;
  const start = `${name} is only one page: ${sign.where} says that more follow.`;
  const next = sign.link ? envelope.fields.find(({ value }) => value === sign.link)?.path : undefined;
  const position = positionIn({ url, http: {} });
  const way: PaginateOptions | undefined =
    next || nextInHeader(reply.headers.link)
      ? { type: "link", next }
      : position && { type: COUNTS_RECORDS.test(position.name) ? "offset" : "page", param: position.name };
  if (!way) return { notice: `${start} A crawl stops until you add paginate to the source.` };
  const isWhole = (position?.value ?? 0) <= Number(way.type !== "offset");
  const total = isWhole
    ? envelope.find(TOTAL, ({ value }) => Number.isInteger(value) && Number(value) > envelope.records)
    : undefined;
  return {
    paginate: { ...way, total: total?.path },
    notice: `${start} The source has paginate, so a crawl reads them all. Columns and keys were judged on this page alone.`,
  };
}
