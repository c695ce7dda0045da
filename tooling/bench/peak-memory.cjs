// Preloaded into each measured process: notes its peak memory, in kilobytes, as it exits.
process.on("exit", () => {
  require("node:fs").appendFileSync(process.env.BENCH_PEAK_FILE, `${process.resourceUsage().maxRSS}\n`);
});
