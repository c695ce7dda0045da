/** Whether a file records money that its subject receives, or money that it pays out. */

import type { Column } from "../columns/column.ts";
import { fieldsIn } from "../columns/headers.ts";
import type { Study } from "../columns/study.ts";

export interface Flow {
  way?: "in" | "out" | undefined;
  /** The file's name or a plain "Amount" says that money was paid. A list of people may well have a column of expenses. */
  isSaid: boolean;
}

const INCOME =
  /(?<![a-z])don(?:s?\b|at|or|ac|az)|contrib|spende|doa[cç]|aporte|receipt|receita|gift|darowizn|ziedoj|lahjoit|annet|adom[aá]ny|внес|пожертв/i;
const OUTLAY =
  /grant|fund(?:ed|ing)|loan|raised|settlement|check.?book|subsid|subven|sovven|f(?:ö|oe?)rder|zuwend|dota[ct]|ayuda|expen[ds]|spend(?!e)|disburs|payment|despesa|gasto|d[ée]pense|субсид/i;
const SUM = /amount|amt|betrag|montant|importe|monto|importo|bedrag|kwota|částka|bel[oø]p|сумм?а|金[额額]/i;

export function flowOf(study: Study, amount: Column | undefined): Flow {
  const dated = study.known.filter(({ field }) => field === "date").map(({ column }) => column.name);
  const wayIn = (text: string): Flow["way"] => (INCOME.test(text) ? "in" : OUTLAY.test(text) ? "out" : undefined);
  const isCampaign = hasJob(study) && dated.length > 0 && study.mentions("campaign");
  const isDated = (text: string): boolean => dated.some((header) => wayIn(header) === wayIn(text));
  return {
    way: [amount?.name ?? "", study.title, ...dated].map(wayIn).find(Boolean) ?? (isCampaign ? "in" : undefined),
    isSaid:
      !!wayIn(study.title) || (!!amount && (SUM.test(amount.name) || (!!wayIn(amount.name) && isDated(amount.name)))),
  };
}

/** A campaign must report where its donors work. */
export function hasJob(study: Study): boolean {
  return study.mentions("employer") || study.survey.columns.some(({ name }) => fieldsIn(name).includes("profession"));
}
