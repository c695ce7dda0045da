/** Builds entities for a data standard, whose paths are fixed. */
import { getSchema, type SchemaName } from "@ftm-crawl/model";
import type { Column } from "../columns/column.ts";
import type { Study } from "../columns/study.ts";
import { type ProposedEntity, standIn } from "../proposal.ts";

/** `a|b` is the first of two paths that the file has. */
export class Paths {
  constructor(
    private readonly study: Study,
    private readonly prefix: string,
  ) {}

  column(paths: string): Column | undefined {
    const { columns, mixed } = this.study.survey;
    const named = (path: string): Column | undefined =>
      [...columns, ...mixed].find(({ name }) => name === (path.startsWith("/") ? path.slice(1) : this.prefix + path));
    return paths.split("|").map(named).find(Boolean);
  }

  /** In a list, so that it is left out if the file lacks its keys or a property that it requires. */
  entity(
    name: string,
    schemaName: SchemaName,
    scope: string,
    keys: string[],
    properties: Record<string, string>,
    links: Record<string, ProposedEntity | undefined> = {},
    required: string[] = [],
  ): ProposedEntity[] {
    const schema = getSchema(schemaName);
    const entity = standIn(
      name,
      schema,
      scope,
      keys.flatMap((path) => this.column(path) ?? []),
    );
    for (const [property, paths] of Object.entries(properties)) {
      const column = this.column(paths);
      if (column && this.study.survey.columns.includes(column))
        entity.rules.push({ property: schema.property(property), columns: [column] });
    }
    for (const [property, target] of Object.entries(links)) if (target) entity.links[property] = target;
    const has = (property: string): boolean =>
      property in entity.links || entity.rules.some((rule) => rule.property.name === property);
    return entity.keys.length > 0 && required.every(has) ? [{ ...entity, required }] : [];
  }
}
