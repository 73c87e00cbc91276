import type { WorkOptions } from "@ontopic/core";

/** Terms that must all occur in a unit, as the user typed them. A term of several words is a phrase. */
export type Query = readonly string[];

/** The answer to one query. */
export interface CountResult {
  words: string[];
  /** The units that hold all the words. */
  count: number;
  /** All units, where the source says. */
  total: number | null;
  /** Present when the counts are old. */
  notes?: string[];
}

/** WordNet's glosses; the user's own texts, which then inform `homogeneity`; or a search service. */
export type SourceKind = "builtin" | "corpus" | "web";

/** Counting takes only this machine's time; sends requests; or sends requests that cost money or a daily quota. */
export type SourceCost = "local" | "remote" | "metered";

/** Anything that can say how many units (documents, paragraphs, windows, pages) hold all the terms of a query. */
export interface CountSource {
  /** Names the source in results and errors. Never holds a key or a password. */
  readonly name: string;
  /** Changes whenever the counts would. Null where they drift. */
  readonly fingerprint: string | null;
  /** Read it through `kindOf`. */
  readonly kind?: SourceKind;
  /** Read it through `costOf`. */
  readonly cost?: SourceCost;
  /** On the source that `together` hands out: what a result made from these counts must say about them. */
  readonly note?: string;
  /** The number of units, or null where the source does not say. */
  total(options?: WorkOptions): Promise<number | null>;
  /** One count a query, in order. The queries of a batch are counted close together in time. */
  count(queries: readonly Query[], options?: WorkOptions): Promise<number[]>;
  /** Terms with the same key are one term to this source. Present where it knows how it reads them. */
  termKey?(term: string): string;
  /** Present where counts may change while it is open. Call it through `countTogether`. */
  together?<Result>(ask: (counts: CountSource) => Promise<Result>): Promise<Result>;
  /** Present where counts cost requests. Rehearses `work` on made-up counts, sending nothing. */
  forecast?(work: (counts: CountSource) => Promise<unknown>): Promise<Forecast>;
  /** The same source with an allowance of its own. Call it through `limitRequests`. */
  allowing?(maxRequests: number): CountSource;
  /** Releases connections. */
  close?(): Promise<void>;
}

/** A source that does not say is a corpus if it has a fingerprint. */
export const kindOf = (source: CountSource): SourceKind => source.kind ?? (source.fingerprint ? "corpus" : "web");

/** A source that does not say is cheap if it has a fingerprint. */
export const costOf = (source: CountSource): SourceCost => source.cost ?? (source.fingerprint ? "local" : "remote");

/** What a piece of work would ask of a web service, beyond what is cached. */
export interface Forecast {
  /** Supposing that every term is found and no two are found together, which makes the measures ask the most. */
  requests: number;
  /** The least time that the service's rate limit allows for them. */
  seconds: number;
  /** Both, in words. */
  message: string;
  /** Why the work must not start, if it could pass the limit on requests. */
  refusal?: string;
}

/**
 * For a score that asks in several batches: all that `ask` gets from its argument was counted on one day.
 * `ask` may be run more than once, and must let errors through.
 */
export function countTogether<Result>(
  source: CountSource,
  ask: (counts: CountSource) => Promise<Result>,
): Promise<Result> {
  return source.together ? source.together(ask) : ask(source);
}

/** How many units hold all the words, and how many there are. */
export function countWords(source: CountSource, words: Query, options?: WorkOptions): Promise<CountResult> {
  return countTogether(source, async (counts) => {
    const [count] = await counts.count([words], options);
    const total = await counts.total(options);
    return { words: [...words], count: count!, total, ...(counts.note && { notes: [counts.note] }) };
  });
}
