/** Written so that PostgreSQL reads it too. */
export const LIKE_THOUSANDS: RegExp = /^-?[1-9][0-9]{0,2}[.][0-9]{3}$/;

/**
 * The text for a cell that its source stores as a number. Where a comma marks decimals, `1.234` would be read as 1234;
 * with one more zero it has only one reading.
 */
export function unmistakable(number: string, decimal: string | undefined): string {
  return decimal === "," && LIKE_THOUSANDS.test(number) ? `${number}0` : number;
}
