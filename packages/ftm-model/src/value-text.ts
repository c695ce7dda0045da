import { sanitizeText } from "./text.ts";

/** Every digit, and never an exponent. */
function numberText(value: number): string {
  const text = String(value);
  return text.includes("e")
    ? value.toLocaleString("en-US", { useGrouping: false, maximumSignificantDigits: 21 })
    : text;
}

/** A single value as property text. Null when it is empty, undefined when it has no form as text. */
export function valueText(value: unknown): string | null | undefined {
  if (typeof value === "string") return sanitizeText(value);
  if (value === null || value === undefined) return null;
  if (typeof value === "number") return Number.isFinite(value) ? numberText(value) : undefined;
  if (typeof value === "boolean" || typeof value === "bigint") return String(value);
  if (value instanceof Date) return Number.isNaN(value.getTime()) ? undefined : value.toISOString().slice(0, -5);
  return value instanceof URL ? value.href : undefined;
}
