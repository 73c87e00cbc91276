import { availableParallelism } from "node:os";
import { setImmediate } from "node:timers/promises";
import { type PoolOptions, ThreadPool } from "./thread-pool.js";

/** A job that takes less than this on one thread would not repay starting others. */
const ALONE_MS = 250;
/** Results held for a slow consumer, or behind a slow task, for each thread. */
const HELD_PER_THREAD = 8;

export interface ThreadOptions<Task, Result> {
  /** Does a task on the calling thread. The workers must do the same. */
  run: (task: Task) => Result | Promise<Result>;
  /** Including the calling one. Default: the machine's cores. */
  threads?: number;
  /** How long the calling thread works alone before others start. A function is asked before each task. */
  aloneMs?: number | (() => number);
  signal?: AbortSignal;
}

/** Workers for this job alone, or a pool that outlives it. */
type Workers<Task, Result> = PoolOptions | { pool: Pick<ThreadPool<Task, Result>, "offer"> };

/**
 * Yields the result of each task, in order, reading only a little ahead of the consumer. The calling thread works
 * too, and others start only when the job proves long. A task should take some tens of milliseconds.
 */
export async function* mapOnThreads<Task, Result>(
  tasks: Iterable<Task> | AsyncIterable<Task>,
  options: ThreadOptions<Task, Result> & Workers<Task, Result>,
): AsyncGenerator<Result> {
  const { run, threads = availableParallelism(), aloneMs = ALONE_MS, signal } = options;
  const own = "pool" in options ? undefined : new ThreadPool<Task, Result>(options);
  const pool = "pool" in options ? options.pool : own!;
  const held: { result: Promise<Result>; settled: boolean }[] = [];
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
      const helped = threads > 1 && workedMs >= (typeof aloneMs === "number" ? aloneMs : aloneMs());
      const elsewhere = helped ? pool.offer(step.value, threads - 1) : undefined;
      const entry = watch(elsewhere ?? runHere(step.value));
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
    await own?.stop();
  }
}

/**
 * For a few tasks that take seconds each. A worker takes the next when it has finished one, and the calling thread
 * does none, so it stays free to show progress and to stop them.
 */
export async function runOnWorkers<Task, Result>(
  tasks: readonly Task[],
  { threads = availableParallelism(), signal, ...workers }: PoolOptions & { threads?: number; signal?: AbortSignal },
): Promise<Result[]> {
  const pool = new ThreadPool<Task, Result>(workers);
  const results: Result[] = [];
  const waiting = tasks.entries();
  const takeTasks = async () => {
    for (const [i, task] of waiting) results[i] = await pool.run(task, threads, signal);
  };
  try {
    await Promise.all(Array.from({ length: threads }, takeTasks));
    return results;
  } finally {
    // After a failure, no thread takes another task.
    Array.from(waiting);
    await pool.stop();
  }
}
