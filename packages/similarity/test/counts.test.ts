import { lemmaAnalyzer, openLexicon } from "@ontopic/lexicon";
import { buildIndex, type CountSource, cooccurrence, countNotes, openSource, type Query } from "@ontopic/search";
import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { scratchFolder } from "../../../test/support.js";
import { builtinCounts, comparePair, countLift, webSim } from "../dist/index.js";

const lexicon = await openLexicon();
const builtin = builtinCounts(lexicon);

/** A stand-in for a web engine, which records what it is asked. */
function engine(hits: (query: Query) => number, total: number | null = null) {
  const asked: Query[] = [];
  const source: CountSource = {
    name: "engine",
    fingerprint: null,
    total: async () => total,
    async count(queries) {
      asked.push(...queries);
      return queries.map(hits);
    },
  };
  return { source, asked };
}

const listed = (table: Record<string, number>, total?: number) =>
  engine((query) => table[query.toSorted().join("")] ?? 0, total).source;

const TEN = [..."abcdefghij"];

describe("web-sim", () => {
  it("is the gap between the slopes of the log counts", async () => {
    // Alone the counts halve at each step, and joined they fall tenfold.
    const counts = await cooccurrence(listed({ a: 1000, b: 500, c: 250, ab: 100, abc: 10 }), ["c", "a", "b"]);
    expect(counts.chain).toEqual([1000, 100, 10]);
    expect(webSim(counts)).toBeCloseTo(Math.log(5), 12);
  });

  it("takes 19 queries for ten words", async () => {
    const { source, asked } = engine((query) => 2 ** (20 - query.length));
    expect(webSim(await cooccurrence(source, TEN, { pairs: false }))).toBeCloseTo(Math.LN2, 12);
    expect(asked).toHaveLength(19);
  });

  it("asks only for the pairs of the words after the conjunction ran out", async () => {
    const { source, asked } = engine((query) => (query.length > 8 ? 0 : 2 ** (20 - query.length)));
    const counts = await cooccurrence(source, TEN, { pairs: false });
    expect(counts.chain).toHaveLength(8);
    expect(asked).toHaveLength(19 + 8 + 9);
  });

  it("estimates a step without hits from the new word's closest pair, with or without a total", async () => {
    const table = { a: 100, b: 100, c: 100, ab: 4, ac: 1, bc: 5 };
    // Of b's 100 units, c keeps 5 + 0.1; with a total, that shrinks by 1 + 0.1 / (the 10 expected).
    const score = (kept: number) => Math.log(100 / (4 * (kept / 100))) / 2;
    expect(webSim(await cooccurrence(listed(table), [..."abc"]))).toBeCloseTo(score(5.1), 12);
    expect(webSim(await cooccurrence(listed(table, 1000), [..."abc"]))).toBeCloseTo(score(5.1 / 1.01), 12);
  });

  it("reports a count that rises, and stays at 0 or above", async () => {
    const counts = await cooccurrence(listed({ a: 100, b: 50, ab: 80 }), ["a", "b"]);
    expect(countNotes(counts)).toEqual(['A count in engine rose when a word was added: "a", "b".']);
    expect([webSim(counts), counts.pair(0, 1)]).toEqual([0, 50]);
    const later = await cooccurrence(listed({ a: 100, b: 50, c: 40, ab: 10, abc: 20 }), [..."abc"]);
    expect(later.rise).toEqual(["a", "b", "c"]);
  });
});

it("gives independent words no lift, and no lift at all without a total", async () => {
  const table = { a: 500, b: 200, c: 100, ab: 100, abc: 10 };
  expect(countLift(await cooccurrence(listed(table, 1000), [..."abc"]))).toBeCloseTo(0, 12);
  const doubling = { ...table, ab: 200, abc: 40 };
  expect(countLift(await cooccurrence(listed(doubling, 1000), [..."abc"]))).toBeCloseTo(Math.LN2, 12);
  expect(countLift(await cooccurrence(listed(table), [..."abc"]))).toBeNull();
});

describe("the built-in counts", () => {
  const score = async (words: string[]) => webSim(await cooccurrence(builtin, words))!;
  const law = "law crime judge jury prison court lawyer trial verdict police".split(" ");
  const kitchen = "oven bake flour butter dough bread pastry sugar cake yeast".split(" ");
  const mixed = "judge banana planet violin tractor fever granite sonnet wallet otter".split(" ");
  const rare = "zebu quark oboe sloop yurt gusset fjord tsar kumquat ziggurat".split(" ");

  it("have a unit for each synset, with the text of the synsets it links to", async () => {
    expect(await builtin.total()).toBe(lexicon.wordnet.size.synsets);
    // "Aglet" is a kind of sheath; its own gloss has "shoelace" and that of "sheath" has "covering".
    const [linked, unrelated] = await builtin.count([
      ["aglet", "shoelace", "protective covering"],
      ["aglet", "volcano"],
    ]);
    expect([linked! > 0, unrelated]).toEqual([true, 0]);
  });

  it("take the spellings of a term for one", async () => {
    const spellings = ["Interest Rate", "interest_rate", "interest-rate", "interest rates"];
    expect(new Set(await builtin.count(spellings.map((term) => [term]))).size).toBe(1);
    expect((await cooccurrence(builtin, [...spellings, "bank"])).terms).toEqual(["Interest Rate", "bank"]);
  });

  it("keep web-sim's sign although the conjunction runs out", async () => {
    expect((await cooccurrence(builtin, mixed)).chain.length).toBeLessThan(4);
    const [focused, scattered] = [
      await Promise.all([law, kitchen].map(score)),
      await Promise.all([mixed, rare].map(score)),
    ];
    expect(Math.max(...focused)).toBeLessThan(Math.min(...scattered));
  });

  it("give one score whatever the order, repeats and unknown words", async () => {
    const group = fc.shuffledSubarray([...law, ...kitchen, ...rare], { minLength: 2, maxLength: 14 });
    const property = fc.asyncProperty(group, async (words) => {
      expect(await score(["xqzzy", ...words.toSorted(), words[0]!.toUpperCase(), "?"])).toBe(await score(words));
    });
    await fc.assert(property);
    const alone = await cooccurrence(builtin, ["judge", "xqzzy"]);
    expect([webSim(alone), alone.missing, countNotes(alone).length]).toEqual([null, ["xqzzy"], 2]);
  });
});

describe("the page-count measures", () => {
  const NAMES = ["jaccard", "dice", "overlap", "pmi", "web-sim"];
  const compare = (counts: CountSource, a: string, b: string) => comparePair({ lexicon, counts }, a, b, NAMES);

  it("equal their formulas, from three queries", async () => {
    const { source, asked } = engine(([first, second]) => (second ? 10 : first === "car" ? 40 : 20), 640);
    const { measures } = await compare(source, "bus", "car");
    expect(measures).toEqual({
      jaccard: 0.2,
      dice: 1 / 3,
      overlap: 0.5,
      pmi: 3,
      "web-sim": expect.closeTo(Math.LN2, 12),
    });
    expect(asked).toHaveLength(3);
  });

  it("score one term as the same as itself, on an index of lemmas", async () => {
    const folder = scratchFolder();
    const texts = [{ id: "", text: "The geese fought.\nA goose!\nA fight\nNothing" }];
    await buildIndex(texts, folder, { analyzer: lemmaAnalyzer(lexicon), unit: "paragraph" });
    const counts = await openSource(folder, { analyzer: lemmaAnalyzer(lexicon) });
    const same = await compare(counts, "geese", "Goose");
    expect([same.measures, same.notes]).toEqual([{ jaccard: 1, dice: 1, overlap: 1, pmi: 1, "web-sim": 0 }, []]);
    expect((await compare(counts, "goose", "fights")).measures.jaccard).toBe(1 / 3);
  });

  it("are finite for words that never meet, and null with a reason where a count is lacking", async () => {
    const apart = await compare(listed({ a: 100, b: 100 }, 1000), "a", "b");
    expect(apart.measures).toMatchObject({ jaccard: 0, pmi: expect.closeTo(Math.log2(0.1 / 10.1), 12) });
    const unknown = await compare(builtin, "car", "xqzzy");
    expect(Object.values(unknown.measures)).toEqual(NAMES.map(() => null));
    const noTotal = await compare(listed({ a: 9, b: 9, ab: 9 }), "a", "b");
    expect([noTotal.measures.pmi, noTotal.measures.dice]).toEqual([null, 1]);
    expect(noTotal.notes.join()).toContain("number of units");
  });
});
