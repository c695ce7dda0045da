/** What a new user writes in a project that has installed the package. */
export const HANDLER = `import { type Row, type SourceContext, slugify } from "ftm-crawl";

export function* transform(ctx: SourceContext, row: Row) {
  const { id, name, ...rest } = row;
  const company = ctx.makeEntity("Company");
  company.id = ctx.makeSlug("company", id);
  company.add("name", name);
  company.add("keywords", slugify(name));
  ctx.audit(rest);
  yield company;
}
`;

const PROGRAM = `import { crawl, getDataset } from "ftm-crawl";

async function main() {
  await crawl("firms", { dataDir: "library" });
  const dataset = await getDataset("firms", { dataDir: "library" });
  for await (const entity of dataset.entities.query({})) console.log(entity.caption);
}

main();
`;

export const DATASET: Record<string, string> = {
  "datasets/firms/config.yml": "extract:\n  sources:\n    - { name: firms, uri: firms.csv }\n",
  "datasets/firms/firms.csv": "id,name\n1,Tidewell Boats Ltd\n",
  "datasets/firms/handler.ts": HANDLER,
};

export const PROGRAMS: Record<string, string> = { "program.mjs": PROGRAM, "script.ts": PROGRAM };
