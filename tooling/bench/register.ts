/** The company register: its file, and datasets that read it. */
import { execFileSync } from "node:child_process";
import { cpSync, existsSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { parse, stringify } from "yaml";
import type { Bench } from "./measure.ts";

export const REGISTER_FILES: string = fileURLToPath(new URL("./register", import.meta.url));
export const REGISTER_ROWS = 300_000;

/** A folder with register.csv, mapping.yml and the datasets mapped, handled and sequential. */
export function registerFolder({ folder }: Bench, rows: number): string {
  const target = join(folder, `register-${rows}`);
  if (existsSync(target)) return target;
  cpSync(REGISTER_FILES, target, { recursive: true });
  cpSync(join(target, "handled"), join(target, "sequential"), { recursive: true });
  const config = parse(readFileSync(join(target, "handled/config.yml"), "utf8"));
  writeFileSync(join(target, "sequential/config.yml"), stringify({ ...config, transform: { parallel: false } }));
  execFileSync(process.execPath, [join(target, "generate.mjs"), `${rows}`, join(target, "register.csv")]);
  return target;
}

export function registerQueries(): unknown[] {
  return parse(readFileSync(join(REGISTER_FILES, "mapped/config.yml"), "utf8")).transform.queries;
}

/** Gives the dataset's folder. Its name is `case`. */
export function writeDataset(folder: string, config: object, handler?: string): string {
  mkdirSync(folder, { recursive: true });
  writeFileSync(join(folder, "config.yml"), stringify({ name: "case", ...config }));
  if (handler) writeFileSync(join(folder, "handler.ts"), handler);
  return folder;
}
