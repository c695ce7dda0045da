/** From surveys of the sources to their entities, keys and settings. A wrong guess is worse than none. */
import type { Schema } from "@ftm-crawl/model";
import type { Column } from "./columns/column.ts";
import { provenFormat, settleDates, settleNumbers } from "./columns/notation.ts";
import { Study, type Surveyed } from "./columns/study.ts";
import { type Draft, findJoins, type Joined } from "./joins.ts";
import { findParties } from "./parties/parties.ts";
import {
  columnsOfType,
  entitiesOf,
  type Proposal,
  type ProposedEntity,
  type Query,
  type SourceProposal,
} from "./proposal.ts";
import { separateClashes, shareScopes } from "./scopes.ts";
import { bodsQueries } from "./shapes/bods.ts";
import { YEAR } from "./shapes/deal-columns.ts";
import { dealQueries } from "./shapes/deals.ts";
import { edgeQueries, endsOf, namedEdgeQueries } from "./shapes/edges.ts";
import { listQueries } from "./shapes/list.ts";
import { meetingQueries } from "./shapes/meetings.ts";
import { ocdsQueries } from "./shapes/ocds.ts";

export interface Choices {
  /** What each record of the first source is. */
  schema?: Schema | undefined;
  /** The header of the names, in the sources that have it. */
  nameColumn?: string | undefined;
}

const RECENT = ["Payment", "Contract", "ContractAward", "Event", "Sanction"];

type Shaped = Draft & { queries: Query[] };

/** A source in which no name is found is left out. */
export function propose(sources: Surveyed[], choices: Choices = {}): Proposal {
  const shapeAll = (joins: Joined[]): Shaped[] =>
    sources.map((source, at) =>
      shape(source, joins[at] ?? { references: [] }, at === 0 ? choices : { ...choices, schema: undefined }),
    );
  const alone = shapeAll([]);
  const joins = findJoins(alone);
  const shaped = joins.some(({ shared }) => shared) ? shapeAll(joins) : alone;
  const entities = shaped.flatMap(({ queries }) => entitiesOf(queries));
  separateClashes(entities);
  shareScopes(entities);
  for (const entity of entities) entity.scope = entity.original?.scope ?? entity.scope;

  const rules = entities.flatMap((entity) => entity.rules);
  const dates = settleDates(
    [...new Set(columnsOfType(rules, "date"))],
    sources.flatMap(({ survey }) => survey.columns.filter(({ name }) => YEAR.test(name))),
    entities.every(({ schema, rules }) => RECENT.includes(schema.name) || columnsOfType(rules, "date").length === 0),
  );
  const numbers = settleNumbers(columnsOfType(rules, "number"));
  const doubts = new Map([...dates.doubts, ...numbers.doubts]);
  for (const { study, queries } of shaped) withdraw(study, entitiesOf(queries), doubts);
  return {
    sources: shaped.filter(({ queries }) => queries.length > 0).map(finish),
    warnings: shaped.flatMap(({ study, queries }) =>
      queries.length > 0
        ? study.warnings
        : `${study.title} is left out: it has no names, and holds no key of another source.`,
    ),
    dates: dates.setting,
    numbers: numbers.setting && { decimal: numbers.setting },
  };
}

/** The columns of a large source that must be seen to its end: keys, and values that could stop a run. */
export function columnsThatMatter(source: Surveyed, choices: Choices): Set<Column> {
  const { study, queries } = shape(source, { references: [] }, choices);
  const numbered = study.known.filter(({ field }) =>
    ["id", "number", "from", "to", "relation", "label"].includes(field),
  );
  const used = entitiesOf(queries).flatMap(({ keys, choice, rules }) => [
    ...keys,
    ...(choice ? [choice.column] : []),
    ...columnsOfType(rules, "name", "date", "number", "gender", "identifier", "country"),
  ]);
  return new Set([...used, ...numbered.map(({ column }) => column)]);
}

function shape(source: Surveyed, { references, shared, nodes }: Joined, { schema, nameColumn }: Choices): Shaped {
  const study = new Study(source, nameColumn);
  const ends = nodes && endsOf(study);
  const parties = findParties(study, references);
  const queries =
    (ends && edgeQueries(study, ends, nodes)) ??
    (schema ? undefined : standardQueries(study)) ??
    dealQueries(study, parties, schema) ??
    meetingQueries(study, parties, schema) ??
    (schema ? undefined : namedEdgeQueries(study));
  // The label of an edge is no party's name.
  const isEdge =
    !schema &&
    endsOf(study)?.every(({ filled }) => filled === source.survey.count) &&
    study.bare("relation", "label").length > 0;
  const listing = queries || isEdge ? undefined : listQueries(study, parties, { given: schema, shared });
  return { study, listing, queries: queries ?? listing?.queries ?? [] };
}

function standardQueries(study: Study): Query[] | undefined {
  if (study.survey.isTable) return undefined;
  const queries = (ocdsQueries(study) ?? bodsQueries(study))?.filter(({ entities }) => entities.length > 0);
  return queries?.length ? queries : undefined;
}

/** Takes out the columns that cannot be read without a setting, and says so. */
function withdraw(study: Study, entities: ProposedEntity[], doubts: Map<Column, string>): void {
  for (const [column, doubt] of doubts) {
    const rules = entities
      .flatMap((entity) => entity.rules)
      .filter(({ columns, property }) => columns.includes(column) && property.type !== "name");
    const format =
      rules.length > 0 &&
      rules.every(({ property, columns }) => property.type === "date" && columns.length === 1) &&
      provenFormat(column);
    if (format) {
      for (const rule of rules) rule.format = format;
      continue;
    }
    for (const rule of rules) rule.columns = rule.columns.filter((other) => other !== column);
    const property = rules[0]?.property.name;
    if (!property) continue;
    study.misfits.set(column, `for ${property}: ${doubt}`);
    study.warnings.push(`"${column.name}" is not mapped to ${property} yet: ${doubt}.`);
  }
  for (const entity of entities)
    entity.rules = entity.rules.filter(({ columns, literal }) => columns.length > 0 || literal);
}

function finish({ study, queries }: Shaped): SourceProposal {
  const entities = entitiesOf(queries);
  const mapped = new Set(
    entities.flatMap(({ rules, choice }) => [...rules.flatMap(({ columns }) => columns), choice?.column]),
  );
  const keys = new Set(entities.flatMap((entity) => entity.keys));
  const reasonFor = (column: Column): string | undefined =>
    study.misfits.get(column) ?? (keys.has(column) ? "in the key" : undefined);
  const unmapped = new Map(
    study.survey.columns.filter((column) => !mapped.has(column)).map((column) => [column, reasonFor(column)]),
  );
  // Neighbours that read every record alike are written as one query.
  const isPlain = (query: Query | undefined): boolean => !!query && !query.each && !query.filters && !query.filtersNot;
  const merged: Query[] = [];
  for (const query of queries) {
    if (isPlain(query) && isPlain(merged.at(-1))) merged.at(-1)?.entities.push(...query.entities);
    else merged.push({ ...query, entities: [...query.entities] });
  }
  return { name: study.name, survey: study.survey, queries: merged, unmapped };
}
