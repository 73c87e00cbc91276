// Four sums at a time let the processor overlap the additions.

export function dot(a: Float32Array, b: Float32Array): number {
  let s0 = 0;
  let s1 = 0;
  let s2 = 0;
  let s3 = 0;
  let i = 0;
  for (const whole = a.length & ~3; i < whole; i += 4) {
    s0 += a[i]! * b[i]!;
    s1 += a[i + 1]! * b[i + 1]!;
    s2 += a[i + 2]! * b[i + 2]!;
    s3 += a[i + 3]! * b[i + 3]!;
  }
  for (; i < a.length; i++) s0 += a[i]! * b[i]!;
  return s0 + s1 + s2 + s3;
}

/** sum += weight × vector */
export function addScaled(sum: Float32Array, vector: Float32Array, weight: number): void {
  let i = 0;
  for (const whole = sum.length & ~3; i < whole; i += 4) {
    sum[i]! += weight * vector[i]!;
    sum[i + 1]! += weight * vector[i + 1]!;
    sum[i + 2]! += weight * vector[i + 2]!;
    sum[i + 3]! += weight * vector[i + 3]!;
  }
  for (; i < sum.length; i++) sum[i]! += weight * vector[i]!;
}

/** Scales to unit length, in place. A zero vector stays zero. */
export function normalise(vector: Float32Array): Float32Array {
  const squared = dot(vector, vector);
  if (squared > 0) addScaled(vector, vector, 1 / Math.sqrt(squared) - 1);
  return vector;
}

/** Hands out zero vectors cut from larger buffers, which is many times quicker than allocating each. */
export function vectorMaker(dimensions: number): () => Float32Array {
  let spare = new Float32Array(0);
  let used = 0;
  return () => {
    if (used === spare.length) [spare, used] = [new Float32Array(64 * dimensions), 0];
    used += dimensions;
    return spare.subarray(used - dimensions, used);
  };
}
