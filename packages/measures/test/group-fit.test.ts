import { join } from "node:path";
import { Random } from "@ontopic/core";
import { buildIndex, type CountSource, openIndex, plainAnalyzer } from "@ontopic/search";
import { Links, weakestCut } from "@ontopic/topics/research";
import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { scratchFolder } from "../../../test/support.js";
import { createScorer } from "../dist/index.js";
import { lexicon, scorer } from "./scoring.js";

/** The ceiling of the lowest band. */
const NO_TOPIC = 0.35;
const ONLY = { measures: ["homogeneity"] };
const list = (words: string) => words.split(" ");
const homogeneity = async (words: string[], by = scorer) => (await by.group(words, ONLY)).homogeneity!;

const COURT = list("judge jury trial lawyer verdict prison appeal witness");
const SKY = list("planet orbit telescope comet galaxy astronomer moon eclipse");
const SCATTERED = list("market school water player church engine winter army");
const AWKWARD = ["paint", "painting", "rose", "rise", "Interest Rate", "violin_varnish", "the", "1997", "constructor"];
const someWords = fc.shuffledSubarray([...COURT, ...SKY, ...SCATTERED, ...AWKWARD], { minLength: 5, maxLength: 12 });

describe("the homogeneity of a group", () => {
  it("falls as other topics enter", async () => {
    const scores: number[] = [];
    for (const kept of [8, 6, 4, 2, 0])
      scores.push(await homogeneity([...COURT.slice(0, kept), ...SCATTERED.slice(kept)]));
    expect(scores).toEqual(scores.toSorted((a, b) => b - a));
    expect(scores[0]).toBeGreaterThan(0.9);
    expect(scores.at(-1)).toBeLessThan(0.2);
    expect(await homogeneity([...COURT.slice(0, 4), ...SKY.slice(0, 4)])).toBeLessThan(0.8);
  });

  it.each([
    ["bland nouns", "thing way part case point time number kind"],
    ["bland verbs", "make get take go come see know want"],
    ["rare words", "zymurgy axolotl ptarmigan syzygy borborygmus oubliette"],
    ["forms of one word", "paint paints painted painting Paint banana"],
    ["one word in many phrases", "judge_xq judge_zv judge_qq banana"],
  ])("does not take %s for a topic", async (_, words) => {
    expect(await homogeneity(list(words))).toBeLessThan(NO_TOPIC);
  });

  it("is null, with the reason, for forms of one word", async () => {
    const { homogeneity, outlier, notes } = await scorer.group(list("paint painting painted"), ONLY);
    expect([homogeneity, outlier]).toEqual([null, null]);
    expect(notes.join()).toMatch(/two/);
  });

  it("means the same at any length", async () => {
    const { wordnet } = lexicon;
    const random = new Random(1);
    const anyWords = (count: number) =>
      Array.from({ length: count }, () => wordnet.lemma(random.below(wordnet.size.words)));
    for (const size of [10, 1000]) expect(await homogeneity(anyWords(size))).toBeLessThan(NO_TOPIC);
    for (const size of [2, 4, 8]) expect(await homogeneity(SKY.slice(0, size))).toBeGreaterThan(0.9);
  });

  it("ignores order, repeats and the other measures asked for, to the last digit", async () => {
    await fc.assert(
      fc.asyncProperty(someWords, async (words) => {
        const score = await homogeneity(words);
        expect(await homogeneity([...words.toReversed(), words[0]!.toUpperCase()])).toBe(score);
        expect((await scorer.group(words)).homogeneity).toBe(score);
      }),
    );
  });

  it("falls when an unknown word is added", async () => {
    await fc.assert(
      fc.asyncProperty(someWords, async (words) => {
        expect(await homogeneity([...words, "xqzzyv"])).toBeLessThan(await homogeneity(words));
      }),
    );
  });
});

describe("explaining a group", () => {
  it.each([
    ["judge jury Bananas prison", "Bananas"],
    ["rose tulip hammer daisy lily", "hammer"],
    ["bass trout salmon violin perch", "violin"],
    ["bass trout guitar violin cello", "trout"],
    ["paris london berlin spoon madrid", "spoon"],
    ["judge banana", null],
  ])("finds the outlier of %s", async (words, outlier) => {
    expect((await scorer.group(list(words), ONLY)).outlier).toBe(outlier);
  });

  it("gives each word typed its mean link with the others", async () => {
    const { fit, pairs } = await scorer.group(list("jury xqzzyv judge banana juries"), { ...ONLY, explain: true });
    const [jury, unknown, judge] = pairs!;
    expect(unknown).toEqual([null, null, null, null, null]);
    expect([jury![0], jury![2], jury![4]]).toEqual([1, judge![0], 1]);
    expect(fit[0]).toBeCloseTo((jury![2]! + jury![3]!) / 2, 12);
    expect([fit[1], fit[4]]).toEqual([null, fit[0]]);
  });

  it("turns evidence into links and fits as worked out by hand", () => {
    const nothing = { cosine: 0, glosses: 0 };
    const evidence = (i: number) => ({ ...nothing, glosses: i === 1 ? 2 * Math.log(3) : 0 });
    // Odds of 3 to 1 for the first pair, and of 1 to 3 for the others.
    const links = new Links(3, evidence, { ...nothing, intercept: -Math.log(3), glosses: 1 });
    expect(weakestCut(links).across).toBeCloseTo(0.25, 12);
    expect(links.fits()).toEqual([0.5, 0.5, 0.25].map((fit) => expect.closeTo(fit, 12)));
  });
});

describe("with the user's counts", () => {
  const CLUSTERS = list("zorbctl vexd zorblet quuxd");
  const GENES = list("brzq1 tq53 crzpr mrzna");

  async function scorerOn(units: string[][]) {
    const folder = join(scratchFolder(), "index");
    const texts = async function* () {
      for (const [id, words] of units.entries()) yield { id: `${id}`, text: words.join(" ") };
    };
    await buildIndex(texts(), folder, { analyzer: plainAnalyzer, unit: "document", threads: 1 });
    return createScorer({ lexicon, counts: await openIndex(folder, { analyzers: [plainAnalyzer] }) });
  }

  function jargonScorer() {
    const random = new Random(1);
    return scorerOn(
      Array.from({ length: 90 }, (_, i) => random.sample([CLUSTERS, GENES, list("foo bar baz")][i % 3]!, 3)),
    );
  }

  it("knows jargon that nothing else does", async () => {
    const own = await jargonScorer();
    expect(await homogeneity(CLUSTERS)).toBeNull();
    expect(await homogeneity(CLUSTERS, own)).toBeGreaterThan(0.8);
    expect(await homogeneity(list("zorbctl brzq1 foo"), own)).toBeLessThan(0.1);
    expect((await own.group([...CLUSTERS, "tq53"], ONLY)).outlier).toBe("tq53");
  });

  it("leaves words that the corpus lacks as they were", async () => {
    expect(await homogeneity(COURT, await jargonScorer())).toBe(await homogeneity(COURT));
  });

  it("does not take a few long documents, which hold every word, for a topic", async () => {
    const everyday = list("apple army bank chair church cloud doctor engine finger game garden horse river wheel");
    const own = await scorerOn(
      Array.from({ length: 200 }, (_, i) => (i % 4 === 0 ? [...everyday, ...SCATTERED] : ["stub"])),
    );
    expect(await homogeneity(SCATTERED, own)).toBeLessThan(0.35);
  });

  it("asks a web service only whether the words that it lacks exist", async () => {
    const asked: unknown[] = [];
    const counts: CountSource = {
      name: "web",
      fingerprint: null,
      total: async () => null,
      count: async (queries) => queries.map((query) => asked.push(query)),
    };
    const { notes } = await createScorer({ lexicon, counts }).group([...COURT, "zorbctl"], ONLY);
    expect(asked).toEqual([["zorbctl"]]);
    expect(notes.join()).toMatch(/"zorbctl" as unknown/);
  });
});
