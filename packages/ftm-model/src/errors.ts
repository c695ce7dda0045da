/** Misuse of the model, or a value that cannot be read without a guess. `code` is stable. */
export class ModelError extends Error {
  override readonly name: string = "ModelError";
  readonly code: string;
  /** What to do about it, as a full sentence. */
  readonly hint: string | undefined;

  constructor(code: string, message: string, hint?: string) {
    super(message);
    this.code = code;
    this.hint = hint;
  }
}
