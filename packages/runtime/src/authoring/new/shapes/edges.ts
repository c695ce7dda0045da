/** A row that links two nodes: those of other sources, or two that it names itself. */
import { getSchema, type Schema, type SchemaName } from "@ftm-crawl/model";
import { type Column, hashText } from "../columns/column.ts";
import { type Field, fieldsIn } from "../columns/headers.ts";
import { nameShares } from "../columns/name-shares.ts";
import type { Study } from "../columns/study.ts";
import { guessedKinds } from "../parties/guess.ts";
import { holdsNames } from "../parties/name-columns.ts";
import { partyQuery } from "../parties/party-entity.ts";
import { type Query, standIn } from "../proposal.ts";
import { RuleMaker } from "../rules.ts";
import { ENDS, type End, linkQueries } from "./links.ts";
import { labelOf, relationsCalled } from "./relations.ts";

export const NODE_SCOPE = "node";

export function endsOf(study: Study): [Column, Column] | undefined {
  const fullest = (end: Field): Column[] =>
    study
      .bare(end)
      .filter(({ isList }) => !isList)
      .sort((a, b) => b.filled - a.filled);
  const [to] = fullest("to");
  // A "source" may also be where the row was found. The two ends stand close together.
  const { columns } = study.survey;
  const gap = (column: Column): number => Math.abs(columns.indexOf(column) - columns.indexOf(to ?? column) + 0.5);
  const [from] = fullest("from").sort((a, b) => b.filled - a.filled || gap(a) - gap(b));
  return from && to ? [from, to] : twinIds(study);
}

/** As "fromCompanyId" and "toCompanyId", or "parent_id" and "child_id", in a file that names neither. */
function twinIds({ known }: Study): [Column, Column] | undefined {
  const [from, to] = (["from", "to"] as const).map((end) =>
    known.find(
      ({ field, group, column }) =>
        /^(?:id|from|to)$/.test(field) &&
        !column.isList &&
        /id$/i.test(column.name) &&
        [field, ...fieldsIn(group)].includes(end),
    ),
  );
  const [parent, child] = ["owner", "asset"].map((role) =>
    known.find(({ field, subject }) => field === "id" && subject === role),
  );
  const [start, end] = from && to ? [from, to] : [parent, child];
  const hasNames = known.some(({ field }) => field === "name");
  return start && end && !hasNames ? [start.column, end.column] : undefined;
}

/** `nodes` has the schema of each node, by the hash of its key. */
export function edgeQueries(study: Study, columns: [Column, Column], nodes: Map<number, Schema>): Query[] {
  const thing = getSchema("Thing");
  const ends = columns.map((column, at): End => {
    const entity = standIn(at === 0 ? "start" : "end", thing, NODE_SCOPE, [column]);
    // An end that is a name keeps it, in case no list of nodes has it.
    if (holdsNames(column) && nameShares(column).named >= 0.15)
      entity.rules.push({ property: thing.property("name"), columns: [column] });
    return { entity, schemaAt: (record) => nodes.get(column.hashes[record] ?? 0) ?? thing };
  });
  return edgesBetween(study, ends as [End, End]);
}

/** Edges whose ends are names, with no list of nodes. */
export function namedEdgeQueries(study: Study): Query[] | undefined {
  const columns = endsOf(study);
  if (!columns?.every((column) => holdsNames(column))) return undefined;
  const isStated = [study.title, ...(edgeLabel(study)?.values.keys() ?? [])].some((text) => relationsCalled(text)[0]);
  if (!isStated && columns.every((column) => nameShares(column).named < 0.15)) return undefined;
  const homes = columns.map((column, at) =>
    partyQuery(study, { group: "end", known: [], names: [column] }, at === 0 ? "sender" : "receiver"),
  );
  const [first, second] = homes.map(({ entities }) => entities[0]) as [End["entity"], End["entity"]];
  // One name may stand at either end, so the two columns must judge it alike.
  const areAlike = first.schema === second.schema && !first.guess && !second.guess;
  const kinds = columns.map((column) => guessedKinds(column, getSchema("LegalEntity"), true));
  const targets = new Set(columns[1].hashes);
  const areApart = !columns[0].hashes.some((hash) => targets.has(hash));
  homes.forEach(({ entities: [entity] }, at) => {
    Object.assign(entity, { scope: NODE_SCOPE, keys: [columns[at]] });
    if (!areAlike && !areApart) Object.assign(entity, { schema: getSchema("LegalEntity"), guess: kinds[at]?.guess });
  });
  const ends = homes.map((home): End => ({ entity: home.entities[0], home }));
  return [...homes, ...edgesBetween(study, ends as [End, End])];
}

/** The hashes of the nodes that an edge may need to be organisations. */
export function heldNodes(study: Study, targets: Column): Set<number> {
  const label = edgeLabel(study);
  const holding = [...(label?.values.keys() ?? [])].filter((text) =>
    relationsCalled(text).some((relation) => ENDS[relation]?.[1] !== "Person"),
  );
  const labels = new Set(holding.map(hashText));
  return new Set(targets.hashes.filter((_, record) => !label || labels.has(label.hashes[record] ?? 0)));
}

function edgeLabel(study: Study): Column | undefined {
  const headed = study.bare("relation", "label", "position", "type", "name").filter(({ isList }) => !isList);
  return labelOf(
    study,
    headed.sort((a, b) => b.filled - a.filled || b.values.size - a.values.size),
  );
}

function edgesBetween(study: Study, ends: [End, End]): Query[] {
  for (const { entity } of ends) study.taken.add(entity.keys[0] as Column);
  const label = edgeLabel(study);
  const maker = new RuleMaker(study, [getSchema("Ownership")]);
  maker.add("role", label);
  maker.addKnown(study.known.filter(({ group, field }) => !group && /date$|^percentage$|^sharesCount$/i.test(field)));
  const hasStakes = (maker.ruleFor("percentage")?.columns[0]?.filled ?? 0) > study.survey.count * 0.8;
  const [titled] = label ? [] : relationsCalled(study.title);
  const isOwner = study.known.some(({ column, subject }) => column === ends[0].entity.keys[0] && subject === "owner");
  const schema: SchemaName = hasStakes || (isOwner && !label) ? "Ownership" : (titled ?? "UnknownLink");
  return linkQueries(study, { ends, schema, label, rules: maker.rules });
}
