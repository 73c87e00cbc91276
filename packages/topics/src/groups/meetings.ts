import type { WorkOptions } from "@ontopic/core";
import type { Term } from "@ontopic/lexicon";
import { type Cooccurrence, type CountSource, cooccurrence } from "@ontopic/search";

export interface CountOptions extends WorkOptions {
  /** What other measures have had counted for the group. It is used if it is of the same index and has every term. */
  counted?: { index: CountSource; counts: Cooccurrence };
}

/** In units. It makes a pair too rare to tell look independent. */
const SMOOTHING = 0.5;

/** How two terms meet in an index, smoothed. */
export interface Meetings {
  /** ln(observed / expected if they were independent). */
  lift: number;
  /** Unlike lift, it reaches about 1 in a corpus of any size. */
  npmi: number;
  /** From 0 to 1: how much of them survives the smoothing. */
  visibility: number;
}

/**
 * The meetings of terms `i` and `j`. Null if the index lacks one or has too few units to tell, or if they share a word:
 * such terms meet whatever they mean.
 */
export async function meetingsOf(
  index: CountSource,
  terms: readonly Pick<Term, "text" | "lemma">[],
  options: CountOptions,
): Promise<(i: number, j: number) => Meetings | null> {
  const key = (text: string) => index.termKey?.(text) ?? text.toLowerCase();
  const placesIn = ({ missing, terms: found }: Cooccurrence) => {
    const places = new Map([
      ...missing.map((text) => [key(text), -1] as const),
      ...found.map((text, i) => [key(text), i] as const),
    ]);
    return terms.map(({ text }) => places.get(key(text)));
  };
  let counts = options.counted?.index === index ? options.counted.counts : null;
  if (!counts || placesIn(counts).includes(undefined))
    counts = await cooccurrence(
      index,
      terms.map(({ text }) => text),
      { ...options, chain: false },
    );
  const [places, { total, tooFewUnits, counts: alone }] = [placesIn(counts), counts];
  const words = terms.map(({ lemma }) => lemma.split("_"));
  return (i, j) => {
    const [a, b] = [places[i] ?? -1, places[j] ?? -1];
    if (a < 0 || b < 0 || a === b || !total || tooFewUnits || words[i]!.some((word) => words[j]!.includes(word)))
      return null;
    const [observed, expected] = [counts.pair(a, b) + SMOOTHING, (alone[a]! * alone[b]!) / total];
    const lift = Math.log(observed / (expected + SMOOTHING));
    return { lift, npmi: lift / Math.log((total + 1) / observed), visibility: expected / (expected + SMOOTHING) };
  };
}
