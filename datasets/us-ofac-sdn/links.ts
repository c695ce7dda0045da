/** Entries refer to each other by name, often to one further down. A link is made once both ends have been read. */
import type { Entity, SourceContext } from "ftm-crawl";

interface Mention {
  subject: string | null;
  role: string;
}

interface NameUse {
  /** The ids of the entries that have the name. */
  bearers: (string | null)[];
  mentions: Mention[];
}

export function linkByName(ctx: SourceContext, subject: Entity, role: string, name: string): Entity[] {
  const { bearers, mentions } = useOf(ctx, name);
  const mention = { subject: subject.id, role };
  mentions.push(mention);
  return makeLinks(ctx, mention, bearers);
}

export function linkEarlierMentions(ctx: SourceContext, listed: Entity): Entity[] {
  const { bearers, mentions } = useOf(ctx, listed.first("name") ?? "");
  bearers.push(listed.id);
  return mentions.flatMap((mention) => makeLinks(ctx, mention, bearers));
}

function useOf(ctx: SourceContext, name: string): NameUse {
  const { data } = ctx.task<NameUse>();
  // At the end of the remarks, one full stop closes both "S.A." and the sentence.
  const key = `name ${name.toUpperCase().replace(/\.+$/, "")}`;
  const use = data.get(key) ?? { bearers: [], mentions: [] };
  data.set(key, use);
  return use;
}

function makeLinks(ctx: SourceContext, { subject, role }: Mention, bearers: NameUse["bearers"]): Entity[] {
  const objects = bearers.filter((id) => id !== subject);
  const summary =
    objects.length > 1 ? "Several entries have this name, and the list does not say which is meant." : null;
  return objects.map((object) =>
    ctx.makeEntity("UnknownLink", ctx.makeKey({ subject, object, role }), { subject, object, role, summary }),
  );
}
