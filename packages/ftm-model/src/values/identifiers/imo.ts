import { weightedSum } from "./checksums.ts";

const CANDIDATES = /(IMO\s?)?(?<!\d)(\d{5,7})(?!\d)/gi;

/** Finds the number of a ship or a shipping company. Old numbers are often written without their leading zeros. */
export function cleanImo(text: string): string | null {
  const number = [...text.matchAll(CANDIDATES)]
    .map(([, label, digits = ""]) => ({ digits, rank: digits.length * 2 + (label ? 1 : 0) }))
    .sort((a, b) => b.rank - a.rank)
    .map(({ digits }) => digits.padStart(7, "0"))
    .find(isImoNumber);
  return number === undefined ? null : `IMO${number}`;
}

function isImoNumber(digits: string): boolean {
  const ship = weightedSum(digits, [7, 6, 5, 4, 3, 2]) % 10;
  const company = (11 - (weightedSum(digits, [8, 6, 4, 2, 9, 7]) % 11)) % 10;
  return digits !== "0000000" && [ship, company].includes(Number(digits[6]));
}
