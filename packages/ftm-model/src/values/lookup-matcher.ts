import { isDeepStrictEqual } from "node:util";
import { squash, trim } from "../text.ts";
import { toAscii } from "../transliterate/index.ts";
import type { Rule } from "./lookup-rules.ts";

/** The rules that share their flags, and so see a text in one form. */
interface RuleGroup {
  prepare: (text: string) => string;
  exact: Map<string, Rule[]>;
  scanned: { rule: Rule; parts: string[] }[];
}

/** Gives the matching rules of the highest weight, with distinct results. Exact options cost one probe of a Map. */
export function compileMatcher(rules: readonly Rule[]): (text: string | null) => Rule[] {
  const groups = groupRules(rules);
  return (text) => {
    const hits: Rule[] = [];
    for (const group of groups) collectHits(group, text ?? "", hits);
    return hits.length > 1 ? strongest(hits) : hits;
  };
}

function groupRules(rules: readonly Rule[]): RuleGroup[] {
  const groups = new Map<string, RuleGroup>();
  const seen = new Set<string>();
  for (const rule of rules) {
    const flags = JSON.stringify(rule.flags);
    const group: RuleGroup = groups.get(flags) ?? { prepare: preparer(rule.flags), exact: new Map(), scanned: [] };
    groups.set(flags, group);
    const exact = new Set(rule.exact.map(group.prepare));
    const parts = rule.contains.map(group.prepare).filter(Boolean);
    // Of the options with the same patterns and weight, the first stands.
    const patterns = JSON.stringify([flags, [...exact].sort(), parts, rule.regexes.map(String), rule.weight]);
    if (seen.has(patterns)) continue;
    seen.add(patterns);
    for (const text of exact) group.exact.set(text, [...(group.exact.get(text) ?? []), rule]);
    if (parts.length > 0 || rule.regexes.length > 0) group.scanned.push({ rule, parts });
  }
  return [...groups.values()];
}

function preparer({ lowercase, normalize, asciify }: Rule["flags"]): (text: string) => string {
  const simplify = normalize ? (text: string): string => withoutPunctuation(asciify ? toAscii(text) : text) : trim;
  return lowercase ? (text) => simplify(text).toLowerCase() : simplify;
}

function withoutPunctuation(text: string): string {
  const unaccented = text.normalize("NFKD").replace(/\p{Mn}/gu, "");
  return squash(unaccented.replace(/[^\p{L}\p{M}\p{N}]/gu, " "));
}

function collectHits({ prepare, exact, scanned }: RuleGroup, written: string, hits: Rule[]): void {
  const text = prepare(written);
  const equal = exact.get(text) ?? (text.includes("\n") ? exact.get(text.slice(0, text.indexOf("\n"))) : undefined);
  if (equal) hits.push(...equal);
  if (text === "") return;
  for (const { rule, parts } of scanned) {
    if (parts.some((part) => text.includes(part)) || rule.regexes.some((regex) => regex.test(text))) hits.push(rule);
  }
}

function strongest(hits: readonly Rule[]): Rule[] {
  const weight = Math.max(...hits.map((rule) => rule.weight));
  const [best, ...others] = hits.filter((rule) => rule.weight === weight);
  return best ? [best, ...others.filter((rule) => !isDeepStrictEqual(rule.result, best.result))] : [];
}
