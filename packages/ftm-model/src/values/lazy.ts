import { createRequire } from "node:module";

/** Builds a table on first use. */
export function lazy<Value extends object>(build: () => Value): () => Value {
  let value: Value | undefined;
  return () => {
    value ??= build();
    return value;
  };
}

/** Cleaners are synchronous, so a package that few crawls need is required when first used. */
export function lazyLibrary<Library extends object>(specifier: string): () => Library {
  return lazy(() => createRequire(import.meta.url)(specifier));
}
