import { addScaled, dot } from "@ontopic/vectors";
import type { Gist } from "./gist.js";

/** The gain in cosine at which topics stand out in full. */
const FULL_GAIN = 0.1;

/**
 * From 0 to 1: how much closer words are to those of their own topic than to those of the others. All the words of a
 * corpus on one field are related, so this tells its topics from mixtures of them where homogeneity cannot. Each topic
 * counts by its weight. What the vectors cannot see is taken to stand out.
 */
export function contrastOf(gists: readonly Gist[], weights: readonly number[]): number {
  const seen = gists.flatMap(({ cloud }, i) => (cloud && weights[i]! > 0 ? { ...cloud, weight: weights[i]! } : []));
  if (seen.length === 0) return 1;
  const all = new Float32Array(seen[0]!.centre.length);
  for (const { centre, weight } of seen) addScaled(all, centre, weight);
  const total = seen.reduce((sum, { weight }) => sum + weight, 0);
  let gain = 0;
  for (const { centre, closeness, weight } of seen) {
    const across = seen.length > 1 ? (dot(centre, all) - weight * dot(centre, centre)) / (total - weight) : 0;
    gain += (weight * (closeness - across)) / total;
  }
  const pairsSeen =
    gists.reduce((sum, { known }, i) => sum + weights[i]! * known ** 2, 0) /
    weights.reduce((sum, weight) => sum + weight);
  return 1 - pairsSeen * (1 - Math.min(Math.max(gain / FULL_GAIN, 0), 1));
}
