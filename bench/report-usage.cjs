// Preloaded into each timed process.
if (require("node:worker_threads").isMainThread) {
  process.on("exit", () => {
    const { maxRSS, userCPUTime, systemCPUTime } = process.resourceUsage();
    const usage = { megabytes: Math.round(maxRSS / 1024), cpu: (userCPUTime + systemCPUTime) / 1e6 };
    require("node:fs").writeSync(3, `${JSON.stringify(usage)}\n`);
  });
}
