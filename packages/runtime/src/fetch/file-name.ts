import { unescape as percentDecode } from "node:querystring";
import type { Secrets } from "../secrets.ts";
import { splitQuery } from "./request.ts";

/** The name of a download without secrets. One that is masked whole keeps its extension, which hints at the format. */
export function maskedName(url: string, contentDisposition: string | undefined, secrets: Secrets): string {
  const name = secrets.mask(fileName(secrets.mask(url), contentDisposition));
  const extension = /\.[a-z]{2,5}$/.exec(fileName(url, contentDisposition))?.[0] ?? "";
  return name.endsWith(extension) ? name : name + extension;
}

/** The name of a download, without any folders. It hints at the format and is never used as a path. */
export function fileName(url: string, contentDisposition = ""): string {
  const encoded = /filename\*\s*=\s*utf-8'[^']*'([^;\s]+)/i.exec(contentDisposition)?.[1];
  const plain = /filename\s*=\s*(?:"([^"]+)"|([^;\s"]+))/i.exec(contentDisposition);
  const name = encoded ? percentDecode(encoded) : (plain?.[1] ?? plain?.[2] ?? percentDecode(splitQuery(url).address));
  return name.split(/[/\\]/).findLast(Boolean) ?? "download";
}
