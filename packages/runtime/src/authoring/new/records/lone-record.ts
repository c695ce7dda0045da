/** Tells a document that is one party, with lists inside it, from a wrapper that has a title. */

import { nameKind } from "@ftm-crawl/match/name-kinds";
import { looseName } from "../../../records/column-names.ts";
import { unwrapElement } from "../../../records/element.ts";
import { type Fields, isFields } from "../../../records/fields.ts";
import { readHeader } from "../columns/headers.ts";
import { OUTLINE_ITEMS } from "./outline.ts";

const NAME_FIELD = /^(?:name|(?:full|legal|last)Name)$/;
/** Fields that a party has, and a dataset has not. */
const PARTY_FIELD =
  /^(?:(?:birth|death|incorporation|dissolution)Date|(?:registration|tax|imo|passport)Number|(?:lei|vat|inn|ogrn)Code|legalForm|nationality|gender|firstName|ticker)$/;
const PARTY_SUBJECT = /^(?:person|company|organization|entity|vessel)$/;
const ROLE_SUBJECT = /^(?:officer|owner)$/;
/** What wrappers call their records. */
const WRAPPED = /^(?:data|items?|results?|records?|rows?|entry|entries|features|nodes?|list|values|hits|entities)$/;
const TITLE = /\b(?:list|register|registry|export|dataset|directory|index|report)\b|_/i;
/** With a longer list, a document is about the list, and a company's name only says who published it. */
const MOST_DETAILS = 100;

export function isNameField(key: string): boolean {
  const meaning = readHeader(key);
  return !!meaning && NAME_FIELD.test(meaning.field) && (!meaning.group || PARTY_SUBJECT.test(meaning.subject ?? ""));
}

/**
 * The path of the one record that a document is or wraps, if it has a name and shows that it is a party.
 * With `isNameEnough`, it need not show that.
 */
export function loneRecordPath(document: unknown, isNameEnough = false, steps: string[] = []): string | undefined {
  if (!isFields(document)) return undefined;
  const entries = entriesOf(document);
  const parts = entries.filter(([, value]) => typeof value === "object" && holdsFields(value));
  if (isParty(entries, parts, isNameEnough)) return steps.join(".") || ".";
  // Beside the record, a wrapper has only such things as a version or a status.
  const inner = parts.filter(([key]) => !/^_?(?:meta|links|head|paging|pagination)/i.test(key));
  const [key = "", value] = inner[0] ?? [];
  // A key with a digit is an id, and a later edition may have more of them.
  return inner.length === 1 && !/[.[\]/\d]/.test(key)
    ? loneRecordPath(value, isNameEnough, [...steps, key])
    : undefined;
}

function isParty(entries: [string, unknown][], parts: [string, unknown][], isNameEnough: boolean): boolean {
  const texts = entries.filter(([, value]) => value !== null && value !== "" && typeof value !== "object");
  const [key, name] = texts.find(([key]) => isNameField(key)) ?? [];
  if (key === undefined) return false;
  const longest = Math.max(0, ...parts.map(([, value]) => longestIn(value)));
  // A list that goes on past the outline may be more than one record can hold.
  if (longest >= OUTLINE_ITEMS || parts.some(([key]) => WRAPPED.test(looseName(key)))) return false;
  if (texts.some(([key]) => PARTY_FIELD.test(ownField(key)))) return true;
  if (TITLE.test(`${name}`)) return false;
  if (isNameEnough || parts.some(([key]) => ROLE_SUBJECT.test(readHeader(key)?.subject ?? ""))) return true;
  return longest <= MOST_DETAILS && /^(?:company|person)$/.test(nameKind(`${name}`));
}

function ownField(key: string): string {
  const meaning = readHeader(key);
  return meaning && !meaning.isLoose ? meaning.field : "";
}

/** An XML element's attributes count as its fields. */
function entriesOf({ _attrib, _text, _tail, _content, ...fields }: Fields): [string, unknown][] {
  return Object.entries({ ...(isFields(_attrib) ? _attrib : {}), ...fields }).map(([key, value]) => [
    key.replace(/^\{.*\}/, ""),
    unwrapElement(value),
  ]);
}

function holdsFields(value: unknown): boolean {
  return [value].flat().some((item) => Array.isArray(item) || (isFields(item) && Object.keys(item).length > 0));
}

function longestIn(value: unknown): number {
  const items = typeof value === "object" && value !== null ? Object.values(value) : [];
  return Math.max(items.length, ...(isFields(value) ? items.map(longestIn) : []));
}
