import { collect, type RawText, readDocuments } from "@ontopic/corpus";
import { lemmaAnalyzer, openLexicon } from "@ontopic/lexicon";
import { buildIndex, type CountSource, cutUnits, openSource, plainAnalyzer } from "@ontopic/search";
import { builtinCounts } from "@ontopic/similarity";
import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { dataPath, describeWithData, scratchFolder } from "../../../test/support.js";
import { createScorer } from "../dist/index.js";

const lexicon = await openLexicon();
const NAMES = ["npmi", "umass", "c-v"];
const score = (counts: CountSource, words: string[], measures = NAMES) =>
  createScorer({ lexicon, counts }).group(words, { measures });

async function plainIndex(lines: string[], window?: number) {
  const folder = scratchFolder();
  const texts = lines.map((text) => ({ id: "", text }));
  await buildIndex(texts, folder, { analyzer: plainAnalyzer, unit: "document" });
  return openSource(folder, { analyzer: lemmaAnalyzer(lexicon), window });
}

const mean = (values: number[]) => values.reduce((sum, value) => sum + value) / values.length;

describe("the coherence measures", () => {
  it("equal their formulas on a plain index, stop words and inflections included", async () => {
    const vocabulary = ["the", "of", "car", "cars", "xqzzy", "bank"];
    const units = fc.array(fc.subarray(vocabulary, { minLength: 1 }), { maxLength: 30, size: "max" });
    const property = fc.asyncProperty(units, fc.shuffledSubarray(vocabulary, { minLength: 2 }), async (made, words) => {
      const all = [...made, ...vocabulary.map((word) => [word])];
      const p = (...terms: string[]) => all.filter((unit) => terms.every((t) => unit.includes(t))).length / all.length;
      const pairs = words.flatMap((word, i) => words.slice(0, i).map((earlier) => [word, earlier] as const));
      const npmi = pairs.map(([a, b]) => Math.log((p(a, b) + 1e-12) / (p(a) * p(b))) / -Math.log(p(a, b) + 1e-12));
      const umass = pairs.map(([a, b]) => Math.log((p(a, b) + 1e-12) / p(b)));
      const { measures } = await score(await plainIndex(all.map((unit) => unit.join(" "))), words);
      expect(measures.npmi).toBeCloseTo(mean(npmi), 9);
      expect(measures.umass).toBeCloseTo(mean(umass), 9);
    });
    await fc.assert(property, { numRuns: 40 });
  });

  // From gensim 4.4.0. No line repeats a word, so its windows are exact.
  const LINES = ["judge asks the jury about a verdict", "jury in court", "court sends thief to prison", "judge eats"];
  it.each([
    ["npmi", 3, -0.715921525067],
    ["umass", undefined, -9.44138943216],
    ["c-v", 5, 0.320466444938],
  ])("%s equals gensim's", async (name, window, expected) => {
    const { measures } = await score(await plainIndex(LINES, window), ["jury", "judge", "court", "verdict"]);
    expect(measures[name]).toBeCloseTo(expected, 9);
  });

  it.each([
    ["one unit", ["a b c"]],
    ["three", ["a b", "a", "c"]],
    ["ten that all hold the words", Array(10).fill("a b")],
  ])("are null on %s, with the way to cut by line", async (_, lines) => {
    const scorer = createScorer({ lexicon, counts: await plainIndex(lines) });
    const { measures, notes } = await scorer.group(["a", "b"], { measures: ["npmi", "umass", "c-v", "web-sim"] });
    expect(Object.values(measures)).toEqual([null, null, null, null]);
    expect(notes).toContainEqual(expect.stringContaining("--unit line"));
  });

  it("stay in range for words that are in every unit", async () => {
    const { measures } = await score(await plainIndex(Array(50).fill("a b")), ["a", "b"]);
    expect(measures).toEqual({ npmi: 1, umass: 0, "c-v": expect.closeTo(1, 9) });
  });

  it("leave out words without hits, and are null under two", async () => {
    const counts = await plainIndex(LINES);
    const padded = await score(counts, ["judge", "xqzzy", "jury", "banana"]);
    expect(padded.measures).toEqual((await score(counts, ["judge", "jury"])).measures);
    expect(padded.notes.join()).toContain('"banana"');
    const { measures, notes } = await score(counts, ["judge", "banana"]);
    expect(measures).toEqual({ npmi: null, umass: null, "c-v": null });
    expect(notes.join()).toContain("two different terms");
  });

  it("share one set of counts with web-sim, which says how much it observed", async () => {
    const [source, asked] = [builtinCounts(lexicon), [] as string[]];
    const count: CountSource["count"] = (queries) => {
      asked.push(...queries.map(String));
      return source.count(queries);
    };
    const { notes } = await score({ ...source, count }, ["oboe", "quark", "yurt", "zebu"], [...NAMES, "web-sim"]);
    expect([asked.length, new Set(asked).size]).toEqual([4 + 6 + 2, 4 + 6 + 2]);
    expect(notes.join()).toContain("observed 1 of its 4 steps");
  });

  it("are null, and ask nothing, where the source has no total", async () => {
    const count = () => Promise.reject(new Error("asked"));
    const engine = { name: "engine", fingerprint: null, total: async () => null, count };
    const { measures, notes } = await score(engine, ["judge", "jury"]);
    expect(measures).toEqual({ npmi: null, umass: null, "c-v": null });
    expect(notes.join()).toContain("number of units");
  });
});

describeWithData("an index of Wikipedia's lemmas", () => {
  it("counts paragraphs, phrases and windows as a scan of the text does", async () => {
    const articles = (await collect(readDocuments([dataPath("wikipedia")]))).filter(
      (_, i) => i % 12 === 0,
    ) as RawText[];
    const [folder, analyzer] = [scratchFolder(), lemmaAnalyzer(lexicon)];
    await buildIndex(articles, folder, { analyzer, unit: "paragraph", segmentSize: 500_000, threads: 2 });
    const paragraphs = articles.flatMap(({ text }) => cutUnits(text, "paragraph")).map(analyzer.analyze);
    const spaced = (words: string[]) => ` ${words.join(" ")} `;
    const queries = [["the"], ["wars"], ["United States", "war"], ["of the", "king", "France"], ["New York", "city"]];
    const phrases = queries.map((query) => query.map((term) => spaced(analyzer.analyze(term))));
    for (const window of [undefined, 10]) {
      const expected = queries.map(() => 0);
      for (const words of paragraphs) {
        const width = Math.min(window ?? Infinity, words.length);
        for (let start = 0; start + width <= words.length; start++) {
          const text = spaced(words.slice(start, start + width));
          for (const [i, terms] of phrases.entries()) if (terms.every((term) => text.includes(term))) expected[i]!++;
        }
      }
      expect(Math.min(...expected)).toBeGreaterThan(0);
      expect(await (await openSource(folder, { analyzer: lemmaAnalyzer(lexicon), window })).count(queries)).toEqual(
        expected,
      );
    }
  });
});
