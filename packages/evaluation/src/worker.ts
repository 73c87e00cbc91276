import { BroadcastChannel } from "node:worker_threads";
import { type Progress, serveTasks } from "@ontopic/core";
import type { ExperimentResult } from "@ontopic/statistics";
import { Context, type Settings } from "./context.js";
import { EXPERIMENTS } from "./experiments/table.js";

export interface WorkerSetup {
  settings: Settings;
  /** The name of the channel that takes `News`. */
  channel: string;
}

export type News = { progress: Progress } | { warning: string } | { finished: string };

/** More often than this, progress would only flicker. */
const PROGRESS_MS = 200;

export default serveTasks(async ({ settings, channel }: WorkerSetup) => {
  const port = new BroadcastChannel(channel).unref();
  const tell = (news: News) => port.postMessage(news);
  let toldAt = 0;
  const context = new Context(settings, {
    onWarning: (warning) => tell({ warning }),
    onProgress(progress) {
      if (performance.now() - toldAt < PROGRESS_MS) return;
      toldAt = performance.now();
      tell({ progress });
    },
  });
  return async (names: string[]) => {
    const results: ExperimentResult[] = [];
    for (const name of names) {
      const { title, description, run } = EXPERIMENTS[name]!;
      results.push({ name, title, description, exhibits: await run(context) });
      tell({ finished: name });
    }
    return results;
  };
});
