import { availableParallelism } from "node:os";
import { setImmediate } from "node:timers/promises";
import type Tinypool from "tinypool";
import { type ErrorCode, OntopicError } from "./errors.js";

/** A job that takes less than this on one thread would not repay starting others. */
const ALONE_MS = 250;
/** Tasks handed to a worker ahead of time, so that it stays busy while the calling thread is. */
const QUEUED_PER_WORKER = 3;
/** Results held for a slow consumer, or behind a slow task, for each thread. */
const HELD_PER_THREAD = 8;

export interface ThreadOptions<Task, Result> {
  /** Does a task on the calling thread. */
  run: (task: Task) => Result | Promise<Result>;
  /** A module whose default export is `serveTasks(...)`, and does the same as `run`. */
  worker: URL;
  /** What each worker's set-up is given. Called only if workers start. */
  setup: () => unknown;
  /** Including the calling one. Default: the machine's cores. */
  threads?: number;
  /** How long the calling thread works alone before others start. A function is asked before each task. */
  aloneMs?: number | (() => number);
  signal?: AbortSignal;
}

type Reply<Result> = { result: Result } | { code: ErrorCode; message: string };

/** The worker's side of `mapOnThreads`: `start` runs once a thread and returns the function that does a task. */
export function serveTasks<Setup, Task, Result>(
  start: (setup: Setup) => Promise<(task: Task) => Result | Promise<Result>>,
): (request: { task: Task } | null) => Promise<Reply<Result> | null> {
  // Tinypool puts its own data first.
  const started = import("node:worker_threads").then(({ workerData }) => start(workerData[1]));
  started.catch(() => {});
  return async (request) => {
    try {
      const run = await started;
      return request && { result: await run(request.task) };
    } catch (error) {
      // Posting an error to another thread would lose its code.
      if (error instanceof OntopicError) return { code: error.code, message: error.message };
      throw error;
    }
  };
}

/** Worker threads that take tasks only once they are ready, and only a few at a time. */
class Workers<Task, Result> {
  private room = 0;
  private readonly pool: Promise<Tinypool>;

  constructor(count: number, worker: URL, workerData: unknown, queued = QUEUED_PER_WORKER) {
    this.pool = import("tinypool").then(({ Tinypool }) => {
      const size = { minThreads: count, maxThreads: count, concurrentTasksPerWorker: queued };
      // Inherited options, such as --input-type, can stop a worker from starting.
      const pool = new Tinypool({ filename: worker.href, workerData, execArgv: [], useAtomics: false, ...size });
      // A worker that cannot start is given tasks all the same, so that its failure reaches the caller.
      const ready = () => {
        this.room += queued;
      };
      for (let i = 0; i < count; i++) pool.run(null).then(ready, ready);
      return pool;
    });
  }

  get hasRoom(): boolean {
    return this.room > 0;
  }

  async run(task: Task, signal?: AbortSignal): Promise<Result> {
    this.room--;
    const reply: Reply<Result> = await (await this.pool).run({ task }, { signal });
    this.room++;
    if ("result" in reply) return reply.result;
    throw new OntopicError(reply.code, reply.message);
  }

  async stop(): Promise<void> {
    await (await this.pool).destroy();
  }
}

/**
 * Yields the result of each task, in order, reading only a little ahead of the consumer. The calling thread works
 * too, and others start only when the job proves long. A task should take some tens of milliseconds.
 */
export async function* mapOnThreads<Task, Result>(
  tasks: Iterable<Task> | AsyncIterable<Task>,
  { run, worker, setup, threads = availableParallelism(), aloneMs = ALONE_MS, signal }: ThreadOptions<Task, Result>,
): AsyncGenerator<Result> {
  const held: { result: Promise<Result>; settled: boolean }[] = [];
  let workers: Workers<Task, Result> | undefined;
  let workedMs = 0;
  let wake = () => {};
  const runHere = async (task: Task) => {
    const began = performance.now();
    const result = await run(task);
    workedMs += performance.now() - began;
    return result;
  };
  /** Calls `wake` when `result` is there. */
  function watch<Value>(result: Promise<Value>) {
    const entry = { result, settled: false };
    const settle = () => {
      entry.settled = true;
      wake();
    };
    result.then(settle, settle);
    return entry;
  }
  const source = (async function* () {
    yield* tasks;
  })();
  let next: ReturnType<typeof watch<IteratorResult<Task>>> | undefined;
  try {
    for (;;) {
      while (held[0]?.settled || held.length >= HELD_PER_THREAD * threads) yield await held.shift()!.result;
      next ??= watch(source.next());
      if (!next.settled) {
        // A result does not wait for the next task, which may be long in coming.
        await new Promise<void>((resolve) => {
          wake = resolve;
        });
        continue;
      }
      const step = await next.result.catch(() => null);
      if (!step || step.done) break;
      next = undefined;
      // Lets replies and signals in between tasks.
      await setImmediate();
      signal?.throwIfAborted();
      if (threads > 1 && workedMs >= (typeof aloneMs === "number" ? aloneMs : aloneMs()))
        workers ??= new Workers(threads - 1, worker, setup());
      const elsewhere = workers?.hasRoom ? workers : null;
      const entry = watch(elsewhere ? elsewhere.run(step.value) : runHere(step.value));
      held.push(entry);
      if (!elsewhere) await entry.result.catch(() => {});
    }
    signal?.throwIfAborted();
    for (const { result } of held) yield await result;
    // If the tasks' source failed, it says so after all that it gave.
    await next.result;
  } finally {
    const closed = source.return().catch(() => {});
    if (!next || next.settled) await closed;
    await workers?.stop();
  }
}

/**
 * For a few tasks that take seconds each. A worker takes the next when it has finished one, and the calling thread
 * does none, so it stays free to show progress and to stop them.
 */
export async function runOnWorkers<Task, Result>(
  tasks: readonly Task[],
  { worker, setup, threads = availableParallelism(), signal }: Omit<ThreadOptions<Task, Result>, "run" | "aloneMs">,
): Promise<Result[]> {
  if (tasks.length === 0) return [];
  const count = Math.min(threads, tasks.length);
  const workers = new Workers<Task, Result>(count, worker, setup(), 1);
  const results: Result[] = [];
  const waiting = tasks.entries();
  const takeTasks = async () => {
    for (const [i, task] of waiting) results[i] = await workers.run(task, signal);
  };
  try {
    await Promise.all(Array.from({ length: count }, takeTasks));
    return results;
  } catch (error) {
    signal?.throwIfAborted();
    throw error;
  } finally {
    await workers.stop();
  }
}
