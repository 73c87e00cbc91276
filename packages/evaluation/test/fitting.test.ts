import { Random } from "@ontopic/core";
import { openLexicon } from "@ontopic/lexicon";
import { builtinCounts } from "@ontopic/similarity";
import { fitWeights } from "@ontopic/statistics/learners";
import { groupModel } from "@ontopic/topics/research";
import { expect, it } from "vitest";
import { dataPath, describeWithData } from "../../../test/support.js";
import shippedRelatedness from "../../similarity/data/relatedness.json" with { type: "json" };
import { correlation } from "../dist/figures.js";
import { crossValidatedHomogeneity, describeCases, ratingCases } from "../dist/fitting/homogeneity.js";
import { crossValidatedRelatedness, fitRelatedness, ratedPairs } from "../dist/fitting/relatedness.js";
import { DataFolder } from "../dist/index.js";

it("fits named weights", () => {
  const examples = [0, 1].map((x) => ({ features: { x, unused: 5 * x }, label: x === 0 ? 0.5 : 0.75 }));
  // Odds of 1 and of 3.
  expect(fitWeights(["x"], examples).x).toBeCloseTo(Math.log(3), 3);
  expect(Object.keys(fitWeights(["x"], examples))).toEqual(["intercept", "x", "unused"]);
  expect(fitWeights(["x"], examples).unused).toBe(0);
});

describeWithData("fitting on human ratings", () => {
  const data = new DataFolder(dataPath());

  it("gives the shipped relatedness, and scores no pair with its own rating", async () => {
    const pairs = await ratedPairs(data, await openLexicon());
    expect(shippedRelatedness).toMatchObject(fitRelatedness(pairs));
    const { key } = pairs.find(({ set }) => set === "MC-30")!;
    const flipped = pairs.map((pair) => (pair.key === key ? { ...pair, rating: 1 - pair.rating } : pair));
    const [before, after] = [pairs, flipped].map((some) => crossValidatedRelatedness(some, new Random(1)));
    const ofKey = (_: unknown, i: number) => pairs[i]!.key === key;
    expect(after!.filter(ofKey)).toEqual(before!.filter(ofKey));
    expect(after).not.toEqual(before);
  });

  it("agrees with people on topics, and scores none with its own rating at any length", async () => {
    const lexicon = await openLexicon();
    const topics = (await data.ratedTopics()).filter((_, i) => i % 3 === 0);
    const found = await ratingCases({ lexicon, counts: builtinCounts(lexicon) }, topics, new Random(1));
    const cases = describeCases(found, groupModel(lexicon.wordVectors).link);
    const isFirst = (_: unknown, i: number) => cases[i]!.rated?.topic === topics[0];
    const flipped = cases.map((one, i) => (isFirst(one, i) ? { ...one, rating: 1 - one.rating } : one));
    const [before, after] = [cases, flipped].map((some) => crossValidatedHomogeneity(some, new Random(1)));
    expect(after!.filter(isFirst)).toEqual(before!.filter(isFirst));
    expect(after).not.toEqual(before);
    const ratings = cases.map(({ rated, rating }) => (rated?.length === 10 ? rating : null));
    expect(correlation(ratings, before!).value).toBeGreaterThan(0.7);
  });
});
