import { Random } from "@ontopic/core";
import { dot, normalise } from "@ontopic/vectors";
import { expect, test } from "vitest";
import { companyOf } from "../dist/words/company.js";
import { distil, likeness, sumOf } from "../dist/words/distil.js";
import { onPrincipalAxes } from "../dist/words/rows.js";

const random = new Random(1);
const anyRows = (count, scales = Array(12).fill(1)) =>
  Array.from({ length: count }, () => normalise(Float32Array.from(scales, (scale) => scale * (random.next() - 0.5))));

test("distilling recovers the rows whose sums the teacher gives, and leaves an unread word alone", () => {
  const [truth, guess] = [anyRows(20), anyRows(21)];
  const rough = guess.map((row, i) => normalise(row.map((value, d) => value + (truth[i]?.[d] ?? 0))));
  const lessons = Array.from({ length: 2000 }, () => random.sample([...truth.keys()], 4)).map((rows) => ({
    rows,
    target: normalise(sumOf(truth, rows)),
  }));
  const fitted = distil(rough, lessons);
  expect(likeness(rough, lessons)).toBeLessThan(0.8);
  expect(likeness(fitted, lessons)).toBeGreaterThan(0.99);
  expect(fitted[20]).toEqual(rough[20]);
});

test("a word's company is the other words of its paragraphs", () => {
  const table = [0, 1, 2, 3].map((axis) => Float32Array.from([0, 1, 2, 3], (i) => Number(i === axis)));
  const { means, paragraphs } = companyOf(table, [
    [0, 1],
    [2, 3],
  ]);
  expect(paragraphs).toEqual([1, 1, 1, 1]);
  // Its partner has 1/√2, and the mean over all four words is a quarter of that on each axis.
  expect([...means[0]]).toEqual([-1, 3, -1, -1].map((quarters) => expect.closeTo(quarters / 4 / Math.SQRT2)));
});

test("the first principal axis is the one along which rows differ most", () => {
  const rows = anyRows(500, [1, 9, 1, 1]);
  const reduced = onPrincipalAxes(rows, rows, 2, 0);
  const column = (table, i) => normalise(Float32Array.from(table, (row) => row[i]));
  expect(Math.abs(dot(column(reduced, 0), column(rows, 1)))).toBeGreaterThan(0.95);
});
