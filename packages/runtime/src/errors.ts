export interface CrawlErrorOptions {
  /** What to do about it, as a full sentence. */
  hint?: string;
  /** Wrong usage or config: the command exits with 2 instead of 1. */
  usage?: boolean;
  /** The row or record number, when the error knows it and its catcher does not. */
  row?: number;
  /** Frames of the user's own code, shown below the message. */
  trace?: string;
  cause?: unknown;
}

/** A failure that a user can act on. `code` is stable; the message says what arrived and what was expected. */
export class CrawlError extends Error {
  override readonly name = "CrawlError";
  readonly code: string;
  hint: string | undefined;
  readonly usage: boolean;
  readonly row: number | undefined;
  readonly trace: string | undefined;

  constructor(code: string, message: string, options: CrawlErrorOptions = {}) {
    super(message, { cause: options.cause });
    this.code = code;
    this.hint = options.hint;
    this.usage = options.usage ?? false;
    this.row = options.row;
    this.trace = options.trace;
  }
}

/** The `code` of a Node system error or a library error. */
export function errorCode(error: unknown): string | undefined {
  const code = (error as { code?: unknown } | null | undefined)?.code;
  return typeof code === "string" ? code : undefined;
}

export function errorMessage(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}
