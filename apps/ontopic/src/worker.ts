import { BroadcastChannel } from "node:worker_threads";
import { serveTasks, type WorkOptions } from "@ontopic/core";
import { type Encoded, isFault, startJob } from "./job.js";
import { Operations } from "./operations.js";
import { openResources } from "./resources.js";
import { sliced } from "./sliced.js";
import type { Setup, Task } from "./threads.js";

const reportingTo = (channel: BroadcastChannel): WorkOptions => ({
  onProgress: (progress) => channel.postMessage(progress),
  onWarning: (message) => channel.postMessage(message),
});

export default serveTasks(async ({ options, files }: Setup) => {
  const operations = new Operations(await openResources(options, files));
  return async ({ job, records, channel: name }: Task) => {
    const channel = name === undefined ? undefined : new BroadcastChannel(name);
    try {
      const run = await startJob(operations, {
        ...job,
        options: { ...job.options, ...(channel && reportingTo(channel)) },
      });
      // Encoding is lazy, and a generator cannot be posted.
      const spread = ({ pieces, standing }: Encoded) => ({ pieces: [...pieces], standing });
      const sendable = (outcome: unknown) => (job.output ? spread(outcome as Encoded) : sliced(outcome as object));
      return (await run(records)).map((outcome) => (isFault(outcome) ? outcome : sendable(outcome)));
    } finally {
      channel?.close();
    }
  };
});
