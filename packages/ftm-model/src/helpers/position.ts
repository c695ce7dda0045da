import type { Entity } from "../entity.ts";
import { ModelError } from "../errors.ts";
import { assertSchema, type HelperContext, type HelperFields, keyParts, makeFilled } from "./context.ts";
import { type Phase, phaseOf } from "./period.ts";

export type PositionFields = HelperFields<"Position">;

export type OccupancyFields = HelperFields<"Occupancy"> & {
  /** Set to false for a source that does not record when people leave. */
  noEndImpliesCurrent?: boolean | undefined;
};

const POSITION_KEY = [
  "name",
  "country",
  "subnationalArea",
  "organization",
  "inceptionDate",
  "dissolutionDate",
] as const;
const OCCUPANCY_KEY = ["holder", "post", "startDate", "endDate", "periodStart", "periodEnd"] as const;
const STATUS: Partial<Record<Phase, string>> = { open: "current", running: "current", over: "ended" };

/** A Position, identified by its Wikidata id or else by its name, place, organisation and dates. */
export function makePosition(ctx: HelperContext, name: unknown, fields: PositionFields = {}): Entity<"Position"> {
  const position = makeFilled(ctx, "Position", { ...fields, name: [name, fields.name] });
  if (!position.has("name")) {
    throw new ModelError("EMPTY_ID", "makePosition got no name to make an id from.", "Skip such records.");
  }
  position.id =
    position.first("wikidataId") ?? ctx.makeKey({ schema: "Position", ...keyParts(position, fields, POSITION_KEY) });
  return position;
}

/** One person's term in a position. Unless it is given, the status follows from the dates. */
export function makeOccupancy(
  ctx: HelperContext,
  person: Entity<"Person">,
  position: Entity<"Position">,
  fields: OccupancyFields = {},
): Entity<"Occupancy"> {
  assertSchema("makeOccupancy", person, "Person");
  assertSchema("makeOccupancy", position, "Position");
  const { noEndImpliesCurrent = true, ...given } = fields;
  const occupancy = makeFilled(ctx, "Occupancy", given).add("holder", person).add("post", position);
  occupancy.id = ctx.makeKey({ schema: "Occupancy", ...keyParts(occupancy, given, OCCUPANCY_KEY) });

  const hasLapsed = person.has("deathDate") || position.has("dissolutionDate") || occupancy.has("periodEnd");
  const canTell = occupancy.has("endDate") || (noEndImpliesCurrent && !hasLapsed);
  if (canTell && !occupancy.has("status")) occupancy.add("status", STATUS[phaseOf(ctx, occupancy, given)]);
  return occupancy;
}
