/** Surveys the files that were given, and names a source for each list of records in them. */

import { basename } from "node:path";
import { slugify } from "@ftm-crawl/model";
import type { Source } from "../../../config/source.ts";
import { amend, CrawlError, toCrawlError } from "../../../errors.ts";
import type { PaginateOptions } from "../../../fetch/types.ts";
import type { ReadOptions, SourceFile } from "../../../read/types.ts";
import type { LiveAccess } from "../../../sources/access.ts";
import type { Surveyed } from "../columns/study.ts";
import { type Choices, columnsThatMatter } from "../propose.ts";
import { type FoundRecords, findRecords } from "./find-records.ts";
import { pagingOf } from "./paging.ts";
import type { Survey } from "./survey.ts";

export interface Given {
  source: Source;
  /** As the config spells it. */
  uri: string;
}

export interface Found extends Given, FoundRecords, Surveyed {
  file: SourceFile;
  paginate: PaginateOptions | undefined;
}

const FLAG_SETTINGS = /\bread\.(encoding|format|delimiter|sheet|member|path|selector)\b/g;
const LISTED_COLUMNS = 20;

/** A lone source has the dataset's name. */
export async function readSources(
  dataset: string,
  given: Given[],
  access: LiveAccess,
  choices: Choices,
): Promise<Found[]> {
  const found: Found[] = [];
  for (const { source, uri } of given) {
    const file = await access.file(source);
    const stem = basename(source.uri.replace(/[?#].*/, "")).replace(/(?:\.\w{2,7}){1,2}$/, "");
    const narrow = (survey: Survey) => columnsThatMatter({ name: dataset, title: stem, survey }, choices);
    const lists = await findRecords({ name: stem, file, narrow }, source.read).catch((error) => {
      // There is no config yet, so a reader's advice names this command's flags.
      throw amend(error, { hint: toCrawlError(error).hint?.replace(FLAG_SETTINGS, "--$1") });
    });
    const paging = await pagingOf(source.uri, file, lists[0]?.read);
    if (paging) lists[0]?.notices.push(paging.notice);
    for (const list of lists) {
      const title = lists.length > 1 ? (listName(list.read.path) ?? stem) : stem;
      const own = given.length + lists.length > 2 ? (slugify(title) ?? dataset) : dataset;
      const name = found.some((other) => other.name === own) ? `${own}-${found.length + 1}` : own;
      for (const column of list.survey.columns) column.source = name;
      found.push({ ...list, name, title, source, file, uri, paginate: paging?.paginate });
    }
  }
  return found;
}

function listName(path: ReadOptions["path"] = []): string | undefined {
  return (typeof path === "string" ? path.split(/[./]/) : path).findLast((step) => step !== "*");
}

export function noNameError(found: Found[]): CrawlError {
  const columns = found.flatMap(({ survey }) => survey.columns.map(({ name }) => JSON.stringify(name)));
  const listed = `${columns.slice(0, LISTED_COLUMNS).join(", ")}${columns.length > LISTED_COLUMNS ? " and more" : ""}`;
  const files = [...new Set(found.map(({ file }) => file.name))].join(" or ");
  const advice =
    "Choose one with --name-column, or say what a record is with --schema. For edges, give the nodes as another --from.";
  return new CrawlError(
    "NO_NAME_COLUMN",
    `no column of ${files} seems to hold names of people, organisations or vessels, so nothing was written. The columns are ${listed}.`,
    {
      hint: [...found.flatMap(({ notices }) => notices), advice].join(" "),
    },
  );
}
