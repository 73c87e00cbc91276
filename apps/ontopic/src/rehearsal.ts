import { checkRequests } from "@ontopic/search";
import { belongsTo } from "./commands.js";
import { type Job, type Run, startJob } from "./job.js";
import type { Operations } from "./operations.js";

export const sendsRequests = ({ resources }: Operations, { command }: Job): boolean =>
  resources.counts.forecast !== undefined && belongsTo(command, ["counts"]);

/** Does the job on made-up counts, to refuse it or announce it before the first request is sent. */
export function rehearse(operations: Operations, job: Job, records: Run): Promise<void> {
  const { onProgress, onWarning, ...options } = job.options;
  return checkRequests(
    operations.resources.counts,
    async (counts) => {
      const run = await startJob(operations.countingWith(counts), { command: job.command, options });
      for (const record of records) await run([record]);
    },
    { onWarning },
  );
}
