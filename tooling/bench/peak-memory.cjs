// Preloaded into each measured process: notes its peak memory, in kilobytes, as it exits.
const { appendFileSync, existsSync, readFileSync } = require("node:fs");

process.on("exit", () => {
  // On Linux, maxRSS starts from that of the parent process.
  const status = existsSync("/proc/self/status") ? readFileSync("/proc/self/status", "latin1") : "";
  const peak = /VmHWM:\s*(\d+)/.exec(status)?.[1] ?? process.resourceUsage().maxRSS;
  appendFileSync(process.env.BENCH_PEAK_FILE, `${peak}\n`);
});
