/** Tabulates the end of the transliteration chain, which treats each character alone. */
import { runStep } from "../../packages/ftm-model/src/transliterate/text-buffer.ts";
import { findTransform } from "../../packages/ftm-model/src/transliterate/transforms.ts";

/** Above this, the rules know only characters that NFKD has already replaced. */
const LAST_CODE_POINT = 0xffff;
const CANDIDATE = /(?![\p{Mn}\p{S}\p{Co}\p{Cs}\p{Cn}])[\p{Script=Latin}\p{Script=Common}\p{Script=Greek}〇]/u;

function spell(character: string): string {
  const plain = runStep(findTransform("Accents-Any"), character).replace(/[\p{S}\p{Mn}]/gu, "");
  return runStep(findTransform("Latin-ASCII"), plain).replace(/\P{ASCII}/gu, "?");
}

export default function generate(): Record<string, string> {
  const spellings: Record<string, string> = {};
  for (let codePoint = 0x80; codePoint <= LAST_CODE_POINT; codePoint++) {
    const character = String.fromCodePoint(codePoint);
    if (!CANDIDATE.test(character) || character.normalize("NFKD") !== character) continue;
    const spelling = spell(character);
    if (spelling !== "?") spellings[character] = spelling;
  }
  const table = JSON.stringify(spellings);
  return { "ascii-spellings.ts": `export const ASCII_SPELLINGS: Record<string, string> = ${table};\n` };
}
