/** A dataset's job is a local crawl that holds the dataset's lock throughout, and lets child jobs transform. */
import { setTimeout as sleep } from "node:timers/promises";
import type { Job } from "bullmq";
import { errorCode } from "../errors.ts";
import { crawl } from "../pipeline/crawl.ts";
import type { WorkspaceOptions } from "../pipeline/workspace.ts";
import { holdCachedFiles } from "../storage/s3/cache.ts";
import type { Admitted } from "./admission.ts";
import { Children, type PartsQueue } from "./children.ts";
import { type DatasetJob, RESULT } from "./jobs.ts";
import { transformInChildren } from "./shared-transform.ts";

const LOCK_RETRY_MS = 1_000;

export async function runDatasetJob(job: Job<DatasetJob>, admitted: Admitted, parts: PartsQueue): Promise<void> {
  const { definition, folder } = admitted;
  await using _ = holdCachedFiles();
  await using children = new Children(job, folder, parts);
  const options: WorkspaceOptions = {
    ...admitted.options,
    transform: (...args) => transformInChildren(children, ...args),
  };
  while (!(await folder.exists(RESULT))) {
    try {
      await folder.write(RESULT, JSON.stringify(await crawl(definition.configPath, options)));
      return;
    } catch (error) {
      // The job's earlier worker has left its lock behind, or is still at work and will leave the result.
      if (errorCode(error) !== "LOCKED" || job.attemptsStarted < 2) throw error;
      await sleep(LOCK_RETRY_MS);
    }
  }
}
