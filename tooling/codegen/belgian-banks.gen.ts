/** The bank codes that the National Bank of Belgium has given out, from the iban-to-bic package. */
import { createRequire } from "node:module";

export default function generate(): Record<string, string> {
  const banks: Record<string, string> = createRequire(import.meta.url)("iban-to-bic/datasets/be.json");
  const codes = Object.keys(banks).sort().join(" ");
  return { "belgian-banks.ts": `export const BELGIAN_BANK_CODES: string = ${JSON.stringify(codes)};\n` };
}
