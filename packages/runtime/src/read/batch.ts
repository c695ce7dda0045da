import { makeRows } from "../records/row.ts";
import { parseCsvBatch } from "./csv/parse.ts";
import { parseSteps, parseText } from "./nested/parse-text.ts";
import type { Batch, OpenBatch, RecordBatch, ReportReadIssue, RowBatch, SheetBatch, TextBatch } from "./types.ts";
import { inPart } from "./with-part.ts";
import { parseSheetBatch } from "./xlsx/parse-rows.ts";

/** Turns raw text into cells or records. Other kinds of batch come back unchanged. */
export function parseBatch(batch: Batch, report: ReportReadIssue): RecordBatch | RowBatch {
  if (batch.kind === "text" || batch.kind === "sheet") return parseDeferred(batch);
  return batch.kind === "csv" ? parseCsvBatch(batch, report) : batch;
}

/**
 * As `parseBatch`, in several smaller batches where the format allows. Each is parsed only when it is asked for.
 * Once `wantsAll` says so, the rest comes as one.
 */
export function* parseInSteps({ text, ...place }: TextBatch, wantsAll: () => boolean): Generator<RecordBatch> {
  let { firstIx } = place;
  let records: unknown[] = [];
  const batch = (): RecordBatch => ({ ...place, kind: "records", firstIx, count: records.length, records });
  try {
    for (const step of parseSteps(text)) {
      records = records.concat(step);
      if (wantsAll()) continue;
      yield batch();
      firstIx += records.length;
      records = [];
    }
  } catch (error) {
    throw inPart(error, place.part);
  }
  if (records.length > 0) yield batch();
}

/** Whether the records are nested ones, and not the rows of a table. */
export function holdsNested(batch: Batch): batch is RecordBatch | TextBatch {
  return batch.kind === "records" || batch.kind === "text";
}

/** A batch's records as a handler or a mapping sees them. Works on any thread. */
export function openBatch(batch: Batch, report: ReportReadIssue): OpenBatch {
  const parsed = parseBatch(batch, report);
  if (parsed.kind === "rows") return { records: makeRows(parsed, parsed.cells), rows: parsed.rows };
  return { records: parsed.records, rows: parsed.rows ?? parsed.records.map((_, index) => parsed.firstIx + index) };
}

/** The first `count` records. Faults in the later ones are neither reported nor thrown. */
export function sliceBatch(batch: Batch, count: number, report: ReportReadIssue): RecordBatch | RowBatch {
  const kept = Math.min(count, batch.count);
  if (batch.kind === "text") return parseDeferred(batch, kept);
  if (batch.kind === "records") return { ...batch, count: kept, records: batch.records.slice(0, kept) };
  const rows = batch.rows.slice(0, kept);
  if (batch.kind === "csv") return parseCsvBatch({ ...batch, count: kept, rows }, report);
  if (batch.kind === "rows") return { ...batch, count: kept, rows, cells: batch.cells.slice(0, kept) };
  const cells = batch.cells.slice(0, kept);
  const markup = batch.markup.slice(0, cells.filter((row) => row === null).length);
  return parseDeferred({ ...batch, count: kept, rows, cells, markup });
}

/** A fault names its part, as when the reader finds it. */
function parseDeferred(batch: TextBatch | SheetBatch, wanted?: number): RecordBatch | RowBatch {
  try {
    if (batch.kind === "sheet") return parseSheetBatch(batch);
    const { text, ...place } = batch;
    const records = parseText(text, wanted);
    return { ...place, kind: "records", count: records.length, records };
  } catch (error) {
    throw inPart(error, batch.part);
  }
}
