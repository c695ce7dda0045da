/**
 * `text.charCodeAt(index)`, for loops over users' text. V8 has many kinds of string, and once a loop has met them all
 * it looks the method up again for every character, which takes three times as long.
 */
export function codeAt(text: string, index: number): number {
  return String.prototype.charCodeAt.call(text, index);
}
