import { availableParallelism } from "node:os";
import { mapOnThreads } from "@ontopic/core";
import { type Document, isDocument, type RawText, rawText } from "@ontopic/corpus";
import type { BlockTask } from "@ontopic/measures";
import { COMMANDS } from "./commands.js";
import { isHeavy } from "./inputs.js";
import type { Job, Run } from "./job.js";
import type { Operations } from "./operations.js";
import type { Threads } from "./threads.js";

/** In tokens: about the fewest of a heavy record. Only for that has another thread been started. */
const MEASURED_APART = 1_000_000;
/** Each further thread must have so many to repay its start. */
const PORTIONS_A_THREAD = 8;

/** What reading adds to a record. Null if there is nothing to add, or if the work itself will report a fault. */
export type Reading = Omit<Document, "text"> | null;

const isRaw = (record: Run[number]): record is RawText => "text" in record && !isDocument(record);
/** Any other text is tagged before a second thread has warmed up. */
export const isHeavyText = (record: Run[number]): record is RawText => isRaw(record) && isHeavy(record);

/** Whether the job is on texts, and may use a second core. */
export const hasHelp = ({ command, options }: Job): boolean =>
  COMMANDS[command].input === "text" && (options.threads ?? availableParallelism()) > 1;

export const delegateTo = (helpers: Threads) => (task: BlockTask) =>
  task.tokens.tags.length >= MEASURED_APART ? helpers.offerMeasuring(task) : undefined;

/** The other thread's side of both ways to share. */
export async function readingsOf(operations: Operations, { options }: Job, records: Run): Promise<Reading[]> {
  const read = await operations.reader(options);
  const readings: Reading[] = [];
  for (const record of records) {
    const document = isRaw(record) ? await read(record).catch(() => null) : null;
    const { text: _, ...reading } = document ?? {};
    readings.push(document && (reading as Reading));
  }
  return readings;
}

/**
 * Has another thread tag the coming runs, for as long as `repays`. Unlike sharing out whole runs, this leaves each thread
 * its own code to compile and its own words to learn, so it gains on a job of a second.
 */
export function readAhead(runs: AsyncIterable<Run>, others: Threads, job: Job, repays: (run: Run) => boolean) {
  async function read(run: Run): Promise<Run> {
    const readings = await others.read(job, run);
    return run.map((record, i) => (readings[i] ? { ...record, ...readings[i] } : record));
  }
  const offer = (run: Run) => (repays(run) && run.some(isRaw) && !run.some(isHeavy) ? read(run) : undefined);
  return mapOnThreads(runs, { run: (run) => run, pool: { offer }, threads: 2, aloneMs: 0, signal: job.options.signal });
}

/** Tags the portions of one text on every thread. */
export async function readTogether(
  record: RawText,
  operations: Operations,
  others: Threads,
  job: Job,
): Promise<RawText | Document> {
  const { markup, threads = availableParallelism(), signal } = job.options;
  const raw = "prose" in record ? record : await rawText(record.id, record.text, markup);
  const portions = new (await import("@ontopic/text")).Portions(raw);
  const joiner = portions.joiner();
  const readings = mapOnThreads(portions.texts(), {
    run: (portion) => readingsOf(operations, job, [portion]),
    pool: { offer: (portion, count) => others.offerReading(job, [portion], count) },
    aloneMs: 0,
    threads: Math.min(threads, 2 + Math.floor(portions.count / PORTIONS_A_THREAD)),
    signal,
  });
  for await (const [reading] of readings) {
    if (!reading) return record;
    joiner.add(reading);
  }
  // They would hold their memory through the rest, in which only `score` has work for them.
  if (job.command !== "score") await others.stopIdle();
  return { ...record, ...joiner.finish() };
}
