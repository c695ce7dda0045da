import { join } from "node:path";
import { type Bench, median, report, times } from "../measure.ts";
import { benchQueue } from "../queue.ts";
import { REGISTER_ROWS, registerFolder } from "../register.ts";

export async function queue(bench: Bench): Promise<void> {
  const folder = registerFolder(bench, REGISTER_ROWS);
  const [register, config] = [join(folder, "register.csv"), join(folder, "mapped/config.yml")];
  const seconds = await benchQueue(register, config, join(bench.folder, "queue"), bench.repeats);
  if (!seconds) {
    console.log("  Skipped: redis-server and weed must be on the PATH.");
    return;
  }
  const [one, two] = [median(seconds.one), median(seconds.two)];
  report("register in 8 files, one worker", { seconds: one, megabytes: 0 });
  report("two workers", { seconds: two, megabytes: 0 }, `${times(one / two)} the speed of one`);
}
