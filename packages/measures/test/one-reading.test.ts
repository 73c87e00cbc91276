import { comparePair } from "@ontopic/similarity";
import { expect, test } from "vitest";
import { resources, scorer } from "./scoring.js";

test.each([
  ["banks", "botanist"],
  ["red car", "red piano"],
  ["dog.n.01", "bank#n#2"],
  ["stamina", "stamen"],
])("%s and %s are read alike as a pair and as a group", async (a, b) => {
  const { measures } = await scorer.group([a, b], { measures: ["avg-sim-lch"] });
  expect(measures["avg-sim-lch"]).toBe((await comparePair(resources, a, b, ["lch"])).measures.lch);
  expect(measures["avg-sim-lch"]).toBeLessThan(2.5);
});
