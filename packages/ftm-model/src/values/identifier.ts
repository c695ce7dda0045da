import { toAscii } from "../transliterate/index.ts";
import type { CleanOptions } from "./cleaner.ts";
import { cleanBic, cleanFigi, cleanIban, cleanIsin, cleanLei } from "./identifiers/finance.ts";
import { cleanImo } from "./identifiers/imo.ts";
import {
  cleanCnpj,
  cleanCpf,
  cleanInn,
  cleanNpi,
  cleanOgrn,
  cleanSsn,
  cleanUei,
  cleanUscc,
} from "./identifiers/national.ts";

const FORMATS = new Map<string, (text: string) => string | null>([
  ["bic", cleanBic],
  ["cnpj", cleanCnpj],
  ["cpf", cleanCpf],
  ["figi", cleanFigi],
  ["iban", cleanIban],
  ["imo", cleanImo],
  ["inn", cleanInn],
  ["isin", cleanIsin],
  ["lei", cleanLei],
  ["npi", cleanNpi],
  ["ogrn", cleanOgrn],
  ["qid", cleanWikidataId],
  ["ssn", cleanSsn],
  ["strict", cleanStrict],
  ["swift", cleanBic],
  ["uei", cleanUei],
  ["uscc", cleanUscc],
  ["wikidata", cleanWikidataId],
]);

export const IDENTIFIER_FORMATS: readonly string[] = [...FORMATS.keys()];

export function cleanIdentifier(text: string, { format }: CleanOptions): string | null {
  const cleanFormat = format === undefined ? undefined : FORMATS.get(format);
  return cleanFormat ? cleanFormat(text) : text;
}

function cleanWikidataId(text: string): string | null {
  const id = text.slice(text.lastIndexOf("/") + 1).toUpperCase();
  return /^Q\d+$/.test(id) ? id : null;
}

function cleanStrict(text: string): string | null {
  const id = toAscii(text).replace(/[^a-z\d]/gi, "");
  return text.length > 1 && id !== "" ? id.toUpperCase() : null;
}
