import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { tempFolder } from "@ftm-crawl/testing/folders";
import { expect, test } from "vitest";
import { encode } from "../lines/fragment.ts";
import { referencesIn } from "../lines/references.ts";
import { Captions } from "./captions.ts";

/** Text that looks like the JSON around it, in every order of three pieces. */
const PIECES = ['"', "\\", "\n", "Ærø 北京", ',"owner":["x"]', '","schema":"Person', "e1", "x".repeat(3000)];
const TEXTS = PIECES.flatMap((a) => PIECES.flatMap((b) => PIECES.map((c) => a + b + c)));
const ENTITIES = TEXTS.map((text, at) => ({
  id: `e${at}`,
  caption: text,
  schema: at % 5 === 0 ? "Directorship" : "Ownership",
  properties: { description: [text], [at % 5 === 0 ? "director" : "owner"]: [`e${at + 1}`, "z"], summary: [text] },
})).sort((a, b) => (a.id < b.id ? -1 : 1));

test.each([undefined, 100_000])("every caption is found as it was written, and no other (%s held)", async (held) => {
  const folder = tempFolder();
  writeFileSync(join(folder, "entities"), ENTITIES.map((entity) => `${JSON.stringify(entity)}\n`).join(""));
  using captions = await Captions.of(
    [join(folder, "entities")],
    (name) => name === "Ownership",
    join(folder, "out"),
    held,
  );
  for (const { id, schema, caption } of ENTITIES)
    expect(captions.get(id)).toBe(schema === "Ownership" ? caption : undefined);
  expect(["a", "e", "e1x", "z"].map((id) => captions.get(id))).toEqual(Array(4).fill(undefined));
});

test("no text is taken for a reference", () => {
  for (const entity of ENTITIES) {
    const [name, targets] = Object.entries(entity.properties)[1] as [string, string[]];
    expect(referencesIn(encode(JSON.stringify(entity)))).toEqual(targets.map((target) => [name, target]));
  }
});
