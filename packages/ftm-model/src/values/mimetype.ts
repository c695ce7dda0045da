import { lazy } from "./lazy.ts";
import { unpackTable } from "./name-table.ts";

const MIME_TYPE = /^([\w!#$&^.+-]+)\s*\/\s*([\w!#$&^.+-]+)\s*(?:;|$)/;

const aliases = lazy(() =>
  unpackTable(`application/pdf|application/x-pdf
application/xml|text/xml
application/zip|application/x-zip|application/x-zip-compressed
application/vnd.ms-word|application/msword
application/vnd.ms-excel|application/msexcel|application/x-msexcel|application/x-excel
image/jpeg|image/jpg
text/csv|application/csv
text/plain|plain/text`),
);

export function cleanMimeType(text: string): string | null {
  const match = MIME_TYPE.exec(text.toLowerCase());
  if (!match) return null;
  const type = `${match[1]}/${match[2]}`;
  return type === "application/octet-stream" ? null : (aliases().get(type) ?? type);
}
