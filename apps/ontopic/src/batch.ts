import { lazy, mapOnThreads, OntopicError } from "@ontopic/core";
import type { Read } from "@ontopic/corpus";
import { costOf as costOfCounts } from "@ontopic/search";
import { belongsTo, COMMANDS } from "./commands.js";
import { tuneAsJobGoes } from "./engine-settings.js";
import { Feed } from "./feed.js";
import { limitHeapGrowth, withRoomFor } from "./heap.js";
import { CHECK_INPUT, costOf } from "./inputs.js";
import { errorOf, faultOf, isFault, type Job, messageOf, type Run, startJob } from "./job.js";
import type { Operations } from "./operations.js";
import { checkNames } from "./options/check.js";
import { rehearse, sendsRequests } from "./rehearsal.js";
import { hasHelp, readAhead } from "./sharing.js";
import { isLong, type Threads } from "./threads.js";

export type Records<Input = unknown> = Iterable<Read<Input>> | AsyncIterable<Read<Input>>;

/** Records go to a thread in runs of about this cost, some tens of milliseconds. */
const RUN_COST = 60_000;
/** Each thread spends seconds on words that are new to it, so a job of fewer runs is quicker on one, unless it is slow work. */
const MANY_RUNS = 40;
/** A job of less is over before a thread that tags ahead has repaid its start. */
const READ_AHEAD_COST = 600_000;
/** After so many runs this thread has warmed up its own tagger, and another's gains nothing. */
const COLD_RUNS = 3;
const ALONE_MS = { many: 0, few: 6000 };

/** Each record in its checked shape, or its fault. A source that throws gives a last fault. */
async function* checkedRecords(records: Records, { command, options, output }: Job): AsyncGenerator<Run[number]> {
  const check = CHECK_INPUT[COMMANDS[command].input];
  let row = 0;
  function checked(record: unknown): Run[number] {
    try {
      const { error } = (record ?? {}) as { error?: unknown };
      return error instanceof OntopicError ? faultOf(error) : check(record, row);
    } catch (error) {
      return { fault: { code: "MALFORMED_INPUT", message: `record ${row}: ${messageOf(error)}` } };
    } finally {
      row++;
    }
  }
  try {
    for await (const record of records) yield checked(record);
  } catch (error) {
    // The command line's readers give their failures as records, so what they throw ends the run.
    if (output || options.signal?.aborted || (error instanceof OntopicError && error.code === "BAD_OPTION"))
      throw error;
    const code = error instanceof OntopicError ? error.code : "MALFORMED_INPUT";
    yield { fault: { code, message: `the source of records failed after ${row} of them: ${messageOf(error)}` } };
  }
}

/** Reads all the records, and rehearses the job on them. */
async function* rehearsed(operations: Operations, job: Job, records: AsyncIterable<Run[number]>) {
  const all: Run = [];
  for await (const record of records) all.push(record);
  await rehearse(operations, job, all);
  yield* all;
}

export interface Arrival<Outcome> {
  /** The records may be slow to come, or never end. */
  live: boolean;
  /** Is yielded whenever they pause. */
  atPause?: Outcome;
}

/** Does a job to every record as it arrives, on as many threads as repay it, and yields the outcomes in order. */
export async function* runBatch<Outcome>(
  operations: Operations,
  others: Threads,
  job: Job,
  records: Records,
  { live, atPause }: Arrival<Outcome>,
): AsyncGenerator<Read<Outcome>> {
  if (typeof records !== "object" || !records || !(Symbol.iterator in records || Symbol.asyncIterator in records)) {
    const { method } = COMMANDS[job.command];
    const message = `${method}All() takes a list or a stream of inputs. For one input, call ${method}()`;
    throw new OntopicError("MALFORMED_INPUT", message);
  }
  const { counts } = operations.resources;
  const { threads, signal, onProgress, maxRequests } = job.options;
  const alone = !others.canTake(job);
  // Where each record may wait for a request, none is held back for the next.
  const singly = belongsTo(job.command, ["counts"]) && costOfCounts(counts) !== "local";
  // A run with a limit on requests must stop before the first, so even a live one waits for its last record.
  const limited = costOfCounts(counts) === "metered" || maxRequests !== undefined;
  const checked = checkedRecords(records, job);
  const rehearsing = sendsRequests(operations, job) && (limited || !live);
  const feed = new Feed<Run[number]>(rehearsing ? rehearsed(operations, job, checked) : checked, {
    costOf,
    runCost: singly ? 0 : RUN_COST,
    aheadCost: singly ? RUN_COST : MANY_RUNS * RUN_COST,
    markPauses: live && atPause !== undefined,
    signal,
  });
  await checkNames([job.command], job.options);
  const helpers = !alone && hasHelp(job) ? others : undefined;
  const here = lazy(() => startJob(operations, job, helpers));
  const tune = job.output && tuneAsJobGoes(threads);
  let begun = 0;
  // The command line has its thread to itself. In a program, a long record would hold up everything else.
  const spares = (run: Run) => !job.output && !alone && isLong(run);
  let readsAhead = false;
  function ahead(run: Run): boolean {
    readsAhead ||= begun < COLD_RUNS && feed.cost >= READ_AHEAD_COST;
    if (!readsAhead || spares(run) || feed.hasFilled) return false;
    // This thread loads its own part while the other starts. The first run meets any failure.
    here().catch(() => {});
    return true;
  }
  const runs = mapOnThreads(helpers ? readAhead(feed, helpers, job, ahead) : feed, {
    async run(run) {
      begun++;
      tune?.(feed.hasFilled || begun > MANY_RUNS ? "long" : "short");
      return withRoomFor(run, async () => (spares(run) ? others.run(job, run) : (await here())(run)));
    },
    aloneMs: () => ALONE_MS[feed.hasFilled && feed.hasMore ? "many" : "few"],
    pool: { offer: (run, count) => others.offer(job, run, count) },
    threads: alone ? 1 : threads,
    signal,
  });
  let done = 0;
  let freeHeap: (() => void) | undefined;
  try {
    for await (const outcomes of runs) {
      if (feed.hasFilled && !job.output) freeHeap ??= limitHeapGrowth(alone ? "tight" : "roomy");
      if (outcomes.length === 0) yield atPause!;
      for (const outcome of outcomes) {
        signal?.throwIfAborted();
        if (!isFault(outcome)) yield outcome as Outcome;
        else {
          const error = errorOf(outcome);
          if (outcome.fault.endsBatch) throw error;
          yield { error };
        }
      }
      done += outcomes.length;
      onProgress?.({ task: "Working", done, total: null, unit: "records" });
    }
  } finally {
    freeHeap?.();
  }
}
