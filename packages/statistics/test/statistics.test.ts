import fc from "fast-check";
import { expect, test } from "vitest";
import { Random } from "../../core/dist/index.js";
import { auc, kFolds, mean, pairedBootstrap, pearson, spearman } from "../dist/index.js";
import { linearRegression, logisticRegression, ridgeRegression } from "../dist/learners/index.js";

// Expected values are from SciPy 1.17 and statsmodels 0.15.
const x = [1, 2, 2, 4, 5, 7, 7, 9, 12, 15];
const z = [3, 1, 4, 1, 5, 9, 2, 6, 5, 3];
const y = [2, 1, 4, 3, 7, 5, 5, 11, 8, 13];
const labels = [0, 0, 1, 0, 0, 1, 0, 1, 1, 1];
const rows = x.map((value, i) => [value, z[i]]);

const near = (values, digits = 8) => values.map((value) => expect.closeTo(value, digits));
const terms = ({ intercept, weights }) => [intercept, ...weights];

test("Pearson's r has SciPy's p and interval", () => {
  const all = ({ r, p, interval }) => [r, p, ...interval];
  expect(all(pearson(x, y))).toEqual(near([0.8869578574, 0.0006219793, 0.5827940647, 0.9731349848]));
  expect(all(pearson(z, y))).toEqual(near([0.3590594261, 0.3082270284, -0.3496026945, 0.8063838926]));
});

test("a tiny p keeps its digits", () => {
  const steps = Array.from({ length: 2000 }, (_, i) => i);
  const { p } = pearson(
    steps.map((i) => i % 17),
    steps.map((i) => (i % 17) + ((i * i) % 101)),
  );
  expect(p / 2.27695145447756e-13).toBeCloseTo(1, 7);
});

test("a correlation leaves out unknown values, and is null where it is undefined", () => {
  expect(pearson([...x, null, 3], [...y, 1, null])).toEqual(pearson(x, y));
  expect(pearson([1, 2, 3], [1, 2, 4])).toBeNull();
  expect(pearson([0.1, 0.1, 0.1, 0.1], [1, 2, 3, 4])).toBeNull();
  expect(pearson(x, x)).toMatchObject({ r: expect.closeTo(1, 12), p: expect.closeTo(0, 12) });
});

test("Spearman's rho shares ranks among ties", () => {
  const { r, p } = spearman(x, y);
  expect([r, p]).toEqual(near([0.911319246, 0.0002428361]));
});

test("AUC is the share of pairs in the right order", () => {
  const scores = fc.array(fc.integer({ min: 0, max: 5 }), { minLength: 1 });
  fc.assert(
    fc.property(scores, scores, (high, low) => {
      const outcomes = high.flatMap((a) => low.map((b) => (Math.sign(a - b) + 1) / 2));
      expect(auc(high, low)).toBeCloseTo(mean(outcomes), 10);
    }),
  );
  expect(auc([], [1])).toBeNull();
});

test("linear regression has statsmodels' weights and significance", () => {
  const model = linearRegression(rows, y);
  expect(terms(model)).toEqual(near([0.5408007047, 0.7219868716, 0.1893546966]));
  expect(model.p).toEqual(near([0.0018590034, 0.5145054398]));
});

test("a constant or repeated feature gets no weight and changes nothing", () => {
  const model = linearRegression(
    rows.map(([a, b]) => [a, 0.1, 2 * a, b]),
    y,
  );
  expect(model.weights).toEqual(near([0.7219868716, 0, 0, 0.1893546966]));
  expect(model.p).toEqual(near([0.0018590034, 1, 1, 0.5145054398]));
});

test("ridge regression does not penalise the intercept", () => {
  expect(terms(ridgeRegression(rows, y, 10))).toEqual(near([0.8158845364, 0.6876201365, 0.1752170743]));
});

test("logistic regression finds the optimum, with and without a penalty", () => {
  expect(terms(logisticRegression(rows, labels))).toEqual(near([-5.3924214734, 0.2882554819, 0.9399072576]));
  expect(terms(logisticRegression(rows, labels, 2))).toEqual(near([-3.851062, 0.273294, 0.551122], 5));
});

test("the bootstrap interval of a mean agrees with the normal one", () => {
  // 240 of 400 differences are 1 and the rest −1: mean 0.2, standard error 0.049.
  const cases = Array.from({ length: 400 }, (_, i) => (i < 240 ? 1 : -1));
  const { value, interval, p } = pairedBootstrap(cases, mean, new Random(1));
  expect([value, ...interval]).toEqual(near([0.2, 0.104, 0.296], 1.5));
  expect(p).toBeLessThan(0.01);
  expect(pairedBootstrap(cases, () => 0, new Random(1)).p).toBe(1);
});

test("each item is tested once, and never trained on in its own fold", () => {
  const items = Array.from({ length: 23 }, (_, i) => i);
  const sorted = (values) => values.toSorted((a, b) => a - b);
  const folds = kFolds(items, 5, new Random(1));
  expect(sorted(folds.flatMap((fold) => fold.test))).toEqual(items);
  for (const fold of folds) expect(sorted([...fold.train, ...fold.test])).toEqual(items);
});
