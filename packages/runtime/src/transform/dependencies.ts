import { hash } from "node:crypto";
import { existsSync, readFileSync } from "node:fs";
import { relative, resolve } from "node:path";
import type { Dependencies, Plan } from "./plan.ts";

export function noDependencies(): Dependencies {
  return { stages: [], entryFiles: [], code: {}, variables: {}, today: null, usedNetwork: false };
}

export function joinDependencies(all: readonly Dependencies[]): Dependencies {
  return {
    stages: all.at(-1)?.stages ?? [],
    entryFiles: all.at(-1)?.entryFiles ?? [],
    code: Object.assign({}, ...all.map(({ code }) => code)),
    variables: Object.assign({}, ...all.map(({ variables }) => variables)),
    today: all.find(({ today }) => today !== null)?.today ?? null,
    usedNetwork: all.some(({ usedNetwork }) => usedNetwork),
  };
}

/** Whether the handlers, given the same sources, would do now what they did then. */
export function stillHold(
  { stages, entryFiles, code, variables, today, usedNetwork }: Dependencies,
  plan: Plan,
): boolean {
  return (
    !usedNetwork &&
    entryFiles.join() === entryFilesOf(plan).join() &&
    !stages.includes("seed") &&
    !stages.includes("extract") &&
    (today === null || today === plan.today) &&
    Object.entries(variables).every(([name, checksum]) => checksum === digest(plan.variables.values[name])) &&
    Object.entries(code).every(([path, checksum]) => checksum === fileChecksum(resolve(plan.folder, path)))
  );
}

export function entryFilesOf({ handlers: { main, named }, folder }: Plan): string[] {
  const files = [main, ...Object.values(named).map(({ file }) => file)];
  return files.filter((file) => file !== null).map((file) => relative(folder, file));
}

export function fileChecksum(path: string): string {
  return existsSync(path) ? hash("sha256", readFileSync(path)) : "";
}

export function digest(value: unknown): string {
  return hash("sha256", JSON.stringify(value ?? null));
}
