import { OntopicError, userFolder, type WorkOptions } from "@ontopic/core";
import type { CountSource, Forecast, Query, SourceCost } from "../../count-source.js";
import { Allowance, madeUpCount } from "../../request-budget.js";
import type { ServiceOptions } from "../options.js";
import { CountCache } from "./cache.js";
import { quoteTerms } from "./quoting.js";
import { describeRises } from "./rising-counts.js";
import type { WebService } from "./service.js";

/** A batch that will take longer than this is announced. */
const LONG_SECONDS = 30;
/** How long a cached count serves. */
const FRESH_DAYS = 30;
/** For this long after the service has failed, old counts are used without trying it again. */
const OUTAGE_MS = 60_000;

type Ask<Result> = (counts: CountSource) => Promise<Result>;
/** Gives the count of each query, which is its quoted terms. No terms stand for the total. */
type Answer = (queries: string[][], options: WorkOptions) => Promise<number[]>;

/** How one attempt at a score gets its counts. */
interface Attempt {
  day: string;
  /** What follows each term. Counts asked with and without the service's stemming never meet in one score. */
  suffix: string;
  /** Adds to the cache the counts that it lacks. */
  supply(missing: string[], options: WorkOptions): Promise<void>;
  note?: string;
  quiet?: boolean;
}

/** Ends an attempt to answer from the cache alone. */
class NotCached extends Error {}

const dayOf = (time: number) => new Date(time).toISOString().slice(0, 10);
const isFresh = (day: string) => day >= dayOf(Date.now() - FRESH_DAYS * 86_400_000);
const cannotBeAsked = (error: unknown) =>
  error instanceof OntopicError && ["SERVICE_FAILED", "MISSING_CREDENTIALS"].includes(error.code);

/** A web service behind its cache. */
export class WebSource implements CountSource {
  readonly name: string;
  readonly fingerprint = null;
  readonly kind = "web";
  readonly cost: SourceCost;
  private readonly allowance: Allowance;
  private readonly suffix: string;
  private outageUntil = 0;
  private readonly reported = new Set<string>();

  private constructor(
    private readonly service: WebService,
    private readonly cache: CountCache,
    private readonly defaults: ServiceOptions,
    private readonly queue: { lastBatch: Promise<unknown> },
  ) {
    this.name = service.name;
    this.cost = service.adapter.price ? "metered" : "remote";
    this.suffix = service.adapter.stemming ?? "";
    this.allowance = new Allowance(this, defaults.maxRequests);
  }

  static open(service: WebService, options: ServiceOptions): WebSource {
    const cache = new CountCache(options.cache ?? userFolder("cache"), service.brand, service.identity);
    return new WebSource(service, cache, options, { lastBatch: Promise.resolve() });
  }

  allowing(maxRequests: number): WebSource {
    return new WebSource(this.service, this.cache, { ...this.defaults, maxRequests }, this.queue);
  }

  total(options?: WorkOptions): Promise<number | null> {
    return this.together((counts) => counts.total(options));
  }

  count(queries: readonly Query[], options?: WorkOptions): Promise<number[]> {
    return this.together((counts) => counts.count(queries, options));
  }

  async together<Result>(ask: Ask<Result>): Promise<Result> {
    const cached = await this.fromCache(ask, { old: performance.now() < this.outageUntil });
    if (cached) return cached.result;
    // Fixed here, so that a score which runs past midnight stays in one file.
    const day = dayOf(Date.now());
    try {
      const supply: Attempt["supply"] = (missing, options) => this.fetch(day, missing, options);
      return await this.attempt(ask, { day, suffix: this.suffix, supply });
    } catch (error) {
      const old = cannotBeAsked(error) && (await this.fromCache(ask, { old: true }));
      if (!old) throw error;
      this.outageUntil = performance.now() + OUTAGE_MS;
      return old.result;
    }
  }

  async forecast(work: Ask<unknown>): Promise<Forecast> {
    const known = await this.cache.counts(dayOf(Date.now()));
    const wanted = new Set<string>();
    const pretend = (terms: string[]) => {
      const query = this.text(terms, this.suffix);
      if (!known.has(query)) wanted.add(query);
      return known.get(query) ?? madeUpCount(terms);
    };
    const madeUp = this.view(async (queries) => queries.map(pretend));
    const together = async <Result>(ask: Ask<Result>) => {
      const cached = await this.fromCache(ask, { quiet: true });
      return cached ? cached.result : ask(madeUp);
    };
    await work({
      ...madeUp,
      together,
      total: () => together((counts) => counts.total()),
      count: (queries) => together((counts) => counts.count(queries)),
    });
    return { ...this.service.forecast(wanted.size), refusal: this.allowance.refusal(wanted.size) };
  }

  close(): Promise<void> {
    return this.service.close();
  }

  /** Answers from the latest day that has all that `ask` wants. */
  private async fromCache<Result>(ask: Ask<Result>, { old = false, quiet = false }) {
    const supply = () => Promise.reject(new NotCached());
    for (const day of await this.cache.days()) {
      if (!old && !isFresh(day)) break;
      const note = isFresh(day) ? undefined : `${this.name} could not be asked, so the counts are those of ${day}.`;
      for (const suffix of new Set([this.suffix, ""])) {
        try {
          return { result: await this.attempt(ask, { day, suffix, supply, note, quiet }) };
        } catch (error) {
          if (!(error instanceof NotCached)) throw error;
        }
      }
    }
    return null;
  }

  private async attempt<Result>(ask: Ask<Result>, { day, suffix, supply, note, quiet }: Attempt): Promise<Result> {
    const known = await this.cache.counts(day);
    const countOf = (terms: readonly string[]) => known.get(this.text(terms, suffix));
    const asked = new Map<string, string[]>();
    let warn: WorkOptions["onWarning"];
    const counts = this.view(async (queries, options) => {
      warn = options.onWarning ?? warn;
      for (const terms of queries) asked.set(this.text(terms, suffix), terms);
      const missing = [...asked.keys()].filter((query) => !known.has(query));
      if (missing.length > 0) await supply(missing, options);
      return queries.map((terms) => countOf(terms)!);
    });
    const result = await ask({ ...counts, note });
    if (quiet || !warn) return result;
    const rises = describeRises([...asked.values()], countOf);
    if (rises) warn(`${this.name}: ${rises}`);
    if (note && asked.size > 0 && !this.reported.has(note)) {
      this.reported.add(note);
      warn(note);
    }
    return result;
  }

  /** Batches take turns: services want one request at a time, and a batch's counts should be close in time. */
  private fetch(day: string, queries: string[], { signal, onProgress, onWarning }: WorkOptions): Promise<void> {
    for (const query of queries) this.service.check(query);
    const batch = this.queue.lastBatch.then(async () => {
      const known = await this.cache.counts(day);
      const missing = queries.filter((query) => !known.has(query));
      this.allowance.check(missing.length);
      const { seconds, message } = this.service.forecast(missing.length);
      if (seconds > LONG_SECONDS) onWarning?.(message);
      for (const [i, query] of missing.entries()) {
        await this.cache.add(day, query, await this.service.ask(query, this.allowance, signal));
        onProgress?.({ task: `Asking ${this.service.brand}`, done: i + 1, total: missing.length, unit: "requests" });
      }
    });
    this.queue.lastBatch = batch.catch(() => {});
    return batch;
  }

  private text(terms: readonly string[], suffix: string): string {
    return terms.map((term) => term + suffix).join(this.service.adapter.and);
  }

  private view(answer: Answer): CountSource {
    const knowsTotal = this.service.adapter.total !== undefined;
    const count = async (queries: readonly Query[], given: WorkOptions = {}) => {
      if (!knowsTotal && queries.some((query) => query.length === 0)) {
        throw new OntopicError("UNSUPPORTED_QUERY", `${this.name} needs at least one word to count`);
      }
      const { defaults } = this;
      const { signal = defaults.signal, onProgress = defaults.onProgress, onWarning = defaults.onWarning } = given;
      const quoted = queries.map(quoteTerms);
      const possible = quoted.filter((terms) => terms !== null);
      const counts = (await answer(possible, { signal, onProgress, onWarning })).values();
      return quoted.map((terms) => (terms ? counts.next().value! : 0));
    };
    const total = async (options?: WorkOptions) => (knowsTotal ? (await count([[]], options))[0]! : null);
    return { name: this.name, fingerprint: null, kind: this.kind, cost: this.cost, count, total };
  }
}
