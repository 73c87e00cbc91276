import fc from "fast-check";
import { expect, test } from "vitest";
import { choose, chooseMeasures, memoize, memoizeSlices, Random } from "../dist/index.js";

test("a sample has distinct members of the items, and repeats with its seed", () => {
  fc.assert(
    fc.property(fc.uniqueArray(fc.integer()), fc.nat(15), fc.integer(), (items, count, seed) => {
      const sample = new Random(seed).sample(items, count);
      expect(new Set(sample).size).toBe(Math.min(count, items.length));
      expect(items).toEqual(expect.arrayContaining(sample));
      expect(new Random(seed).sample(items, count)).toEqual(sample);
    }),
  );
});

test("memoize keeps what is in use and forgets the rest", () => {
  const computed = [];
  const remembered = memoize(2, (key) => computed.push(key));
  for (const key of "abacadaeafb") remembered(key);
  expect(computed.join("")).toBe("abcdefb");
});

test("a mistyped name gets a suggestion", () => {
  expect(() => choose("method", "lsek", ["jcn", "lesk"])).toThrow('Did you mean "lesk"?');
  expect(() => chooseMeasures(["constructor"], { jcn: 1 })).toThrow("unknown measure");
  expect(chooseMeasures(["all"], { jcn: 1, lesk: 1 })).toEqual(["jcn", "lesk"]);
});

test("a memo of slices gives each slice its own result, through growing and forgetting", () => {
  const text = fc.string({ unit: fc.constantFrom("a", "b", "é", "\u2060", "\ud83d"), maxLength: 130, size: "max" });
  const slices = fc.array(fc.tuple(text, fc.nat(130), fc.nat(130)), { maxLength: 1500, size: "max" });
  fc.assert(
    fc.property(fc.constantFrom(1, 7, 2000), slices, (limit, slices) => {
      const quoted = memoizeSlices(limit, (slice) => `<${slice}>`);
      return slices.every(([text, a, b]) => {
        const [start, end] = [Math.min(a, b, text.length), Math.min(Math.max(a, b), text.length)];
        return quoted(text, start, end) === `<${text.slice(start, end)}>` && quoted(text) === `<${text}>`;
      });
    }),
    { seed: 1, numRuns: 12 },
  );
});

test("a memo of slices works each word out once, wherever it lies", () => {
  let computed = 0;
  const lengthOf = memoizeSlices(5000, (word) => ++computed && word.length);
  for (let i = 0; i < 3000; i++) lengthOf(`w${i}`);
  for (let i = 0; i < 3000; i++) expect(lengthOf(`a w${i}.`, 2, 3 + `${i}`.length)).toBe(1 + `${i}`.length);
  expect(computed).toBe(3000);
});
