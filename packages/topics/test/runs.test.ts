import fc from "fast-check";
import { expect, test } from "vitest";
import { Runs } from "../dist/content/runs.js";

test("a run's products with every sentence are those of its sum with their vectors", () => {
  const vector = fc.array(fc.integer({ min: -9, max: 9 }), { minLength: 3, maxLength: 3 });
  fc.assert(
    fc.property(fc.array(vector, { maxLength: 14 }), fc.nat(14), fc.nat(14), (vectors, from, length) => {
      const sentences = { dimensions: 3, masses: vectors.map(() => 1), vector: (i) => new Float32Array(vectors[i]) };
      const run = vectors.slice(from, from + length);
      const expected = vectors.map((own) => run.flat().reduce((sum, value, i) => sum + value * own[i % 3], 0));
      expect([...new Runs(sentences, [...vectors.keys()]).products(from, from + length)]).toEqual(expected);
    }),
    { seed: 1 },
  );
});
