import type { Storage } from "../storage/storage.ts";

const MARKER = "store/running";
/** Downloads older than this are checked again even after an interruption. */
const RESUME_WITHIN_MS = 60 * 60 * 1000;

export interface RunMarker extends AsyncDisposable {
  /** When the interrupted run started, if the last one was interrupted a short while ago. */
  resumeSince: number | undefined;
}

/** A note that a run is under way. It outlives only a run that was killed. Assumes the storage's lock. */
export async function markRunning(storage: Storage): Promise<RunMarker> {
  const started = Number(await storage.read(MARKER));
  const age = Date.now() - started;
  const resumeSince = age >= 0 && age < RESUME_WITHIN_MS ? started : undefined;
  if (resumeSince === undefined) await storage.write(MARKER, `${Date.now()}`);
  return { resumeSince, [Symbol.asyncDispose]: () => storage.remove(MARKER) };
}
