import type { Cooccurrence } from "./cooccurrence.js";

/** Added to a joint probability so that its logarithm is finite. gensim's value. */
const EPSILON = 1e-12;

/** The share of units that hold terms `i` and `j`, kept above 0. The source must know its total. */
export const jointChance = (c: Cooccurrence, i: number, j: number): number => c.pair(i, j) / c.total! + EPSILON;

/**
 * Normalised pointwise mutual information (Bouma 2009) of terms `i` and `j`: from −1 (never together) through 0
 * (independent) to 1 (only together). Null without a total.
 */
export function pairNpmi(c: Cooccurrence, i: number, j: number): number | null {
  const { total, counts } = c;
  if (total === null) return null;
  const joint = jointChance(c, i, j);
  // Terms that are in every unit make it 0 / 0. Its limit is 1; epsilon alone would give −1.
  if (joint >= 1) return 1;
  return Math.min(1, Math.log(joint / ((counts[i]! / total) * (counts[j]! / total))) / -Math.log(joint));
}
