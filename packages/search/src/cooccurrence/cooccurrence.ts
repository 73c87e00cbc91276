import type { WorkOptions } from "@ontopic/core";
import { type CountSource, countTogether, type Query } from "../count-source.js";

/** The hit counts of one group of terms. Every count measure is a synchronous function of it. */
export interface Cooccurrence {
  /** The name of the source. */
  readonly source: string;
  /** The distinct terms that the source has, as typed and in the order given. Other members number them from 0. */
  readonly terms: readonly string[];
  /** The terms that it lacks. They are left out, so they cannot raise a score. */
  readonly missing: readonly string[];
  /** All units, where the source says. */
  readonly total: number | null;
  /** The units that hold each term. */
  readonly counts: readonly number[];
  /** The terms' numbers, commonest first. */
  readonly order: readonly number[];
  /** The units that hold the first 1, 2, … terms of `order`, for as long as any does. */
  readonly chain: readonly number[];
  /** The units that hold both terms. */
  pair(i: number, j: number): number;
  /** A query that had more hits than a part of it, as happens with web engines' estimates. */
  readonly rise: Query | null;
  /** The corpus has too few units to tell whether these terms go together, so no count measure means anything. */
  readonly tooFewUnits: boolean;
  /** What the source says of these counts. */
  readonly note?: string | undefined;
}

/** What measures read beside the terms' own counts. Asking for less saves requests to a service. */
export interface CountNeeds {
  /** Every pair. Default: true. */
  pairs?: boolean;
  /** The growing conjunction, and the pairs that stand in for it where it runs out. Default: true. */
  chain?: boolean;
}

/** The conjunctions asked at once: those of the paper's ten words. No longer one is asked once they run out. */
const STEPS_A_BATCH = 9;

/** Below `always` units any words meet. Below `unlessTelling`, so do words that are in them all, as in a few big files. */
const TOO_FEW_UNITS = { always: 4, unlessTelling: 50 };

const areTooFew = (total: number, counts: readonly number[]) =>
  total < TOO_FEW_UNITS.always ||
  (total < TOO_FEW_UNITS.unlessTelling && counts.length > 1 && counts.every((count) => count === total));

type Ask = (queries: readonly Query[]) => Promise<number[]>;

const compareFolded = (a: string, b: string) => (a.toLowerCase() < b.toLowerCase() ? -1 : 1);

function distinct(source: CountSource, terms: readonly string[]): string[] {
  const byKey = new Map<string, string>();
  for (const term of terms) {
    const key =
      source.termKey?.(term) ||
      term
        .toLowerCase()
        .replace(/[\s_-]+/g, " ")
        .trim();
    if (!byKey.has(key)) byKey.set(key, term);
  }
  return [...byKey.values()];
}

class GroupCounts implements Cooccurrence {
  readonly order: number[];
  readonly chain: number[] = [];
  rise: Query | null = null;
  readonly source: string;
  readonly tooFewUnits: boolean;
  readonly note: string | undefined;
  /** Row by row; −1 where not asked. */
  private readonly pairs: number[];

  constructor(
    { name, kind, note }: CountSource,
    readonly terms: string[],
    readonly missing: string[],
    readonly counts: number[],
    readonly total: number | null,
  ) {
    this.source = name;
    this.note = note;
    this.tooFewUnits = kind === "corpus" && total !== null && areTooFew(total, counts);
    // Ties go by spelling, so that the order in which a group is typed does not matter.
    this.order = terms.map((_, i) => i).sort((i, j) => counts[j]! - counts[i]! || compareFolded(terms[i]!, terms[j]!));
    this.pairs = new Array(terms.length ** 2).fill(-1);
    for (let i = 0; i < terms.length; i++) this.pairs[i * terms.length + i] = counts[i]!;
  }

  pair(i: number, j: number): number {
    const count = this.pairs[i * this.terms.length + j]!;
    if (count < 0) throw new Error("a measure read a pair count that its needs did not ask for");
    return count;
  }

  async askChain(ask: Ask): Promise<void> {
    const { chain, counts, order } = this;
    const sorted = order.map((i) => this.terms[i]!);
    chain.push(counts[order[0]!]!);
    while (chain.length < sorted.length) {
      const steps = Math.min(STEPS_A_BATCH, sorted.length - chain.length);
      const queries: Query[] = [];
      for (let step = 1; step <= steps; step++) queries.push(sorted.slice(0, chain.length + step));
      const hits = await ask(queries);
      for (let step = 0; step < steps; step++) {
        const most = Math.min(hits[step - 1] ?? chain.at(-1)!, counts[order[queries[step]!.length - 1]!]!);
        if (hits[step]! > most) this.rise ??= queries[step]!;
      }
      if (chain.length === 1) this.setPair(order[0]!, order[1]!, hits[0]!);
      for (const count of hits) {
        if (count === 0) return;
        chain.push(count);
      }
    }
  }

  /** Pairs each term from place `from` of `order` on with every commoner one. */
  async askPairs(ask: Ask, from: number): Promise<void> {
    const { order, terms, pairs } = this;
    const queries: Query[] = [];
    const asked: number[] = [];
    for (let first = 0; first < order.length; first++) {
      for (let second = Math.max(from, first + 1); second < order.length; second++) {
        const i = order[first]!;
        const j = order[second]!;
        if (pairs[i * terms.length + j]! >= 0) continue;
        queries.push([terms[i]!, terms[j]!]);
        asked.push(i, j);
      }
    }
    const hits = queries.length > 0 ? await ask(queries) : [];
    for (let at = 0; at < hits.length; at++) this.setPair(asked[2 * at]!, asked[2 * at + 1]!, hits[at]!);
  }

  /** A pair is held to the count of its rarer term, `j`, which keeps every formula within its range. */
  private setPair(i: number, j: number, count: number): void {
    const { terms, counts, pairs } = this;
    if (count > counts[j]!) this.rise ??= [terms[i]!, terms[j]!];
    pairs[i * terms.length + j] = pairs[j * terms.length + i] = Math.min(count, counts[j]!);
  }
}

/** Asks `source`, in a few batches, for what the count measures need to know about a group. */
export function cooccurrence(
  source: CountSource,
  terms: readonly string[],
  options: CountNeeds & WorkOptions = {},
): Promise<Cooccurrence> {
  const typed = distinct(source, terms);
  return countTogether(source, async (counts) => {
    const ask: Ask = (queries) => counts.count(queries, options);
    const hits = await ask(typed.map((term) => [term]));
    const group = new GroupCounts(
      counts,
      typed.filter((_, i) => hits[i]! > 0),
      typed.filter((_, i) => hits[i] === 0),
      hits.filter((count) => count > 0),
      await counts.total(options),
    );
    if (group.terms.length < 2) return group;
    if (options.chain ?? true) await group.askChain(ask);
    await group.askPairs(ask, (options.pairs ?? true) ? 0 : group.chain.length);
    return group;
  });
}
