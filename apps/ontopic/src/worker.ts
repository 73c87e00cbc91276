import { BroadcastChannel } from "node:worker_threads";
import { serveTasks, type WorkOptions } from "@ontopic/core";
import { isHeavy } from "./inputs.js";
import { type Encoded, isFault, startJob } from "./job.js";
import { Operations } from "./operations.js";
import { openResources } from "./resources.js";
import { hasHelp, readingsOf } from "./sharing.js";
import { sliced } from "./sliced.js";
import { type Setup, type Task, Threads } from "./threads.js";

const reportingTo = (channel: BroadcastChannel): WorkOptions => ({
  onProgress: (progress) => channel.postMessage(progress),
  onWarning: (message) => channel.postMessage(message),
});

export default serveTasks(async ({ options, files }: Setup) => {
  const operations = new Operations(await openResources(options, files));
  return async (task: Task) => {
    if ("reading" in task) return readingsOf(operations, task.reading.job, task.reading.records);
    if ("measuring" in task) return (await operations.scorer()).measureBlocks(task.measuring);
    const { job, records, channel: name } = task;
    const channel = name === undefined ? undefined : new BroadcastChannel(name);
    // A single call has no batch around it to keep the other cores busy, and a heavy one repays starting them afresh.
    const helpers =
      channel && hasHelp(job) && records.some(isHeavy) ? new Threads(operations.resources, options) : undefined;
    try {
      const reporting = { ...job, options: { ...job.options, ...(channel && reportingTo(channel)) } };
      const run = await startJob(operations, reporting, helpers);
      // Encoding is lazy, and a generator cannot be posted.
      const spread = ({ pieces, standing }: Encoded) => ({ pieces: [...pieces], standing });
      const sendable = (outcome: unknown) => (job.output ? spread(outcome as Encoded) : sliced(outcome as object));
      return (await run(records)).map((outcome) => (isFault(outcome) ? outcome : sendable(outcome)));
    } finally {
      channel?.close();
      await helpers?.stop();
    }
  };
});
