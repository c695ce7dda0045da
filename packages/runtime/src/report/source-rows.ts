/**
 * Finds the rows that a few entities came from, at a bounded cost.
 *
 * How fragments are cut into runs depends on the workers. So every choice here rests on what does not: the number
 * of origins, and sums of bytes over all their runs.
 */
import { closeSync, openSync } from "node:fs";
import { compareText } from "@ftm-crawl/model";
import type { RowLabel } from "../issues.ts";
import { compareRows, isReference, parseFragment, rowOf } from "../store/fragment.ts";
import { LineCursor, narrow, onlyId, type SortedLines } from "../store/line-cursor.ts";
import type { LocatedRun } from "../store/run-merger.ts";

export interface Provenance {
  /** By the origin's position. */
  rows: Map<number, RowLabel[]>;
  /** By `property value`. */
  originals: Map<string, string>;
}

interface Stretch extends SortedLines {
  origin: number;
}

const PROBE_BYTES = 2048;
const READ_BYTES = 64 * 1024;
/** Up to this many bytes an id, reading through is cheaper than bisecting. */
const SCAN_BYTES_PER_ID = 4 * 1024;
/** For all ids together, the smallest first. */
const ROW_BUDGET_BYTES = 1024 * 1024;
/** Original values need each line parsed, so they are read only for an id with few. */
const PARSED_BYTES_PER_ID = 8 * 1024;
const TYPICAL_RUN_BYTES = 24 * 1024 * 1024;

export class RowFinder implements Disposable {
  private readonly descriptors = new Map<string, number>();
  private readonly runs: readonly LocatedRun[];

  constructor(runs: readonly LocatedRun[]) {
    this.runs = runs.filter(({ start, end }) => end > start);
  }

  /** About how many runs a search for one id visits. */
  get searchesPerId(): number {
    const bytes = this.runs.reduce((sum, { start, end }) => sum + end - start, 0);
    return new Set(this.runs.map(({ origin }) => origin)).size + bytes / TYPICAL_RUN_BYTES;
  }

  /** The first id of an origin that is not less than `from`. */
  nextId(origin: number, from: string): string | undefined {
    const cursors = this.runs
      .filter((run) => run.origin === origin)
      .map((run) => new LineCursor(narrow(this.open(run), { from }), PROBE_BYTES));
    return cursors.flatMap((cursor) => (cursor.next() ? cursor.id : [])).sort()[0];
  }

  /** An id that has too many rows is left out. */
  trace(ids: readonly string[]): Map<string, Provenance> {
    const sorted = ids.toSorted();
    const stretches = new Map(sorted.map((id) => [id, [] as Stretch[]]));
    for (const run of this.runs) {
      locate(this.open(run), sorted, (id, lines) => stretches.get(id)?.push({ ...lines, origin: run.origin }));
    }
    const sized = [...stretches].map(([id, found]) => ({
      id,
      found,
      bytes: found.reduce((sum, { start, end }) => sum + end - start, 0),
    }));
    const traced = new Map<string, Provenance>();
    let spent = 0;
    for (const { id, found, bytes } of sized.sort((a, b) => a.bytes - b.bytes)) {
      spent += bytes;
      if (spent > ROW_BUDGET_BYTES) break;
      traced.set(id, readProvenance(id, found, bytes <= PARSED_BYTES_PER_ID));
    }
    return traced;
  }

  [Symbol.dispose](): void {
    for (const descriptor of this.descriptors.values()) closeSync(descriptor);
  }

  private open({ file, start, end }: LocatedRun): SortedLines {
    const descriptor = this.descriptors.get(file) ?? openSync(file, "r");
    this.descriptors.set(file, descriptor);
    return { descriptor, start, end };
  }
}

/** Where the lines of each of some sorted ids are. Halving the ids lets them share the first steps of a bisection. */
function locate(lines: SortedLines, ids: readonly string[], onFound: (id: string, lines: SortedLines) => void): void {
  const middle = ids.length >> 1;
  const id = ids[middle];
  if (id === undefined || lines.start === lines.end) return;
  if (lines.end - lines.start <= ids.length * SCAN_BYTES_PER_ID) {
    locateByScan(lines, ids, onFound);
    return;
  }
  const found = narrow(lines, onlyId(id));
  if (found.end > found.start) onFound(id, found);
  locate({ ...lines, end: found.start }, ids.slice(0, middle), onFound);
  locate({ ...lines, start: found.end }, ids.slice(middle + 1), onFound);
}

function locateByScan(
  lines: SortedLines,
  ids: readonly string[],
  onFound: (id: string, lines: SortedLines) => void,
): void {
  const cursor = new LineCursor(lines, READ_BYTES);
  let hasLine = cursor.next();
  for (const id of ids) {
    while (hasLine && cursor.id < id) hasLine = cursor.next();
    if (!hasLine) return;
    const start = cursor.offset;
    while (hasLine && cursor.hasId(id)) hasLine = cursor.next();
    const end = hasLine ? cursor.offset : lines.end;
    if (end > start) onFound(id, { descriptor: lines.descriptor, start, end });
  }
}

function readProvenance(id: string, stretches: readonly Stretch[], withOriginals: boolean): Provenance {
  const rows = new Map<number, RowLabel[]>();
  const originals = new Map<string, string>();
  for (const stretch of stretches) {
    for (const cursor = new LineCursor(stretch, READ_BYTES); cursor.next(); ) {
      const { line } = cursor;
      if (isReference(line, id)) continue;
      const known = rows.get(stretch.origin) ?? [];
      rows.set(stretch.origin, known);
      const row = rowOf(line);
      if (row !== null) known.push(row);
      if (!withOriginals || line.endsWith("\t")) continue;
      for (const [property, value, , original] of parseFragment(line).notes) {
        const other = originals.get(`${property} ${value}`);
        if (original && (other === undefined || compareText(original, other) < 0))
          originals.set(`${property} ${value}`, original);
      }
    }
  }
  for (const [origin, known] of rows) rows.set(origin, [...new Set(known)].sort(compareRows));
  return { rows, originals };
}
