export interface CodeBlock {
  language: string;
  code: string;
}

/** The fenced blocks of a Markdown text that name a language. */
export function codeBlocks(markdown: string): CodeBlock[] {
  return [...markdown.matchAll(/^```(\w+)\r?\n(.*?)^```/gms)].map(([, language = "", code = ""]) => ({
    language,
    code,
  }));
}
