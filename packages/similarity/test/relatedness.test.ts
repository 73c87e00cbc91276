import { openLexicon } from "@ontopic/lexicon";
import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { builtinCounts, comparePair } from "../dist/index.js";
import { relatednessFrom } from "../dist/research.js";

const lexicon = await openLexicon();
const resources = { lexicon, counts: builtinCounts(lexicon) };
const { wordnet } = lexicon;

const related = async (a: string, b: string) =>
  (await comparePair(resources, a, b, ["relatedness"])).measures.relatedness!;

const anySide = fc.oneof(
  fc.nat(wordnet.size.words - 1).map((word) => wordnet.lemma(word)),
  fc.nat(wordnet.size.senses - 1).map((sense) => wordnet.senseKey(sense)),
  fc.constantFrom("geese", "rose", "bank#v", "violin varnish", "Interest-Rates"),
);

describe("relatedness", () => {
  it("is symmetric, lies from 0 to 1, and is 1 for anything with itself", async () => {
    await fc.assert(
      fc.asyncProperty(anySide, anySide, async (a, b) => {
        const score = await related(a, b);
        expect(score).toBe(await related(b, a));
        expect(score).toBeGreaterThanOrEqual(0);
        expect(score).toBeLessThanOrEqual(1);
        expect(await related(a, a)).toBe(1);
      }),
    );
  });

  it("stretches the expected rating between its two anchors", () => {
    const weights = { intercept: 0, vectors: 1, today: 0, glosses: 0, compound: 0 };
    const findings = { evidence: { vectors: 0.5, today: 0, glosses: 0, compound: 0 }, basis: "senses" } as const;
    // The logistic function is .47502 at −0.1, .62246 at 0.5 and .73106 at 1.
    expect(relatednessFrom(findings, { words: weights, senses: weights })).toBeCloseTo(0.14744 / 0.25604, 4);
  });

  it("ranks synonyms over associates over strangers, across parts of speech", async () => {
    const [synonyms, associates, strangers] = await Promise.all(
      ["physician", "hospital", "volcano"].map((word) => related("doctor", word)),
    );
    expect(synonyms).toBeGreaterThan(associates!);
    expect(associates).toBeGreaterThan(0.5);
    expect(strangers).toBeLessThan(0.2);
    expect(await related("bake", "oven")).toBeGreaterThan(0.5);
  });

  it("keeps the senses of a word apart", async () => {
    expect(await related("bank#n#1", "river")).toBeGreaterThan(0.6);
    expect(await related("bank#n#2", "river")).toBeLessThan(0.3);
    expect(await related("bank#n#1", "bank#n#2")).toBeLessThan(0.4);
    expect(await related("car#n#1", "automobile#n#1")).toBe(1);
  });

  it("reads inflections, spellings and phrases", async () => {
    expect(await related("geese", "ducks")).toBe(await related("goose", "duck"));
    expect(await related("Interest-Rates", "loan")).toBe(await related("interest_rate", "loan"));
    expect(await related("cars", "car")).toBe(1);
    expect(await related("violin varnish", "cello")).toBeGreaterThan(0.5);
  });

  it("hears the rarer lemma of an ambiguous form", async () => {
    expect(await related("rose", "tulip")).toBeGreaterThan(2 * (await related("rise", "tulip")));
    expect(await related("leaves", "twig")).toBeGreaterThan(0.5);
  });

  it("knows today's words and uses", async () => {
    for (const [a, b] of [
      ["smartphone", "android"],
      ["rust", "compiler"],
      ["bitcoin", "ethereum"],
      ["c++", "c#"],
    ])
      expect(await related(a, b)).toBeGreaterThan(0.5);
    expect(await related("smartphone", "volcano")).toBeLessThan(0.2);
    expect(await related("plugins", "plugin")).toBe(1);
  });

  it("is null for an unknown word, even beside itself", async () => {
    expect(await related("xqzzyv", "car")).toBeNull();
    expect(await related("xqzzyv", "xqzzyv")).toBeNull();
  });
});
