import { OntopicError, type WorkOptions } from "@ontopic/core";
import { type CountSource, costOf, type Query } from "./count-source.js";

/** What a metered source may send unasked: OpenAlex's daily quota without a key, or about $1.50 at SerpApi. */
const METERED_REQUESTS = 100;
/** A run that may send this many says so first. */
const MANY_REQUESTS = 50;

export const requestCount = (requests: number): string =>
  `${requests.toLocaleString("en")} request${requests === 1 ? "" : "s"}`;

/** What a rehearsal answers: every term is found and no two are together, which makes the measures ask the most. */
export const madeUpCount = ({ length }: Query): number => [1e9, 1e3][length] ?? 0;

/** The requests that a source may still send. */
export class Allowance {
  private readonly limit: number;
  private spent = 0;

  constructor(
    private readonly source: Pick<CountSource, "name" | "cost">,
    maxRequests: number | undefined,
  ) {
    this.limit = maxRequests ?? (source.cost === "metered" ? METERED_REQUESTS : Number.POSITIVE_INFINITY);
    if (this.limit >= 0 && Math.floor(this.limit) === this.limit) return;
    throw new OntopicError("BAD_OPTION", "maxRequests must be a whole number of at least 0");
  }

  get left(): number {
    return this.limit - this.spent;
  }

  /** Why that many more cannot be sent, if they cannot. */
  refusal(requests: number): string | undefined {
    if (requests <= this.left) return undefined;
    const limit = `The limit is ${requestCount(this.limit)}${this.spent > 0 ? `, with ${this.spent} sent` : ""}`;
    return `${limit}. To go on, give --max-requests ${this.spent + requests} or more (maxRequests in a program).`;
  }

  check(requests: number): void {
    const refusal = this.refusal(requests);
    if (!refusal) return;
    throw new OntopicError("LIMIT_EXCEEDED", `${this.source.name} needs ${requestCount(requests)} more. ${refusal}`);
  }

  spend(requests: number): void {
    this.check(requests);
    this.spent += requests;
  }
}

/** A source of the user's own, each of whose queries is taken to be one request. */
function metering(source: CountSource, maxRequests: number | undefined): CountSource {
  const allowance = new Allowance(source, maxRequests);
  const answering = (counts: CountSource, count: CountSource["count"]): CountSource => ({
    name: source.name,
    fingerprint: source.fingerprint,
    kind: source.kind,
    cost: costOf(source),
    note: counts.note,
    termKey: source.termKey?.bind(source),
    total: (options) => counts.total(options),
    count,
  });
  const paying = (counts: CountSource) =>
    answering(counts, async (queries, options) => {
      allowance.spend(queries.length);
      return counts.count(queries, options);
    });
  return {
    ...paying(source),
    together: source.together && ((ask) => source.together!((counts) => ask(paying(counts)))),
    async forecast(work) {
      let requests = 0;
      const pretend = async (queries: readonly Query[]) => {
        requests += queries.length;
        return queries.map(madeUpCount);
      };
      await work({ ...answering(source, pretend), total: async () => madeUpCount([]) });
      const message = `${source.name}: up to ${requestCount(requests)}.`;
      return { requests, seconds: 0, message, refusal: allowance.refusal(requests) };
    },
    allowing: (other) => metering(source, other),
    close: source.close?.bind(source),
  };
}

/** `source` with an allowance of its own, which it never passes. Without a number, only a metered source gets one. */
export function limitRequests(source: CountSource, maxRequests?: number): CountSource {
  if (source.allowing) return maxRequests === undefined ? source : source.allowing(maxRequests);
  const isLimited = costOf(source) === "metered" || (costOf(source) === "remote" && maxRequests !== undefined);
  return isLimited ? metering(source, maxRequests) : source;
}

/** Rehearses `work`, sending nothing. Refuses it if it could pass the source's limit, and announces it if it is large. */
export async function checkRequests(
  source: CountSource,
  work: (counts: CountSource) => Promise<unknown>,
  { onWarning }: WorkOptions = {},
): Promise<void> {
  const forecast = await source.forecast?.(work);
  if (forecast?.refusal) throw new OntopicError("LIMIT_EXCEEDED", `${forecast.message} ${forecast.refusal}`);
  if (forecast && forecast.requests >= MANY_REQUESTS) onWarning?.(forecast.message);
}
