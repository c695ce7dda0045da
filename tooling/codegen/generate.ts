/** Runs each `*.gen.ts` beside this file. They fill src/generated/ in the model, or in the `packageName` that they export. */
import { mkdirSync, readdirSync, writeFileSync } from "node:fs";
import { fileURLToPath } from "node:url";

/** The default export of a generator: file names and their content. */
export type Generator = () => Record<string, string> | Promise<Record<string, string>>;

for (const file of readdirSync(fileURLToPath(new URL(".", import.meta.url)))) {
  if (!file.endsWith(".gen.ts")) continue;
  const { default: generate, packageName = "ftm-model" }: { default: Generator; packageName?: string } = await import(
    new URL(file, import.meta.url).href
  );
  const target = new URL(`../../packages/${packageName}/src/generated/`, import.meta.url);
  mkdirSync(target, { recursive: true });
  for (const [name, content] of Object.entries(await generate())) writeFileSync(new URL(name, target), content);
}
