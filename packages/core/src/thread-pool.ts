import type Tinypool from "tinypool";
import { type ErrorCode, OntopicError } from "./errors.js";

/** Tasks handed to a thread ahead of time, so that it stays busy while the calling thread is. */
const QUEUED_PER_THREAD = 3;
/** A thread that has had no task for this long ends, so a pool that nobody stops does not hold memory for ever. */
const IDLE_MS = 60_000;

export interface PoolOptions {
  /** A module whose default export is `serveTasks(...)`. */
  worker: URL;
  /** What a thread's set-up is given. Called as each one starts. */
  setup: () => unknown;
}

type Reply<Result> = { result: Result } | { code: ErrorCode; message: string };

const nextTurn = () => new Promise(setImmediate);

/** The worker's side of a pool: `start` runs once a thread and returns the function that does a task. */
export function serveTasks<Setup, Task, Result>(
  start: (setup: Setup) => Promise<(task: Task) => Result | Promise<Result>>,
): (request: { task: Task } | null) => Promise<Reply<Result> | null> {
  // Tinypool puts its own data first.
  const started = import("node:worker_threads").then(({ workerData }) => start(workerData[1]));
  started.catch(() => {});
  async function reply(request: { task: Task } | null): Promise<Reply<Result> | null> {
    try {
      const run = await started;
      return request && { result: await run(request.task) };
    } catch (error) {
      // Posting an error to another thread would lose its code.
      if (error instanceof OntopicError) return { code: error.code, message: error.message };
      throw error;
    }
  }
  // Tasks take turns, and each reply leaves before the next task begins. Otherwise the first would be as late as the last.
  let turn: Promise<unknown> = Promise.resolve();
  return (request) => {
    const replied = turn.then(() => reply(request));
    turn = replied.then(nextTurn, nextTurn);
    return replied;
  };
}

/** One worker. While it has no task, it does not keep the process alive. */
class Thread<Task, Result> {
  /** Tasks given and not yet done. */
  load = 0;
  ready = false;
  stopped = false;
  private readonly worker: Promise<Tinypool>;
  private readonly idle = setTimeout(() => this.load === 0 && this.stop(), IDLE_MS).unref();

  constructor({ worker, setup }: PoolOptions) {
    const workerData = setup();
    this.worker = import("tinypool").then(({ Tinypool }) => {
      const size = { minThreads: 1, maxThreads: 1, concurrentTasksPerWorker: QUEUED_PER_THREAD };
      // Inherited options, such as --input-type, can stop a worker from starting.
      const start = { filename: worker.href, workerData, execArgv: [] };
      const pool = new Tinypool({ ...start, ...size, useAtomics: false });
      // A worker that cannot start is given tasks all the same, so that its failure reaches the caller.
      const ready = () => {
        this.ready = true;
      };
      pool.run(null).then(ready, ready);
      return pool;
    });
  }

  /** A task with a signal has the worker to itself, and an abort replaces the worker. */
  async run(task: Task, signal?: AbortSignal): Promise<Result> {
    this.load++;
    // Tinypool never removes its listener, so it gets a signal that lasts no longer than the task.
    const own = signal && new AbortController();
    const abort = () => own?.abort();
    signal?.addEventListener("abort", abort);
    try {
      signal?.throwIfAborted();
      const reply: Reply<Result> = await (await this.worker).run({ task }, { signal: own?.signal });
      if ("result" in reply) return reply.result;
      throw new OntopicError(reply.code, reply.message);
    } catch (error) {
      signal?.throwIfAborted();
      throw error;
    } finally {
      signal?.removeEventListener("abort", abort);
      this.load--;
      this.idle.refresh();
    }
  }

  async stop(): Promise<void> {
    if (this.stopped) return;
    this.stopped = true;
    clearTimeout(this.idle);
    await (await this.worker).destroy();
  }
}

/** Worker threads that start when first needed, and keep what they have learnt from task to task. */
export class ThreadPool<Task, Result> {
  private threads: Thread<Task, Result>[] = [];

  constructor(private readonly options: PoolOptions) {}

  private living(): Thread<Task, Result>[] {
    this.threads = this.threads.filter(({ stopped }) => !stopped);
    return this.threads;
  }

  /** Starts `count` threads. Gives the task to one of them only if that is ready, and has fewer than `queued`. */
  offer(task: Task, count: number, queued = QUEUED_PER_THREAD): Promise<Result> | undefined {
    while (this.living().length < count) this.threads.push(new Thread(this.options));
    return this.threads.find(({ ready, load }, i) => i < count && ready && load < queued)?.run(task);
  }

  /** Gives the task to the least busy of `count` threads, starting one rather than waiting. */
  run(task: Task, count: number, signal?: AbortSignal): Promise<Result> {
    if (this.living().length < count && this.threads.every(({ load }) => load > 0))
      this.threads.push(new Thread(this.options));
    // Of equals the last, since `offer` fills the first.
    const least = this.threads.slice(0, count).reduce((best, thread) => (thread.load <= best.load ? thread : best));
    return least.run(task, signal);
  }

  /** Ends the threads that have no task. */
  async stopIdle(): Promise<void> {
    await Promise.all(this.threads.map((thread) => thread.load === 0 && thread.stop()));
  }

  /** Ends the threads, and fails their tasks. A later task starts new ones. */
  async stop(): Promise<void> {
    await Promise.all(this.threads.map((thread) => thread.stop()));
  }
}
