import { setImmediate } from "node:timers/promises";

/** A source that never waits is read for no longer than this before what it gave is worked on. */
const READING_MS = 20;
/** A source has paused when it has been waited for this long in all, since the first item after its last pause. */
const PAUSE_MS = 200;

/** The first runs are short, so that a thread which waits for one soon has work: each is at most this share of all so far. */
const FIRST_SHARE = 0.5;

export interface FeedOptions<Item> {
  costOf(item: Item): number;
  /** A run ends when it costs this much, or when nothing more has arrived. */
  runCost: number;
  /** Reading stops while this much waits. */
  aheadCost: number;
  /** Yield an empty run when the source pauses. */
  markPauses?: boolean;
  signal?: AbortSignal;
}

/** One waiter's alarm. */
class Bell {
  ring = () => {};
  rung(): Promise<void> {
    return new Promise((resolve) => {
      this.ring = resolve;
    });
  }

  /** Returns how long it waited. */
  async rungWithin(ms: number): Promise<number> {
    const [since, timer] = [performance.now(), setTimeout(() => this.ring(), ms)];
    await this.rung();
    clearTimeout(timer);
    return performance.now() - since;
  }
}

/**
 * Reads a source ahead of the work, and hands on what has arrived in runs: long ones from a file, and single items from
 * a source that is slow. Neither an item nor an abort ever waits for the source.
 */
export class Feed<Item> {
  /** Whether the source has ever been as far ahead as it may be. */
  hasFilled = false;
  /** Of the runs that wait. */
  cost = 0;
  private totalCost = 0;
  private readonly runs: { items: Item[]; cost: number }[] = [];
  private end: { error?: unknown } | undefined;
  private stopped = false;
  private readonly arrival = new Bell();
  private readonly room = new Bell();

  constructor(
    private readonly source: AsyncIterable<Item>,
    private readonly options: FeedOptions<Item>,
  ) {}

  /** Whether more runs wait than the one in hand. */
  get hasMore(): boolean {
    return this.runs.length > 0;
  }

  private add(item: Item): void {
    const { costOf, runCost } = this.options;
    const [last, cost] = [this.runs.at(-1), costOf(item)];
    if (last && last.cost < Math.min(runCost, this.totalCost * FIRST_SHARE)) {
      last.items.push(item);
      last.cost += cost;
    } else this.runs.push({ items: [item], cost });
    this.cost += cost;
    this.totalCost += cost;
    this.arrival.ring();
  }

  private async read(): Promise<void> {
    let since = performance.now();
    try {
      for await (const item of this.source) {
        this.add(item);
        const full = () => this.cost >= this.options.aheadCost && !this.stopped;
        if (full() || performance.now() - since > READING_MS) {
          this.hasFilled ||= full();
          await setImmediate();
          while (full()) await this.room.rung();
          since = performance.now();
        }
        if (this.stopped) break;
      }
      this.end = {};
    } catch (error) {
      this.end = { error };
    }
    this.arrival.ring();
  }

  async *[Symbol.asyncIterator](): AsyncGenerator<Item[]> {
    const { signal, markPauses } = this.options;
    const onAbort = () => this.arrival.ring();
    signal?.throwIfAborted();
    signal?.addEventListener("abort", onAbort);
    void this.read();
    try {
      for (let waited: number | null = null; ; ) {
        // Lets the source give all that it has ready.
        await setImmediate();
        signal?.throwIfAborted();
        const run = this.runs.shift();
        if (run) {
          this.cost -= run.cost;
          this.room.ring();
          if (markPauses) waited ??= 0;
          yield run.items;
        } else if (this.end) {
          if ("error" in this.end) throw this.end.error;
          return;
        } else if (waited === null) await this.arrival.rung();
        else if (waited < PAUSE_MS) waited += await this.arrival.rungWithin(PAUSE_MS - waited);
        else {
          waited = null;
          yield [];
        }
      }
    } finally {
      signal?.removeEventListener("abort", onAbort);
      this.stopped = true;
      this.room.ring();
      await setImmediate();
    }
  }
}
