import { BroadcastChannel } from "node:worker_threads";
import { runOnWorkers, type WorkOptions } from "@ontopic/core";
import type { ExperimentResult } from "@ontopic/statistics";
import type { Settings } from "./context.js";
import { EXPERIMENTS } from "./experiments/table.js";
import type { News, WorkerSetup } from "./worker.js";

/** The largest first, so that no thread is left alone with one at the end. */
function batches(names: readonly string[]): string[][] {
  const byName = new Map<string, string[]>();
  for (const name of names) {
    const batch = EXPERIMENTS[name]!.batch ?? name;
    byName.set(batch, [...(byName.get(batch) ?? []), name]);
  }
  return [...byName.values()].sort((a, b) => b.length - a.length);
}

/** Runs the experiments side by side, and gives their results in the order of `names`. */
export async function runExperiments(
  names: readonly string[],
  settings: Settings,
  { threads, signal, onProgress, onWarning }: WorkOptions & { threads?: number },
): Promise<ExperimentResult[]> {
  const setup: WorkerSetup = { settings, channel: crypto.randomUUID() };
  const port = new BroadcastChannel(setup.channel);
  let done = 0;
  const report = (task: string) => onProgress?.({ task, done, total: names.length, unit: "experiments" });
  port.onmessage = (message) => {
    const news = (message as MessageEvent).data as News;
    if ("warning" in news) return onWarning?.(news.warning);
    if ("finished" in news) {
      done++;
      return report("Evaluating");
    }
    const step = news.progress;
    report(`${step.task} (${step.done}${step.total === null ? "" : ` of ${step.total}`} ${step.unit})`);
  };
  try {
    report("Evaluating");
    const options = { worker: new URL("./worker.js", import.meta.url), setup: () => setup, threads, signal };
    const results = (await runOnWorkers<string[], ExperimentResult[]>(batches(names), options)).flat();
    return names.map((name) => results.find((result) => result.name === name)!);
  } finally {
    port.close();
  }
}
