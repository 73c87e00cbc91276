import type { Random } from "@ontopic/core";
import { addScaled, dot, normalise } from "@ontopic/vectors";

/** A cluster's axis is found from this many of its members, and one of fewer than `SMALLEST` is left whole. */
const [SAMPLE, SMALLEST] = [300, 7];
const ITERATIONS = 5;

/** Returns a test of which side of their mean a vector lies on, along the first principal axis of `vectors`. */
function divider(vectors: Float32Array[]): (vector: Float32Array) => boolean {
  const mean = new Float32Array(vectors[0]!.length);
  for (const vector of vectors) addScaled(mean, vector, 1 / vectors.length);
  let axis = vectors[0]!;
  for (let iteration = 0; iteration < ITERATIONS; iteration++) {
    const [next, middle] = [new Float32Array(mean.length), dot(axis, mean)];
    // The weights sum to 0, so the mean drops out.
    for (const vector of vectors) addScaled(next, vector, dot(axis, vector) - middle);
    axis = normalise(next);
  }
  const middle = dot(axis, mean);
  return (vector) => dot(axis, vector) > middle;
}

/** Halves the vectors `depth` times. Each one's path has a bit for each halving, so near ones share their high bits. */
export function clusterPaths(vectors: Float32Array[], depth: number, random: Random): Int32Array {
  const paths = new Int32Array(vectors.length);
  function halve(members: number[], bit: number): void {
    if (bit < 0 || members.length < SMALLEST) return;
    const isAbove = divider(random.sample(members, SAMPLE).map((member) => vectors[member]!));
    const [above, below] = [[] as number[], [] as number[]];
    for (const member of members) (isAbove(vectors[member]!) ? above : below).push(member);
    for (const member of above) paths[member]! |= 1 << bit;
    halve(above, bit - 1);
    halve(below, bit - 1);
  }
  halve([...vectors.keys()], depth - 1);
  return paths;
}
