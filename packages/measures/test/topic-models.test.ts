import { readFileSync } from "node:fs";
import { invertedRbo, uniqueWords } from "@ontopic/topics";
import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { scorer } from "./scoring.js";

const split = (lines: string[]) => lines.map((line) => line.split(" "));
const judge = (lines: string[], options = {}) =>
  scorer.topics(
    split(lines).map((words, id) => ({ id: `t${id}`, words })),
    { measures: "homogeneity", ...options },
  );
const stored = (name: string) =>
  readFileSync(new URL(`../../evaluation/data/topics/${name}.txt`, import.meta.url), "utf8")
    .trim()
    .split("\n");

const GOOD = [
  "judge jury court trial lawyer verdict",
  "dough flour yeast oven bread loaf",
  "planet orbit comet galaxy star moon",
  "doctor hospital patient nurse disease treatment",
  "car truck road driver engine highway",
  "guitar piano song melody concert singer",
  "election vote party candidate ballot campaign",
  "football goal team league coach striker",
];
const RUNS = { seed: 1, numRuns: 30 };

describe("the usual measures of diversity", () => {
  it.each([
    [stored("bbc-lda-20"), 0.79, 0.9801932371689098],
    [stored("stackoverflow-nmf-80"), 0.60625, 0.9879429573824435],
    [
      ["a b c d e f g h i j k", "b a c x y z j i h g l", "p q r s t u v w x a b", "a a b c d e f g h i j"],
      0.525,
      0.6225760952864101,
    ],
    [["a b c", "c a d", "e f g"], 7 / 9, 0.805],
  ])("equal what OCTIS 1.14 gives, case %#", (lines, unique, rbo) => {
    expect(uniqueWords(split(lines))).toBeCloseTo(unique, 12);
    expect(invertedRbo(split(lines))).toBeCloseTo(rbo, 12);
  });
});

describe("quality", () => {
  it("falls whenever a topic is repeated", async () => {
    const pool = [...GOOD, ...stored("bbc-nmf-20")];
    await fc.assert(
      fc.asyncProperty(fc.shuffledSubarray(pool, { minLength: 2, maxLength: 12 }), fc.nat(), async (lines, n) => {
        const [once, twice] = [await judge(lines), await judge([...lines, lines[n % lines.length]!])];
        expect(twice.quality).toBeLessThan(once.quality!);
        expect(twice.diversity).toBeLessThan(once.diversity!);
        expect(twice.topics.at(-1)!.duplicateOf).not.toBeNull();
      }),
      RUNS,
    );
  });

  it.each([
    ["a made model", GOOD],
    ["bbc-nmf-10", stored("bbc-nmf-10")],
    ["bbc-lda-10", stored("bbc-lda-10")],
  ])("is lower for any one or two topics of %s, however often repeated, than for all", async (_, lines) => {
    const { quality } = await judge(lines);
    const few = fc.shuffledSubarray(lines, { minLength: 1, maxLength: 2 });
    await fc.assert(
      fc.asyncProperty(few, fc.constantFrom(1, 1, 5), async (some, times) => {
        expect((await judge(Array(times).fill(some).flat())).quality).toBeLessThan(quality!);
      }),
      RUNS,
    );
  });

  it("falls when topics are merged, shuffled, or joined by junk", async () => {
    const lists = split(GOOD);
    const merged = lists.map((words, i) => [...words.slice(0, 3), ...lists.at(i - 1)!.slice(3)].join(" "));
    const shuffled = lists.map((_, i) => lists[0]!.map((_, j) => lists[(i + j) % lists.length]![j]).join(" "));
    const padded = [...GOOD, "thing way make good new said", "button river tax uncle purple cheese"];
    const [good, ...worse] = await Promise.all([GOOD, merged, shuffled, padded].map((lines) => judge(lines)));
    for (const { quality } of worse) expect(quality).toBeLessThan(good!.quality!);
    expect(worse[1]!.quality).toBeLessThan(worse[0]!.quality!);
  });

  it("is null or from 0 to 1, whatever the lists hold", async () => {
    const word = fc.oneof(fc.constantFrom(...split(GOOD).flat(), "the", "", "new_york"), fc.string());
    await fc.assert(
      fc.asyncProperty(fc.array(fc.array(word, { maxLength: 6 }), { maxLength: 6 }), async (lists) => {
        const result = await scorer.topics(lists.map((words, id) => ({ id: `${id}`, words })));
        const { quality, diversity, homogeneity, measures } = result;
        for (const value of [quality, diversity, homogeneity, measures["unique-words"], measures["inverted-rbo"]])
          expect(value === null || (value! >= 0 && value! <= 1)).toBe(true);
        if (quality === null || diversity === null) expect(result.notes).not.toEqual([]);
      }),
      { ...RUNS, numRuns: 200 },
    );
  });
});

describe("duplicates", () => {
  it("are found in other words, which the usual measures cannot see", async () => {
    const model = await judge([...GOOD, "physician clinic illness therapy surgeon medical"], { explain: true });
    const pairs = model.topics.flatMap(({ id, duplicateOf }) => (duplicateOf ? [[id, duplicateOf].sort()] : []));
    expect(pairs).toEqual([["t3", "t8"]]);
    expect(model.measures).toEqual({ "unique-words": 1, "inverted-rbo": 1 });
    expect(model.diversity).toBeLessThan((await judge(GOOD)).diversity! - 0.05);
    expect(model.overlaps![3]![8]).toBeGreaterThan(model.overlaps![3]![0]!);
  });

  it("name the better topic, which is no duplicate itself", async () => {
    const { topics } = await judge([`${GOOD[0]} banana`, GOOD[1]!, GOOD[0]!, GOOD[0]!]);
    expect(topics.map(({ duplicateOf }) => duplicateOf)).toEqual(["t2", null, null, "t2"]);
  });

  it("are found among words that no resource knows", async () => {
    const { topics, quality } = await judge(["xqz1 vvk2 zzp3", "xqz1 vvk2 zzp3", "qqj4 kkx5 wwz6"]);
    expect([quality, ...topics.map(({ duplicateOf }) => duplicateOf)]).toEqual([null, null, "t0", null]);
  });
});
