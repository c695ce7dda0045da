import { CrawlError } from "../errors.ts";
import { LIMITS } from "../limits.ts";

const REFUSALS = {
  cellBytes: { subject: "a cell", hint: "Check the file for a quote that is never closed." },
  recordBytes: {
    subject: "a record",
    hint: "Check that read.format is right, and that every quote is closed.",
  },
  markupBytes: { subject: "a file that must be read whole", hint: "Convert it to JSON or CSV, which are streamed." },
  wholeFileBytes: {
    subject: "a file that must be read whole",
    hint: "Save it as CSV or xlsx, which are streamed.",
  },
};

export function tooLarge(limit: keyof typeof REFUSALS, row?: number): CrawlError {
  const { subject, hint } = REFUSALS[limit];
  return new CrawlError("LIMIT_EXCEEDED", `${subject} is larger than the limit of ${LIMITS[limit] / 2 ** 20} MiB.`, {
    hint,
    row,
  });
}
