const LETTERS: Record<string, string> = {
  ß: "ss",
  æ: "ae",
  œ: "oe",
  ø: "o",
  ð: "d",
  đ: "d",
  þ: "th",
  ħ: "h",
  ı: "i",
  ĸ: "q",
  ł: "l",
  ŋ: "ng",
  ŧ: "t",
  ə: "a",
  ƒ: "f",
};

/** Spells Latin text in ASCII; any other letter becomes `?`. */
export function toAscii(text: string): string {
  return text
    .normalize("NFKD")
    .replace(/\p{Mn}/gu, "")
    .replace(/\P{ASCII}/gu, (letter) => LETTERS[letter] ?? "?");
}
