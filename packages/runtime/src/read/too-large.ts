import { CrawlError } from "../errors.ts";
import { LIMITS } from "../limits.ts";

const REFUSALS = {
  cellBytes: { code: "CELL_TOO_LARGE", subject: "a cell", hint: "Check the file for a quote that is never closed." },
  recordBytes: {
    code: "RECORD_TOO_LARGE",
    subject: "a record",
    hint: "Check that read.format is right, and that every quote is closed.",
  },
  wholeFileBytes: {
    code: "FILE_TOO_LARGE",
    subject: "a file that must be read whole",
    hint: "Save it as CSV or xlsx, which are streamed.",
  },
};

export function tooLarge(limit: keyof typeof REFUSALS, row?: number): CrawlError {
  const { code, subject, hint } = REFUSALS[limit];
  return new CrawlError(code, `${subject} is larger than the limit of ${LIMITS[limit] / 2 ** 20} MiB.`, { hint, row });
}
