/** Finds a transform by its ICU name, reading its rules from `cldr-transforms` on first use. */
import { existsSync, readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { dirname, join } from "node:path";
import { builtInStep } from "./built-in-steps.ts";
import { memoize } from "./memoize.ts";
import { type Direction, inverseName, parseRules } from "./parse-rules.ts";
import type { CharacterTest } from "./properties.ts";
import { rulePass } from "./rule-pass.ts";
import type { Step } from "./text-buffer.ts";

/** Names that are not spelt like their file. */
const ALIASES: Record<string, string> = {
  "fullwidth-halfwidth": "Fullwidth-Halfwidth",
  "halfwidth-fullwidth": "Halfwidth-Fullwidth",
  "Ethiopic-Latin": "und-Ethi-t-und-latn-m0-beta_metsehaf",
};

function ruleFile(name: string): string {
  const manifest = createRequire(import.meta.url).resolve("cldr-transforms/package.json");
  return join(dirname(manifest), "transforms", `${name}.txt`);
}

function sequence(steps: readonly Step[]): Step {
  return (text, tail) => {
    const start = text.position;
    for (const step of steps) {
      text.move(start - text.position);
      step(text, tail);
    }
  };
}

/** Runs `step` on each stretch of characters that pass the filter. */
function filtered(step: Step, filter: CharacterTest | undefined): Step {
  if (!filter) return step;
  const passes = memoize(filter);
  return (text, tail) => {
    while (text.remaining > tail) {
      const length = text.span(passes, tail);
      if (length > 0) step(text, text.remaining - length);
      else text.move(1);
    }
  };
}

export function compileRules(source: string, direction: Direction): Step {
  const steps: Step[] = [];
  let filter: CharacterTest | undefined;
  for (const stage of parseRules(source, direction)) {
    if (Array.isArray(stage)) steps.push(rulePass(stage, findTransform));
    else if (stage.name) steps.push(filtered(findTransform(stage.name), stage.filter));
    else filter ??= stage.filter;
  }
  return filtered(sequence(steps), filter);
}

/** A transform without a file of its own is its inverse's file, read backward. */
function loadTransform(name: string): Step {
  const file = ruleFile(name);
  if (existsSync(file)) return compileRules(readFileSync(file, "utf8"), "forward");
  return compileRules(readFileSync(ruleFile(inverseName(name)), "utf8"), "backward");
}

export const findTransform: (name: string) => Step = memoize(
  (name: string) => builtInStep(name) ?? loadTransform(ALIASES[name] ?? name),
);
