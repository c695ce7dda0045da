/** Runs each `*.gen.ts` beside this file. They derive packages/ftm-model/src/generated/ from installed packages. */
import { mkdirSync, readdirSync, writeFileSync } from "node:fs";
import { fileURLToPath } from "node:url";

/** The default export of a generator: file names and their content. */
export type Generator = () => Record<string, string> | Promise<Record<string, string>>;

const target = new URL("../../packages/ftm-model/src/generated/", import.meta.url);
mkdirSync(target, { recursive: true });
for (const file of readdirSync(fileURLToPath(new URL(".", import.meta.url)))) {
  if (!file.endsWith(".gen.ts")) continue;
  const generate: Generator = (await import(new URL(file, import.meta.url).href)).default;
  for (const [name, content] of Object.entries(await generate())) writeFileSync(new URL(name, target), content);
}
