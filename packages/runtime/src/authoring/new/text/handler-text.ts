/** Writes a proposal as handler.ts: a function for each source. */

import { entitiesOf, type Proposal, remarkOn, type SourceProposal } from "../proposal.ts";
import { block, camelCase, claim, literal, pair, wrap } from "./code-text.ts";
import { asciiWords, QueryCode } from "./handler-queries.ts";

export function handlerText({ sources }: Proposal): string {
  const isSeveral = sources.length > 1;
  const taken = new Set<string>();
  const imports = new Set(["type SourceContext"]);
  const parts = sources.map((source) => {
    const name = isSeveral ? claim(camelCase(["read", ...asciiWords(source.name)]), taken) : "transform";
    const suffix = isSeveral ? `_${claim(asciiWords(source.name).join("_").toUpperCase(), taken)}` : "";
    return {
      source,
      name,
      lines: sourceLines(source, `${isSeveral ? "" : "export "}function* ${name}`, suffix, imports),
    };
  });
  const dispatch = parts.map(
    ({ source, name }) => `  if (ctx.source.name === ${literal(source.name)}) yield* ${name}(ctx, record);`,
  );
  const recordType = imports.has("type Row") ? "Row" : "object";
  const lines = [
    importLine([...imports]),
    ...parts.flatMap((part) => ["", ...part.lines]),
    ...(isSeveral
      ? ["", ...block(`export function* transform(ctx: SourceContext, record: ${recordType})`, dispatch)]
      : []),
  ];
  return `${lines.join("\n")}\n`;
}

function sourceLines(source: SourceProposal, head: string, suffix: string, imports: Set<string>): string[] {
  const { isTable } = source.survey;
  if (isTable) imports.add("type Row");
  const code = new QueryCode(source, imports);
  const queries = source.queries.flatMap((query) => [...code.lines(query), ""]);
  const list = `${isTable ? "IGNORED" : "KNOWN"}${suffix}`;
  const bindings = [...code.variables].map(([{ name }, variable]) => pair(name, variable));
  const body = [
    ...(isTable ? [...wrap("  ", "const { ", [...bindings, "...rest"], " } = row;"), ""] : []),
    "  // The names of a key's parts go into the id, so keep them once it is published.",
    ...queries,
    `  ctx.audit(${isTable ? "rest" : "record"}, { ignore: ${list} });`,
  ];
  const tables = entitiesOf(source.queries).flatMap((entity) => [
    { table: code.tableOf(entity, "kinds"), choice: entity.choice },
    { table: code.tableOf(entity, "guesses"), choice: entity.guess },
  ]);
  const maps = tables.flatMap(({ table, choice }) => {
    if (!choice) return [];
    const pairs = [...choice.map].map(([value, { name }]) => `[${literal(value)}, "${name}"]`);
    imports.add("type SchemaName");
    const open = `const ${table} = new Map<string, SchemaName>([`;
    return [
      ...(pairs.length > 1 ? [open, ...pairs.map((line) => `  ${line},`), "]);"] : [`${open}${pairs[0]}]);`]),
      "",
    ];
  });
  return [
    ...maps,
    ...(isTable ? ignoredColumns(source, code, list) : knownFields(source, list)),
    "",
    ...block(`${head}(ctx: SourceContext, ${isTable ? "row: Row" : "record: object"})`, body),
  ];
}

function importLine(names: string[]): string {
  const bare = (name: string): string => name.replace("type ", "");
  // As the linter wants them: by first letter, and capitals before others.
  const rank = (name: string): string => `${bare(name)[0]?.toLowerCase()}${bare(name)}`;
  const sorted = names.sort((a, b) => (rank(a) < rank(b) ? -1 : 1));
  const areTypes = sorted.every((name) => name !== bare(name));
  return `import ${areTypes ? "type " : ""}{ ${(areTypes ? sorted.map(bare) : sorted).join(", ")} } from "ftm-crawl";`;
}

function ignoredColumns({ unmapped }: SourceProposal, { variables }: QueryCode, list: string): string[] {
  const lines = [...unmapped]
    .filter(([column]) => !variables.has(column))
    .map(([column, reason]) => `  ${literal(column.name)}, // ${remarkOn(column, reason)}`);
  return [
    "/** Columns that give no property. The audit reports any other that the source gains. */",
    ...(lines.length > 0 ? [`const ${list} = [`, ...lines, "];"] : [`const ${list}: string[] = [];`]),
  ];
}

function knownFields({ survey, unmapped }: SourceProposal, list: string): string[] {
  const remarks = [...unmapped].map(([column, reason]) => `//   ${literal(column.name)}: ${remarkOn(column, reason)}`);
  return [
    ...(remarks.length > 0 ? ["// Paths that give no property, each with an example:", ...remarks, ""] : []),
    "/** The audit reports any other field that the records gain. */",
    ...wrap("", `const ${list} = [`, [...survey.fields].map(literal), "];"),
  ];
}
