/** Chooses the records of a JSON document while it streams by. */
import { CrawlError } from "../../errors.ts";
import { isFields } from "../../records/fields.ts";
import { pathSegments } from "../../records/path.ts";
import type { JsonCursor } from "./json-cursor.ts";
import { parseValues, runOf } from "./json-parse.ts";
import { pathNotFound, recordTooLarge } from "./refusals.ts";
import type { JsonRun } from "./types.ts";

const NOTED_PATHS = 100;

/** The records at a path. `*` stands for every key, and a list on the way is entered. */
export async function* recordsAt(
  cursor: JsonCursor,
  name: string,
  path: string | string[],
  keyField?: string,
): AsyncGenerator<JsonRun> {
  const segments = pathSegments(typeof path === "string" ? path.replace(/^\$(?=[.[]|$)|\[\*\]$/g, "") : path);
  const others = new Set<string>();
  let isFound = false;

  async function* descend(trail: string[], depth: number): AsyncGenerator<JsonRun> {
    const first = await cursor.peek();
    const wanted = segments[depth];
    if (first !== "[" && first !== "{") {
      const value = await cursor.value();
      if (value === null && wanted === undefined) isFound = true;
      else if (others.size < NOTED_PATHS) others.add(`${trail.join(".")} (a single value)`);
    } else if (wanted === undefined) {
      isFound = true;
      if (first === "[") yield* cursor.items();
      else if (trail.length === 0) yield await wholeDocument(cursor);
      else if (keyField === undefined) yield await cursor.run(false);
      else yield withField(await cursor.run(false), keyField, trail.at(-1) as string);
    } else {
      let isEmpty = true;
      for await (const key of cursor.members()) {
        isEmpty = false;
        if (wanted === "*" || wanted === String(key)) yield* descend([...trail, String(key)], depth + 1);
        else if (first === "[" && !/^\d+$/.test(wanted)) yield* descend(trail, depth);
        else {
          if (others.size < NOTED_PATHS) others.add([...trail, key].join("."));
          await cursor.skip();
        }
      }
      if (isEmpty && (first === "[" || wanted === "*")) isFound = true;
    }
  }

  cursor.keepsAll = segments.length === 0 && (await cursor.peek()) === "{";
  yield* descend([], 0);
  if (!isFound) throw pathNotFound(name, path, others);
}

/** The items of the only list of objects that an object wraps; without such a list, the object itself. */
export async function* wrappedRecords(cursor: JsonCursor, name: string): AsyncGenerator<JsonRun> {
  const candidates: string[] = [];
  let hasEmptyList = false;

  async function* descend(trail: string[]): AsyncGenerator<JsonRun> {
    const first = await cursor.peek();
    if (first === "{") for await (const key of cursor.members()) yield* descend([...trail, String(key)]);
    else if (first !== "[") await cursor.value();
    else {
      let holdsObjects: boolean | undefined;
      for await (const run of cursor.items()) {
        if (holdsObjects && candidates.length > 1) parseValues(run);
        if (!holdsObjects) {
          holdsObjects = parseValues(run).some(isFields);
          if (holdsObjects && candidates.push(trail.join(".")) >= NOTED_PATHS)
            throw new AmbiguousPath(name, candidates);
        }
        if (holdsObjects && candidates.length === 1) {
          cursor.keepsAll = false;
          yield run;
        }
      }
      if (holdsObjects === undefined) hasEmptyList = true;
    }
  }

  cursor.keepsAll = true;
  yield* descend([]);
  if (candidates.length > 1) throw new AmbiguousPath(name, candidates);
  if (candidates.length === 1) return;
  const whole = keptText(cursor);
  const values = Object.values(parseValues(whole)[0] as object);
  if (values.length > 1 && values.every(isFields))
    throw new AmbiguousPath(name, ['"*" (each value)', '"." (the whole object)']);
  const wrapsNothing = hasEmptyList && !values.some((value) => typeof value === "string");
  if (!wrapsNothing) yield whole;
}

/** The field goes into the object's text, so an object that has it already is refused like any repeated key. */
function withField(run: JsonRun, field: string, value: string): JsonRun {
  const added = `{${JSON.stringify(field)}:${JSON.stringify(value)}${run.scan.keys > 0 ? "," : ""}`;
  return { ...run, text: added + run.text.slice(1), scan: { ...run.scan, keys: run.scan.keys + 1 } };
}

async function wholeDocument(cursor: JsonCursor): Promise<JsonRun> {
  await cursor.skip();
  return keptText(cursor);
}

function keptText(cursor: JsonCursor): JsonRun {
  const text = cursor.wholeText;
  if (text === undefined) throw recordTooLarge();
  return runOf(text.slice(0, cursor.offset));
}

export class AmbiguousPath extends CrawlError {
  constructor(
    name: string,
    readonly paths: string[],
  ) {
    super("AMBIGUOUS_PATH", `the records of ${name} could be at ${paths.slice(0, 12).join(" or ")}.`, {
      hint: "Set read.path to one of them.",
    });
  }
}
