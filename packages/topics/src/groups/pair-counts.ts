import type { WorkOptions } from "@ontopic/core";
import type { CountSource } from "@ontopic/search";
import { type Cooccurrence, cooccurrence } from "@ontopic/search";

/** How often two terms are together, and how often they would be if they were independent. */
export interface Meetings {
  observed: number;
  expected: number;
}

export interface PairCounts {
  total: number;
  /** The units that hold each term. */
  alone: number[];
  meetings(i: number, j: number): Meetings;
}

export interface CountOptions extends WorkOptions {
  /** What other measures have had counted for the group. It is used if it is of the same index and has every term. */
  counted?: { index: CountSource; counts: Cooccurrence };
}

/** The place of each term in `counts`: −1 if it has no hits, and undefined if it was not asked for. */
function placesIn(counts: Cooccurrence, index: CountSource, terms: readonly string[]): (number | undefined)[] {
  const key = (term: string) => index.termKey?.(term) ?? term;
  const places = new Map<string, number>();
  for (const term of counts.missing) places.set(key(term), -1);
  for (const [place, term] of counts.terms.entries()) places.set(key(term), place);
  return terms.map((term) => places.get(key(term)));
}

/** `cooccurrence`, with every term kept in its place. `index` must know its total. */
export async function pairCounts(
  index: CountSource,
  terms: readonly string[],
  options: CountOptions,
): Promise<PairCounts> {
  let counts = options.counted?.index === index ? options.counted.counts : null;
  let places = counts && placesIn(counts, index, terms);
  if (!counts || !places || places.includes(undefined)) {
    counts = await cooccurrence(index, terms, { ...options, chain: false });
    places = placesIn(counts, index, terms);
  }
  const total = Math.max(1, counts.total!);
  const alone = places.map((place = -1) => (place < 0 ? 0 : counts.counts[place]!));
  const meetings = (i: number, j: number) => {
    const expected = (alone[i]! * alone[j]!) / total;
    return { observed: expected === 0 ? 0 : counts.pair(places[i]!, places[j]!), expected };
  };
  return { total, alone, meetings };
}

/** ln(observed / expected). `smoothing` is added to both, so that a pair too rare to tell looks independent. */
export const lift = ({ observed, expected }: Meetings, smoothing: number): number =>
  Math.log((observed + smoothing) / (expected + smoothing));
