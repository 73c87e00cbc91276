import fc from "fast-check";
import { expect, test } from "vitest";
import { addScaled, dot, normalise, vectorMaker } from "../dist/index.js";

const pairs = fc
  .array(fc.tuple(fc.integer({ min: -50, max: 50 }), fc.integer({ min: -50, max: 50 })), { maxLength: 70 })
  .map((both) => [Float32Array.from(both, ([a]) => a), Float32Array.from(both, ([, b]) => b)]);

test("dot and addScaled agree with the plain sums at every length", () => {
  fc.assert(
    fc.property(pairs, ([a, b]) => {
      expect(dot(a, b)).toBe(a.reduce((sum, value, i) => sum + value * b[i], 0));
      const sum = a.slice();
      addScaled(sum, b, 3);
      expect(sum).toEqual(a.map((value, i) => value + 3 * b[i]));
    }),
    { seed: 1 },
  );
});

test("normalise gives unit length, and leaves zero alone", () => {
  expect([...normalise(Float32Array.of(3, 0, 4))]).toEqual([expect.closeTo(0.6), 0, expect.closeTo(0.8)]);
  expect([...normalise(new Float32Array(3))]).toEqual([0, 0, 0]);
});

test("vectors from one maker do not overlap", () => {
  const vectors = Array.from({ length: 200 }, vectorMaker(5)).map((vector, i) => vector.fill(i));
  expect(vectors.map((vector) => dot(vector, new Float32Array(5).fill(1)))).toEqual(vectors.map((_, i) => 5 * i));
});
