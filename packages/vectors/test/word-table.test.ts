import fc from "fast-check";
import { expect, test } from "vitest";
import { Random } from "../../core/dist/index.js";
import { dot, WordTable } from "../dist/index.js";

const table = new WordTable();
const cosine = (a, b) => dot(table.of(a).vector, table.of(b).vector);

test.each([
  ["smartphone", "android", "jury"],
  ["bitcoin", "ethereum", "violin"],
  ["covid", "vaccine", "compiler"],
  ["c++", "compiler", "vitamin"],
  ["judge", "verdict", "comet"],
])("%s is near %s and far from %s", (word, near, far) => {
  expect(cosine(word, near)).toBeGreaterThan(0.35);
  expect(cosine(word, far)).toBeLessThan(0.2);
});

test("a word's forms are one word", () => {
  for (const [form, base] of [
    ["plugins", "plugin"],
    ["libraries", "library"],
    ["python3", "python"],
  ])
    expect(table.of(form)).toBe(table.of(base));
  expect(table.of("ios").word).toBe("ios");
});

test("a word that joins two others lies near both, and counts for less", () => {
  for (const half of ["volcano", "guitar"]) expect(cosine("volcanoguitar", half)).toBeGreaterThan(0.5);
  expect(table.of("volcanoguitar").weight).toBeLessThan(table.of("volcano_guitar").weight);
});

test("a bland word weighs less than a technical one", () => {
  for (const bland of ["thing", "way", "make"])
    expect(table.of(bland).weight).toBeLessThan(0.6 * table.of("volcano").weight);
});

test("gibberish is unknown", () => {
  const random = new Random(1);
  const letters = (length) => Array.from({ length }, () => random.pick([..."abcdefghijklmnopqrstuvwxyz"])).join("");
  const strings = Array.from({ length: 2000 }, () => letters(5 + random.below(8)));
  expect(strings.filter((string) => table.of(string)).length).toBeLessThan(20);
});

test("any string is unknown or has a unit vector", () => {
  const piece = fc.oneof(
    fc.constantFrom("_", "-", ".", "'", "/", "s", "cat", "ing", "%", "3", "__proto__"),
    fc.string(),
  );
  fc.assert(
    fc.property(fc.array(piece), (pieces) => {
      const found = table.of(pieces.join(""));
      if (found) expect(dot(found.vector, found.vector)).toBeCloseTo(1, 4);
    }),
    { seed: 1, numRuns: 1000 },
  );
});
