import { CrawlError } from "../../errors.ts";
import { LIMITS } from "../../limits.ts";
import { firstBytes, Spool } from "../content.ts";
import type { Content, ReportReadIssue } from "../types.ts";
import { Expansion } from "./expansion.ts";
import { MemberChoice } from "./member-choice.ts";

const HEAD_BYTES = 8 * 1024;

/** A file to read: the source itself, or something inside it. */
export interface Member {
  content: Content;
  head: Buffer;
  /** Set when the bytes can only be a workbook. */
  workbook?: "xlsx" | "xls" | "ods" | undefined;
  /** The name in the archive, when several members are read. */
  part?: string | undefined;
}

interface Place {
  choice: MemberChoice;
  expansion: Expansion;
  depth: number;
  part?: string | undefined;
}

/** The files in a source, in name order. Each can be read until the next is asked for. */
export function unpack(source: Content, glob: string | undefined, report: ReportReadIssue): AsyncGenerator<Member> {
  return open(source, { choice: new MemberChoice(glob, report), expansion: new Expansion(source.size), depth: 0 });
}

async function* open(content: Content, place: Place): AsyncGenerator<Member> {
  const head = await firstBytes(content, HEAD_BYTES);
  const magic = head.toString("hex", 0, 4);
  const spool = new Spool();
  try {
    if (magic.startsWith("1f8b08")) {
      const { gunzip } = await import("./gzip.ts");
      yield* open(gunzip(content, place.expansion), deeper(place));
    } else if (magic === "504b0304" || magic === "504b0506") {
      yield* openZip(content, head, place, spool);
    } else if (/^ustar(\0| {2}\0)/.test(head.toString("latin1", 257, 265))) {
      const { untar } = await import("./tar.ts");
      yield* openMembers(await untar(content, await place.choice.matcher(), spool), place);
    } else {
      yield { content, head, part: place.part, workbook: magic === "d0cf11e0" ? "xls" : undefined };
    }
  } finally {
    await spool.remove();
  }
}

async function* openZip(content: Content, head: Buffer, place: Place, spool: Spool): AsyncGenerator<Member> {
  const { Zip } = await import("./zip.ts");
  const path = content.path ?? (await spool.write(content.name, content.chunks())).path;
  const zip = await Zip.open(path, place.expansion);
  try {
    const workbook = zip.workbookFormat();
    if (workbook === undefined) return yield* openMembers(zip.members, place);
    // SheetJS unpacks a workbook whole, so its size is checked beforehand.
    if (workbook !== "xlsx") zip.checkFitsInMemory();
    yield { content: { ...content, path }, head, workbook, part: place.part };
  } finally {
    zip.close();
  }
}

async function* openMembers(members: Content[], place: Place): AsyncGenerator<Member> {
  const chosen = await place.choice.choose(members);
  for (const member of chosen) {
    const part = chosen.length > 1 ? [place.part, member.name].filter(Boolean).join("/") : place.part;
    yield* open(member, { ...deeper(place), part });
  }
}

function deeper(place: Place): Place {
  if (place.depth < LIMITS.archiveDepth) return { ...place, depth: place.depth + 1 };
  throw new CrawlError("LIMIT_EXCEEDED", `archives are nested more than ${LIMITS.archiveDepth} deep.`, {
    hint: "Unpack the outer ones first.",
  });
}
