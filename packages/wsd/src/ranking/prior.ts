import type { Document } from "@ontopic/corpus";
import type { SenseId, WordNet } from "@ontopic/lexicon";

/** What is expected of a word's senses before any context is read. */
export interface Prior {
  /** By sense. */
  shares: number[];
  counts: number[];
  /** Of the counts. */
  total: number;
}

/** WordNet lists likelier senses first even where it has no counts, so an earlier sense starts with more. */
const pseudoCount = (rank: number) => 0.8 / (rank + 1) ** 0.7;

function smoothed(counts: number[], rankOf: (place: number) => number): Prior {
  const shares: number[] = new Array(counts.length);
  let total = 0;
  let whole = 0;
  for (let i = 0; i < counts.length; i++) {
    shares[i] = counts[i]! + pseudoCount(rankOf(i));
    total += counts[i]!;
    whole += shares[i]!;
  }
  for (let i = 0; i < shares.length; i++) shares[i]! /= whole;
  return { shares, counts, total };
}

/** How often each sense is tagged in a text. */
export function goldCounts(wordnet: WordNet, { gold }: Document): Map<SenseId, number> {
  const counts = new Map<SenseId, number>();
  for (const key of [...(gold?.values() ?? [])].flat()) {
    const sense = wordnet.senseByKey(key);
    if (sense !== null) counts.set(sense, (counts.get(sense) ?? 0) + 1);
  }
  return counts;
}

/**
 * From WordNet's tag counts, less those in `leftOut`. WordNet's order of senses follows its counts and would give the
 * left-out text away, so the senses are then ranked afresh, and equal counts share a rank.
 */
export function priorOf(wordnet: WordNet, senses: readonly SenseId[], leftOut?: Map<SenseId, number>): Prior {
  const counts = senses.map((sense) => Math.max(0, wordnet.tagCount(sense) - (leftOut?.get(sense) ?? 0)));
  if (!leftOut || !senses.some((sense) => leftOut.has(sense))) return smoothed(counts, (place) => place);
  const sorted = counts.toSorted((a, b) => b - a);
  return smoothed(counts, (place) => (sorted.indexOf(counts[place]!) + sorted.lastIndexOf(counts[place]!)) / 2);
}
