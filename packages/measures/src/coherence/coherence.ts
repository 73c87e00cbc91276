import { type Cooccurrence, jointChance, pairNpmi } from "@ontopic/search";

// The coherence measures as Röder, Both and Hinneburg (2015) define them. Higher is more coherent. Each needs every
// pair's count, and is null without two terms and a total.

const isScorable = (c: Cooccurrence): boolean => c.terms.length >= 2 && c.total !== null;

/** The mean over each term and each term before it. */
function meanOverPairs({ terms }: Cooccurrence, confirm: (term: number, earlier: number) => number): number {
  let sum = 0;
  for (let term = 1; term < terms.length; term++) {
    for (let earlier = 0; earlier < term; earlier++) sum += confirm(term, earlier);
  }
  return sum / ((terms.length * (terms.length - 1)) / 2);
}

/** The mean NPMI of all pairs, from −1 to 1. */
export function npmi(c: Cooccurrence): number | null {
  return isScorable(c) ? meanOverPairs(c, (i, j) => pairNpmi(c, i, j)!) : null;
}

/** The mean of ln P(term | an earlier term), 0 at most. It depends on the order: a topic's likeliest word comes first. */
export function umass(c: Cooccurrence): number | null {
  if (!isScorable(c)) return null;
  const total = c.total!;
  return meanOverPairs(c, (term, earlier) =>
    Math.min(0, Math.log(jointChance(c, term, earlier) / (c.counts[earlier]! / total))),
  );
}

const dot = (a: number[], b: number[]) => a.reduce((sum, value, i) => sum + value * b[i]!, 0);

/**
 * Each term is the vector of its NPMI with every term; this is the mean cosine between those vectors and their sum.
 * Terms that never meet have alike, negative vectors, so on `sparse` counts they would score high: such a pair is then 0.
 */
export function cV(c: Cooccurrence, { sparse = false } = {}): number | null {
  if (!isScorable(c)) return null;
  const vectors = c.terms.map((_, i) => c.terms.map((_, j) => (sparse && c.pair(i, j) === 0 ? 0 : pairNpmi(c, i, j)!)));
  // NPMI is symmetric, so a row's sum is that column's.
  const group = vectors.map((vector) => vector.reduce((sum, value) => sum + value));
  const groupLength = Math.sqrt(dot(group, group));
  const cosines = vectors.map((vector) => dot(vector, group) / (Math.sqrt(dot(vector, vector)) * groupLength));
  return cosines.reduce((sum, cosine) => sum + cosine) / cosines.length;
}
