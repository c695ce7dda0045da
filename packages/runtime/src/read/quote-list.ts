const SHOWN = 12;

/** Names for an error message, cut short when there are many. */
export function quoteList(names: readonly string[]): string {
  const shown = names.slice(0, SHOWN).map((name) => JSON.stringify(name.slice(0, 80)));
  return (shown.join(", ") || "nothing") + (names.length > SHOWN ? ` and ${names.length - SHOWN} more` : "");
}
