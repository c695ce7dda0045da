import { lazy } from "./lazy.ts";
import { unpackTable } from "./name-table.ts";

const genders = lazy(() =>
  unpackTable(`male|male|m|man|masculin|männlich|мужской|男
female|female|f|woman|féminin|weiblich|женский|女
other|other|o|d|divers`),
);

export function cleanGender(text: string): string | null {
  return genders().get(text.toLowerCase()) ?? null;
}
