/** Letters count as 10 to 35. */
export function lettersToDigits(text: string): string {
  return text.replace(/[A-Z]/g, (letter) => String(Number.parseInt(letter, 36)));
}

export function remainder(digits: string, divisor: number): number {
  let rest = 0;
  for (const digit of digits) rest = (rest * 10 + Number(digit)) % divisor;
  return rest;
}

/** ISO 7064, mod 97-10. */
export function passesMod97(text: string): boolean {
  return remainder(lettersToDigits(text), 97) === 1;
}

/** Doubles every second place from the right. Each character is one place, even a letter. */
export function luhnSum(text: string): number {
  let sum = 0;
  for (let place = 0; place < text.length; place++) {
    const value = Number.parseInt(text.charAt(text.length - 1 - place), 36) * (place % 2 === 0 ? 1 : 2);
    sum += Math.floor(value / 10) + (value % 10);
  }
  return sum;
}

export function passesLuhn(digits: string): boolean {
  return luhnSum(digits) % 10 === 0;
}

export function weightedSum(digits: string, weights: readonly number[]): number {
  return weights.reduce((sum, weight, place) => sum + weight * Number(digits[place]), 0);
}
