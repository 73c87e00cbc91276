import { readFileSync } from "node:fs";
import { Random } from "@ontopic/core";
import { openLexicon } from "@ontopic/lexicon";
import { builtinCounts } from "@ontopic/similarity";
import { describe, expect, it } from "vitest";
import stem from "wink-porter2-stemmer";
import { groupFit, NO_TOPIC_NOTES, readGroup } from "../dist/index.js";

const lexicon = await openLexicon();
const resources = { lexicon, counts: builtinCounts(lexicon) };
const wordsOf = (list) => (Array.isArray(list) ? list : list.split(list.includes(",") ? ", " : " "));
const judge = async (list) => groupFit(resources, await readGroup(resources, wordsOf(list)));
const score = async (list) => (await judge(list)).homogeneity;
const fixture = (name) =>
  readFileSync(new URL(`fixtures/${name}`, import.meta.url), "utf8")
    .trim()
    .split("\n");

/** Written for these tests, each on a subject of its own. A few are neighbours, as baking and farming are. */
const TOPICS = [
  "judge jury trial lawyer verdict prosecutor appeal witness",
  "planet orbit telescope comet galaxy astronomer moon eclipse",
  "guitar piano violin drum melody concert orchestra singer",
  "flour yeast dough oven bread butter pastry bakery",
  "compiler javascript debugging software database server python programmer",
  "vaccine infection hospital nurse symptom patient antibiotic diagnosis",
  "striker goalkeeper referee penalty stadium league midfielder coach",
  "inflation mortgage investor dividend banking currency lender recession",
  "tractor harvest wheat irrigation fertilizer farmer livestock pasture",
  "bishop cathedral prayer sermon priest baptism worship congregation",
  "infantry artillery battalion soldier invasion missile combat ammunition",
  "sweater trousers jacket scarf fabric sleeve tailor fashion",
].map(wordsOf);

/** The share of `count` seeded trials in which `holds` does. */
async function shareOf(count, holds) {
  const random = new Random(1);
  let held = 0;
  for (let trial = 0; trial < count; trial++) held += Number(await holds(random));
  return held / count;
}
const oneOfEach = (random, size) => random.sample(TOPICS, size).map((topic) => random.pick(topic));

describe("the scale, over many lists", () => {
  it.each([2, 3, 5, 12])("%d unrelated words are no topic", async (size) => {
    expect(await shareOf(200, async (random) => (await score(oneOfEach(random, size))) < 0.35)).toBeGreaterThan(0.95);
  });

  it.each([3, 5, 8])("%d words of one topic are a topic", async (size) => {
    expect(
      await shareOf(100, async (random) => (await score(random.sample(random.pick(TOPICS), size))) >= 0.6),
    ).toBeGreaterThan(0.9);
  });

  it.each([3, 5, 8])("two topics of %d words each are not one, and are told apart", async (size) => {
    const merged = (random) => random.sample(TOPICS, 2).map((topic) => random.sample(topic, size));
    expect(await shareOf(100, async (random) => (await score(merged(random).flat())) < 0.6)).toBeGreaterThan(0.9);
    const found = async (random) => {
      const both = merged(random);
      const { parts } = await judge(both.flat());
      return (
        parts.length === 2 && parts.every((part) => both.some((topic) => part.every((word) => topic.includes(word))))
      );
    };
    expect(await shareOf(100, found)).toBeGreaterThan(0.75);
  });

  it("one topic has no parts, with a stray word or without", async () => {
    const whole = async (random) => {
      const [own, other] = random.sample(TOPICS, 2);
      return (await judge([...own, ...random.sample(other, random.below(2))])).parts.length === 0;
    };
    expect(await shareOf(100, whole)).toBeGreaterThan(0.95);
  });

  it("a shared modifier is no topic, and spoils none", async () => {
    const frames = ["cheap _", "best _", "_ near me", "how to get a _", "new _ online", "free _ 2024", "_ review"];
    for (const frame of frames) {
      const put = (words) => words.map((word) => frame.replace("_", word));
      expect(
        await shareOf(20, async (random) => (await score(put(oneOfEach(random, 6)))) < 0.35),
        frame,
      ).toBeGreaterThan(0.9);
      expect(await score(put(TOPICS[0])), frame).toBeGreaterThan(0.8);
    }
  });

  it("stems count about as their words do", async () => {
    for (const topic of TOPICS)
      expect(await score(topic.map(stem)), topic[0]).toBeGreaterThan((await score(topic)) - 0.15);
  });

  it("swapping a member for an unrelated word does not raise the score, and that word is the outlier", async () => {
    const swapped = async (random) => {
      const [own, other] = random.sample(TOPICS, 2);
      const [before, stranger] = [random.sample(own, 4 + random.below(5)), random.pick(other)];
      const after = await judge(before.with(0, stranger));
      return { fell: after.homogeneity < (await score(before)), found: after.outlier === stranger };
    };
    // A word of another list is not always unrelated: there is a server in tennis too.
    expect(await shareOf(300, async (random) => (await swapped(random)).fell)).toBeGreaterThan(0.98);
    expect(await shareOf(300, async (random) => (await swapped(random)).found)).toBeGreaterThan(0.9);
  });

  it("is null where most words are unknown", async () => {
    const { homogeneity, notes } = await judge("judge jury zzqx qqzv xqzzyv");
    expect([homogeneity, notes.join()]).toEqual([null, expect.stringMatching(/unknown/)]);
    expect(await score("zzqx qqzv")).toBeNull();
  });
});

describe("lists that users bring", () => {
  it.each(fixture("modern.txt"))("%s is a topic", async (list) => {
    expect(await score(list)).toBeGreaterThanOrEqual(0.7);
  });

  it("search phrases are a topic by what they ask for", async () => {
    const [shoes, ...others] = fixture("phrases.txt");
    for (const list of [shoes, "car insurance, car repair, car rental, car wash"])
      expect(await score(list)).toBeGreaterThan(0.6);
    for (const list of others) expect(await score(list)).toBeLessThan(0.35);
  });

  it("a word is read in the use that suits the list", async () => {
    for (const list of [
      "python java ruby perl javascript",
      "python cobra viper adder",
      "ruby emerald sapphire",
      "apple pear plum",
    ])
      expect(await score(list), list).toBeGreaterThan(0.6);
    expect((await judge("python java ruby perl banana")).outlier).toBe("banana");
  });

  it.each([
    ["ozempic, obesity, diabetes", ["glp-1", "GLP 1", "glp_1"]],
    ["llm, chatgpt, pytorch", ["fine-tuning", "fine tuning"]],
    ["ransomware, phishing, malware", ["zero-day", "zero days"]],
  ])("beside %s, a recent term fits however its words are joined", async (others, spellings) => {
    for (const spelling of spellings)
      expect((await judge(`${spelling}, ${others}`)).fit[0], spelling).toBeGreaterThan(0.5);
  });

  it("names with marks are different words", async () => {
    expect(new Set((await judge("c c# c++ java")).fit).size).toBe(4);
    expect((await readGroup(resources, ["ios", "io"])).terms).toHaveLength(2);
  });

  it.each([
    ["beer cat", 0.35],
    ["piano shoe", 0.35],
    ["wine beer cat", 0.6],
  ])("%s is under %d", async (list, most) => {
    expect(await score(list)).toBeLessThan(most);
  });

  it("says when the words are too vague", async () => {
    expect((await judge("thing way part case point time number kind")).notes).toEqual([NO_TOPIC_NOTES.vagueness]);
  });

  it("is labelled by its leading words, or by one of each part", async () => {
    expect((await judge("guitar piano tractor violin drum thing")).label).toBe("guitar piano violin");
    expect((await judge("judge jury trial lawyer planet orbit comet galaxy")).label).toMatch(
      /^(planet|orbit) (judge|jury)$|^(judge|jury) (planet|orbit)$/,
    );
  });
});
