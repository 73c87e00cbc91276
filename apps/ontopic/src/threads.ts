import { availableParallelism } from "node:os";
import { BroadcastChannel, type MessagePort, receiveMessageOnPort } from "node:worker_threads";
import { type Progress, type SharedFiles, ThreadPool } from "@ontopic/core";
import type { BlockTask, MeasuredBlock } from "@ontopic/measures";
import { costOf as costOfCounts } from "@ontopic/search";
import type { Resources } from "@ontopic/similarity";
import { belongsTo } from "./commands.js";
import { costOf } from "./inputs.js";
import { isFault, type Job, type Run } from "./job.js";
import { portable, resourceOptions } from "./options/check.js";
import type { OpenOptions } from "./options/table.js";
import type { Reading } from "./sharing.js";
import { rejoined } from "./sliced.js";

export interface Setup {
  options: OpenOptions;
  files: SharedFiles;
}

export interface JobTask {
  job: Job;
  records: Run;
  /** The name of a broadcast channel for progress and warnings. */
  channel?: string;
}

/** A whole job on some records, or one step of it: tagging them, or the published measures of one. */
export type Task = JobTask | { reading: JobTask } | { measuring: BlockTask };

/** A record of this cost would hold the event loop for longer than a thread takes to start. */
const LONG_COST = 200_000;

export const isLong = (records: Run): boolean => records.some((record) => costOf(record) >= LONG_COST);

/** The other threads of one `open()`, or of one command. Each opens the same resources, in shared memory. */
export class Threads {
  private readonly pool: ThreadPool<Task, unknown[]>;
  /** A service has one rate limit, and a source of the user's own cannot be posted to a thread. */
  private readonly sharesCounts: boolean;

  constructor({ lexicon, counts }: Resources, opened: OpenOptions) {
    this.sharesCounts = typeof opened.counts !== "object" && costOfCounts(counts) === "local";
    const options = resourceOptions(this.sharesCounts ? opened : { ...opened, counts: undefined, window: undefined });
    const worker = new URL("./worker.js", import.meta.url);
    const setup = (): Setup => ({ options, files: lexicon.files.share() });
    this.pool = new ThreadPool({ worker, setup });
  }

  /** Whether other threads may do this job. */
  canTake({ command, options, onCorpus }: Job): boolean {
    // An encoder is loaded once, and has threads of its own.
    if (onCorpus || options.encoder) return false;
    return options.threads !== 1 && portable(options).canMove && (this.sharesCounts || !belongsTo(command, ["counts"]));
  }

  /** As a pool's `offer`. */
  offer(job: Job, records: Run, count: number): Promise<unknown[]> | undefined {
    const sent = this.pool.offer(taskOf(job, records), count);
    return sent?.then((outcomes) => received(job, outcomes));
  }

  /** As `offer`, but the texts are only tagged. */
  offerReading(job: Job, records: Run, count: number): Promise<Reading[]> | undefined {
    return this.pool.offer({ reading: taskOf(job, records) }, count) as Promise<Reading[]> | undefined;
  }

  /** Tags the texts on the first of the threads, however busy it is. */
  read(job: Job, records: Run): Promise<Reading[]> {
    return this.pool.run({ reading: taskOf(job, records) }, 1) as Promise<Reading[]>;
  }

  /** Has the first of the threads measure the blocks, if it has nothing else to do. */
  offerMeasuring(measuring: BlockTask): Promise<MeasuredBlock[]> | undefined {
    return this.pool.offer({ measuring }, 1, 1) as Promise<MeasuredBlock[]> | undefined;
  }

  /** Does the records on another thread, and leaves this one free. An abort stops the work at once. */
  async run(job: Job, records: Run): Promise<unknown[]> {
    const { threads = availableParallelism(), signal, onProgress, onWarning } = job.options;
    const name = crypto.randomUUID();
    const channel = new BroadcastChannel(name);
    const tell = (news: Progress | string) => (typeof news === "string" ? onWarning?.(news) : onProgress?.(news));
    channel.onmessage = (event) => tell((event as { data: Progress | string }).data);
    try {
      const outcomes = await this.pool.run({ ...taskOf(job, records), channel: name }, threads, signal);
      // The result may overtake the last reports.
      const next = () => receiveMessageOnPort(channel as unknown as MessagePort);
      for (let last = next(); last; last = next()) tell(last.message);
      return await received(job, outcomes);
    } finally {
      channel.close();
    }
  }

  stopIdle(): Promise<void> {
    return this.pool.stopIdle();
  }

  stop(): Promise<void> {
    return this.pool.stop();
  }
}

const taskOf = (job: Job, records: Run): JobTask => ({
  job: { ...job, options: portable(job.options).options },
  records,
});

async function received({ output, options }: Job, sent: unknown[]): Promise<unknown[]> {
  if (output) return sent;
  const outcomes: unknown[] = [];
  for (const outcome of sent) outcomes.push(isFault(outcome) ? outcome : await rejoined(outcome, options.signal));
  return outcomes;
}
