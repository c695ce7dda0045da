/** Runs child jobs. Those of one run share a session, so that threads start and handlers load once, not for each. */
import type { Admission } from "./admission.ts";
import type { PartJob } from "./jobs.ts";
import { PartSession } from "./part-session.ts";

const IDLE_MS = 5_000;

export class PartRunner implements AsyncDisposable {
  private readonly admission: Admission;
  private readonly idle = new Map<PartSession, NodeJS.Timeout>();

  constructor(admission: Admission) {
    this.admission = admission;
  }

  async run(job: PartJob): Promise<void> {
    const session = (await this.takeIdle(job.run)) ?? (await PartSession.open(job, await this.admission.admit(job)));
    try {
      await session.work(job);
    } catch (error) {
      // Its threads may hold a part of the failed job's output.
      await session.close();
      throw error;
    }
    this.idle.set(
      session,
      setTimeout(() => this.close(session), IDLE_MS),
    );
  }

  async [Symbol.asyncDispose](): Promise<void> {
    await Promise.all([...this.idle.keys()].map((session) => this.close(session)));
  }

  /** Without one for this run, another makes room, so that there are never more than there are jobs at once. */
  private async takeIdle(run: string): Promise<PartSession | undefined> {
    const sessions = [...this.idle.keys()];
    const found = sessions.find((session) => session.run === run);
    if (found) this.wake(found);
    else if (sessions[0]) await this.close(sessions[0]);
    return found;
  }

  private wake(session: PartSession): void {
    clearTimeout(this.idle.get(session));
    this.idle.delete(session);
  }

  private close(session: PartSession): Promise<void> {
    this.wake(session);
    return session.close();
  }
}
