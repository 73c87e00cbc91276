import { openLexicon } from "@ontopic/lexicon";
import { expect, test } from "vitest";
import { builtinCounts, comparePair } from "../dist/index.js";

const lexicon = await openLexicon();
const path = async (a, b) =>
  (await comparePair({ lexicon, counts: builtinCounts(lexicon) }, a, b, ["path"])).measures.path;

test("NLTK's names are senses", async () => {
  expect(await path("dog.n.01", "democracy.n.01")).toBeCloseTo(0.06, 2);
  expect(await path("dog.n.01", "cat.n.01")).toBe(1 / 5);
  expect(await path("dog.n.99", "cat.n.01")).toBeNull();
});

test("a word that two phrases share is not identity", async () => {
  expect(await path("red_car", "red_piano")).toBe(await path("car", "piano"));
  expect(await path("red car", "blue car")).toBe(await path("red", "blue"));
  expect(await path("red car", "car")).toBe((1 + (await path("red", "car"))) / 2);
  expect(await path("red car", "Red_Cars")).toBe(1);
});

test("a rare plural is not identity, and a common one is", async () => {
  expect(await path("stamina", "stamen")).toBeLessThan(0.2);
  expect(await path("species", "specie")).toBeLessThan(0.2);
  for (const [plural, base] of [
    ["glasses", "glass"],
    ["troops", "troop"],
    ["geese", "goose"],
    ["data", "datum"],
  ])
    expect(await path(plural, base)).toBe(1);
});
