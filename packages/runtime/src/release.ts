/** Filled in by the build. */
declare const BUILD: { version: string; digest: string };

export function version(): string {
  return BUILD.version;
}

/** Changes with any change to the runtime's code, so that no result of other code is reused. */
export function buildDigest(): string {
  return BUILD.digest;
}
