/** Surveys a source, and completes the `read` settings from what it shows. */

import { CrawlError } from "../../../errors.ts";
import { AmbiguousPath } from "../../../read/nested/json-select.ts";
import { preview } from "../../../read/table/cells.ts";
import type { ReadOptions } from "../../../read/types.ts";
import { quoteList } from "../../../words.ts";
import { judgeFirstRow } from "./first-row.ts";
import { groupsIn, tablesIn } from "./json-places.ts";
import { loneRecordPath } from "./lone-record.ts";
import { type Outline, outlineOf } from "./outline.ts";
import { R_MISSING, rivalsOfMissing } from "./r-missing.ts";
import { type Survey, type SurveyRequest, surveySource } from "./survey.ts";

export interface FoundRecords {
  survey: Survey;
  read: ReadOptions;
  notices: string[];
}

/** What a reader may notice that calls for other flags. */
const NOTICES: Record<string, string> = {
  DOUBTFUL_HEADER: "The header looks like data. If it is, start again with --no-header",
  UNREAD_SHEET: "Another sheet has content. --sheet chooses one",
  UNREAD_MEMBER: "The archive holds other files. --member chooses them",
  NOTE_ROW: "A note is left out",
  TOTAL_ROW: "A row of totals is left out",
  UNITS_ROW: "A row of units is left out",
};
/** In a web page or a PDF, the markup or the layout shows the header. */
const MAY_LACK_HEADER = /^(?:csv|tsv|xlsx?|ods)$/;
const MOST_SECTIONS = 10;
const MOST_LISTS = 6;

/** One for each list of records in the file, such as its people and its companies. */
export async function findRecords(request: SurveyRequest, read: ReadOptions): Promise<FoundRecords[]> {
  const outline = await outlineOf(request.file, read);
  const inPlaces = async (places: ReadOptions[]): Promise<FoundRecords[]> => {
    const paths = places.map(({ path }) => [path].flat().join("."));
    // The lists of a lone OCDS release belong together.
    if (paths.includes("awards") && paths.some((path) => /^(?:parties|contracts|tender\.)/.test(path)))
      return inPlaces([{ path: "." }]);
    if (places.length > MOST_LISTS) {
      const path = loneRecordPath(outline.document, true);
      if (path === undefined) throw new AmbiguousPath(request.file.name, paths);
      return inPlaces([{ path }]);
    }
    const found: FoundRecords[] = [];
    for (const place of places) found.push(await surveyPlace(request, read, place, outline));
    return found;
  };
  const places = placesIn(outline, read);
  if (places.length > 0) return inPlaces(places);
  let whole: FoundRecords;
  try {
    whole = await surveyPlace(request, read, {}, outline);
  } catch (error) {
    // A quoted choice, such as "*" or ".", is between two readings of one object.
    if (error instanceof AmbiguousPath && read.path === undefined && !error.paths[0]?.startsWith('"'))
      return inPlaces(error.paths.map((path) => ({ path })));
    throw error;
  }
  const paths = read.path === undefined ? [...wrappedLists(whole.survey), ...ocdsReleases(whole.survey, outline)] : [];
  return paths.length > 0 ? inPlaces(paths.map((path) => ({ path }))) : [whole];
}

/** An OCDS record that has no compiled release, or a line that is a whole package, is read release by release. */
function ocdsReleases({ columns, fields }: Survey, { format }: Outline): string[] {
  if (fields.has("compiledRelease") || !columns.some(({ name }) => name === "releases.ocid")) return [];
  return format === "json" ? (fields.has("ocid") ? ["records.releases"] : []) : ["releases"];
}

/** Where the outline shows records that the reader would not find by itself. */
function placesIn({ format, document }: Outline, { path }: ReadOptions): ReadOptions[] {
  const lone = path === undefined ? loneRecordPath(document) : undefined;
  if (lone !== undefined) return [{ path: lone }];
  const tables = format === "json" ? tablesIn(document, path) : [];
  return tables.length > 0 || path !== undefined || format === "xml" ? tables : groupsIn(document);
}

async function surveyPlace(
  request: SurveyRequest,
  given: ReadOptions,
  place: ReadOptions,
  { format = "json" }: Outline,
): Promise<FoundRecords> {
  const read = { ...given, ...place, header: given.header ?? place.header };
  const isOpen = given.header === undefined && (place.header || MAY_LACK_HEADER.test(format));
  const first = isOpen ? await judgeFirstRow(request.file, read) : {};
  const found = await surveyCleanly(request, { ...read, ...first.read });
  // The reader's own doubt says the same.
  const others = found.notices.filter((notice) => !first.notice || !notice.includes("--no-header"));
  return { ...found, notices: first.notice ? [first.notice, ...others] : others };
}

/** Surveys again whenever a setting that it adds changes what the columns hold. */
async function surveyCleanly(request: SurveyRequest, read: ReadOptions): Promise<FoundRecords> {
  const notices = new Map<string, string>();
  const survey = await surveySource(request, read, ({ code, value }) => {
    if (NOTICES[code]) notices.set(code, `${NOTICES[code]}${value ? ` (${value})` : ""}.`);
  });
  // Otherwise a mapping would read all the columns that share a header as one.
  if (survey.repeats.size > 0 && !read.rename)
    return surveyCleanly(request, { ...read, rename: Object.fromEntries(survey.repeats) });
  const rivals = rivalsOfMissing(survey)?.map(({ name }) => name);
  if (rivals?.length === 0) return surveyCleanly(request, { ...read, null_values: [R_MISSING] });
  if (rivals) {
    const doubt = `NA stands for missing numbers or dates, but is kept, because it may be a value in ${quoteList(rivals)}.`;
    notices.set(R_MISSING, `${doubt} If it is not, add it to read.null_values.`);
  }
  if (survey.totalRow) {
    const sum = `The last row sums the others, but is read as a record (${preview(survey.totalRow)}).`;
    notices.set("sum", `${sum} Leave it out with a filter, as docs/filters.md shows.`);
  }
  if (!survey.columns.some(({ filled }) => filled > 0)) {
    throw new CrawlError("EMPTY_SOURCE", `${request.file.name} has no records with values to learn from.`, {
      hint: "If they are elsewhere in the file, give --sheet, --path or --no-header.",
    });
  }
  const nullValues = [...(read.null_values ?? []), ...survey.nullValues];
  return {
    survey,
    read: { ...read, null_values: nullValues.length > 0 ? nullValues : undefined },
    notices: [...notices.values()],
  };
}

/** The children of an XML root may be a few unlike sections, such as a header and a body that holds the records. */
function wrappedLists({ count, columns, elementLists }: Survey): string[] {
  const areSections = count <= MOST_SECTIONS && (count === 1 || columns.every(({ filled }) => filled < count));
  return areSections ? [...elementLists].map((name) => `//${name}`) : [];
}
