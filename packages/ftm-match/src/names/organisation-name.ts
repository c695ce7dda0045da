/** Reads the name of an organisation or a vessel: abbreviations and numbers in one spelling, and legal forms marked. */
import { isUnvowelled, nameWords, type Transliterate } from "./latin.ts";
import { legalFormAt } from "./legal-forms.ts";
import { bitsWhere, countBits, MAX_WORDS, type Name } from "./name.ts";
import { wordOf, wordSet } from "./word.ts";

const FILLERS =
  wordSet(`the of and for in on at to al el ul de del della des du la le les los las der die das den van von
  voor und et en fur di da do dos no nr mv mt fv`);

/** After a legal form, these go on with the name: Alder Limited of Canada. */
const LINKS = wordSet("of and for de del du di do und et");
/** Legal forms that the middle of a name may hold for another reason. */
const ALSO_WORDS = wordSet("as se ab too pat ao sia spa sal sas ou oy lc sl corporation");

/** The first word of each group stands for the others. */
const SPELLINGS = `international intl int internat internationale internacional internationaal internazionale,national natl nat
  nationale nacional,association assn assoc,brothers bros,manufacturing mfg,management mgmt mgt,services service svcs svc,
  technology technologies tech technol technologie,industries industry ind inds industrie,holding holdings hldg hldgs,
  group grp groupe grupo gruppe groep gruppa gruppo,department dept,university univ universiteit universitat universite universidad,
  institute inst institut instituut instituto,laboratories laboratory lab labs,engineering eng engg,investment investments inv,
  enterprises enterprise ent,systems system sys,products product prod,development dev,center centre ctr,st saint,europe europa,
  organization organisation org,maatschappij mij,bank banco banque banca,trading trdg,hongkong hk,koninklijke kon,
  1 one first i,2 two second ii,3 three third iii,4 four fourth iv,5 five fifth,6 six sixth vi,7 seven seventh vii,
  8 eight eighth viii,9 nine ninth ix,10 ten tenth,11 eleven,12 twelve xii,13 xiii,14 xiv,15 xv,20 twenty xx`;
const STANDARD = new Map(
  SPELLINGS.split(",").flatMap((group) => {
    const [standard, ...others] = group.trim().split(/\s+/);
    return others.map((other) => [other, standard as string]);
  }),
);

export function organisationName(text: string, transliterate?: Transliterate): Name {
  const wordsOf = (part: string): string[] => organisationWords(part, transliterate);
  const words = wordsOf(text).slice(0, MAX_WORDS);
  const marks: string[] = [];
  let forms = 0;
  let endingStart = words.length;
  for (let at = 0; at < words.length; at++) {
    const form = legalFormAt(words, at);
    if (!form) continue;
    if (form.kind) marks.push(form.kind);
    forms |= ((1 << form.words.length) - 1) << at;
    const next = at + form.words.length;
    const isAfterName = countBits(forms) < next && form.kind !== "" && !ALSO_WORDS.has(form.words.join(" "));
    endingStart = isAfterName && !LINKS.has(words[next] ?? "") ? next : words.length;
    if (at === 0 && form.kind !== "" && text.includes(","))
      endingStart = Math.max(next + 1, wordsOf(text.slice(0, text.indexOf(","))).length);
    at = next - 1;
  }
  const fillers = bitsWhere(words, (word) => FILLERS.has(word));
  const minor = [forms | fillers, forms].find((bits) => countBits(bits) < words.length) ?? 0;
  const ending = bitsWhere(words, (_, at) => at >= endingStart) & ~minor;
  return {
    text,
    words: words.map((word) => wordOf(standard(word))),
    minor,
    marks,
    ending,
    isUnvowelled: isUnvowelled(text),
  };
}

export function organisationWords(text: string, transliterate?: Transliterate): string[] {
  return joinLetters(nameWords(/[.\d]/.test(text) ? spaced(text) : text, transliterate));
}

export function standard(word: string): string {
  return STANDARD.get(word) ?? (word.charCodeAt(0) <= 57 ? word.replace(/^0*(\d+)(?:st|nd|rd|th)?$/, "$1") : word);
}

/** S.A. is one word, and Phoenix2 is two. */
function spaced(text: string): string {
  return text.replace(/(?<=(?:^|[\s.,(])\p{L})\.(?=\p{L}(?!\p{L}))/gu, "").replace(/(?<=\p{L}{3})(?=\d+\b)/gu, " ");
}

/** B. V. and B V are BV. */
function joinLetters(words: readonly string[]): string[] {
  const joined: string[] = [];
  let isInRun = false;
  for (const word of words) {
    const isLetter = word.length === 1 && word >= "a" && word <= "z";
    if (isLetter && isInRun) joined[joined.length - 1] += word;
    else joined.push(word);
    isInRun = isLetter;
  }
  return joined;
}
