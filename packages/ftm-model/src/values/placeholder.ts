const NO_VALUE =
  /^(?:n[./ ]?[ad]|n\.? ?\/ ?a|k\. ?a|s\/[dn]|nil|nan|nat|null|none|no|undefined|unk|unknown|unspecified|missing|empty|blank|tb[acd]|x{2,}|no (?:data|info|information|value)|not (?:applicable|available|known|provided|specified|stated|given|disclosed)|unbekannt|keine angabe|inconnue?|desconocid[oa]|onbekend|нет|нет данных|неизвестно|н\/д)$/i;
const BLANK = /^[\p{P}\s−0]*$/u;
const WRAPPING = /^[#([<\\]|[.)\]>]$/g;

/** Whether a text only says that there is no value. Ask once a type has rejected it: `NA` is also Namibia. */
export function isPlaceholder(text: string): boolean {
  return BLANK.test(text) || NO_VALUE.test(text.trim().replace(WRAPPING, ""));
}
