import { quantile } from "@ontopic/statistics";
import { ridgeRegression } from "@ontopic/statistics/learners";
import { predict } from "@ontopic/statistics/models";
import { addScaled, dot } from "@ontopic/vectors";
import { sumOf } from "./distil.js";
import { lengthOf, type Rows, zeros } from "./rows.js";
import type { Entry } from "./vocabulary.js";

// The teacher knows which words mean the same. Which words go together is learned here, from paragraphs.

/** The squared length that one paragraph's vector has by chance alone. */
const NOISE = 0.75;
/** In paragraphs: from how many a word's company is well known, and at how many it counts as much as the estimate. */
const [WELL_KNOWN, HALF_TRUSTED] = [15, 30];

export interface Company {
  /** By word, the mean vector of the rest of each paragraph that holds it, less that of all words. */
  means: Rows;
  paragraphs: number[];
}

export function companyOf(table: Rows, paragraphs: readonly (readonly number[])[]): Company {
  const [means, counts] = [zeros(table), table.map(() => 0)];
  const [sum, all] = zeros(table.slice(0, 2)) as [Float32Array, Float32Array];
  for (const rows of paragraphs) {
    const scale = 1 / lengthOf(sumOf(table, rows, sum));
    for (const row of rows) {
      addScaled(means[row]!, sum, scale);
      addScaled(means[row]!, table[row]!, -scale);
      counts[row]!++;
    }
  }
  const uses = counts.reduce((total, count) => total + count);
  for (const mean of means) addScaled(all, mean, 1 / uses);
  means.forEach((mean, row) => {
    if (counts[row] === 0) return;
    addScaled(mean, mean, 1 / counts[row]! - 1);
    addScaled(mean, all, -1);
  });
  return { means, paragraphs: counts };
}

/**
 * How well each word foretells the topic around it, about 1 for a technical term: the length of its mean company. For a
 * word that was seldom seen it is estimated from its vector and frequency.
 */
export function topicality({ means, paragraphs }: Company, vectors: Rows, entries: readonly Entry[]): number[] {
  const seen = means.map((mean, row) => Math.log(Math.max(1e-3, dot(mean, mean) - NOISE / (paragraphs[row] || 1))) / 2);
  const features = (row: number) => [...vectors[row]!, Math.log(entries[row]!.frequency + 0.5)];
  const known = [...means.keys()].filter((row) => paragraphs[row]! >= WELL_KNOWN);
  const model = ridgeRegression(
    known.map(features),
    known.map((row) => seen[row]!),
    0.5,
  );
  const lengths = seen.map((value, row) => {
    const trust = paragraphs[row]! / (paragraphs[row]! + HALF_TRUSTED);
    return Math.exp(trust * value + (1 - trust) * predict(model, features(row)));
  });
  const high = quantile(
    known.map((row) => lengths[row]!),
    0.75,
  );
  return lengths.map((length) => length / high);
}
