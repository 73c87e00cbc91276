import fc from "fast-check";
import { expect, test } from "vitest";
import { firstWhere } from "../dist/index.js";

test("firstWhere finds what a scan finds, and the count where there is none", () => {
  fc.assert(
    fc.property(fc.array(fc.nat(20)), fc.nat(21), (values, wanted) => {
      const sorted = values.toSorted((a, b) => a - b);
      const below = sorted.filter((value) => value < wanted).length;
      expect(firstWhere(sorted.length, (at) => sorted[at] >= wanted)).toBe(below);
    }),
    { seed: 1 },
  );
});
