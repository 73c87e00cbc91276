import { Random } from "@ontopic/core";
import { offsets, readDocuments, strictly } from "@ontopic/corpus";
import { auc } from "@ontopic/statistics";
import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { dataPath, describeWithData } from "../../../test/support.js";
import { createScorer, DEFAULT_MEASURES, MEASURES, type ScoreResult } from "../dist/index.js";
import { COURT, lexicon, resources, sampleText, scorer, scoreText, tag } from "./scoring.js";

const [BREAD, NEWSLETTER] = [sampleText("bread"), sampleText("newsletter")];
const ALL = { measures: ["all"] };
const mean = (values: number[]) => values.reduce((sum, value) => sum + value) / values.length;

describe("scoring a document", () => {
  it("computes the default measures, or just those asked for", async () => {
    expect(["homogeneity", ...Object.keys((await scoreText(COURT)).measures)]).toEqual(DEFAULT_MEASURES.score);
    const { homogeneity, measures, blocks } = await scoreText(COURT, { measures: ["lex-chain"] });
    expect([homogeneity, Object.keys(measures), blocks[0]!.measures]).toEqual([null, ["lex-chain"], measures]);
  });

  it("gives each measure as the mean of its blocks'", async () => {
    const { measures, blocks } = await scoreText(`${BREAD}\n${NEWSLETTER}`);
    expect(blocks.length).toBeGreaterThan(2);
    for (const [name, value] of Object.entries(measures))
      expect(value).toBeCloseTo(mean(blocks.map((block) => block.measures[name]!)), 9);
  });

  it("gives a topic area the measures that it would have as a text of its own", async () => {
    const [text, measures] = [`${BREAD}\n${COURT}`, ["lex-chain", "combined"]];
    const { blocks } = await scoreText(text, { blocks: "segments", measures });
    expect(blocks.length).toBeGreaterThan(1);
    for (const block of blocks)
      expect(block.measures).toEqual((await scoreText(text.slice(block.start, block.end), { measures })).measures);
  });

  it("names a block's most frequent topic words, and places its chains in the text", async () => {
    const [block] = (await scoreText(COURT, { explain: true })).blocks;
    expect(block!.words.slice(0, 3)).toEqual(["judge", "jury", "defendant"]);
    expect(block!.chains![0]!.score).toBe(block!.measures["lex-chain"]);
    const words = block!.chains!.flatMap((chain) => chain.words).filter(({ lemma }) => lemma === "jury");
    expect(words.map(({ start, end }) => COURT.slice(start, end))).toEqual(["jury", "jury"]);
  });

  it("gives the same result whatever was scored before", async () => {
    await scoreText(NEWSLETTER);
    expect(await scoreText(BREAD)).toEqual(await createScorer(resources).score(tag({ id: "text", text: BREAD })));
  });

  it.each([
    ["nothing", " \n"],
    ["stop words", "And then it was, as it were, all of them."],
    ["one word", "Violin."],
    ["one word repeated", "Violin violin violin."],
    ["French", "Le juge a demandé aux jurés de rendre leur décision avant la fin de la semaine prochaine."],
    ["German", "Der Richter bat die Geschworenen, ihr Urteil noch vor dem Ende der Woche zu verkünden."],
  ])("gives only nulls, with the reason, for %s", async (_, text) => {
    for (const options of [ALL, { measures: ["word-entropy"] }]) {
      const { homogeneity, percentile, measures, notes } = await scoreText(text, options);
      expect(new Set([homogeneity, percentile, ...Object.values(measures)])).toEqual(new Set([null]));
      expect(notes).toHaveLength(1);
    }
  });

  it("gives finite numbers, or nulls with a reason, for any text", () => {
    const word = fc.oneof(
      fc.string(),
      fc.constantFrom(...COURT.split(" "), "constructor", "__proto__", "quickly", "."),
    );
    return fc.assert(
      fc.asyncProperty(fc.array(word, { maxLength: 12 }), async (words) => {
        const result = await scoreText(words.join(" "), { ...ALL, explain: true });
        const scores = [result, ...result.blocks].flatMap((part) => [
          part.homogeneity,
          ...Object.values(part.measures),
        ]);
        expect(scores.every((score) => score === null || Number.isFinite(score))).toBe(true);
        expect(scores.includes(null) && result.notes.length === 0).toBe(false);
      }),
    );
  });

  it("gives each note once, however many blocks it applies to", async () => {
    const count = async (queries: readonly unknown[]) => queries.map(() => 0);
    const counts = { name: "empty", fingerprint: "empty", total: async () => 1, count };
    const document = tag({ id: "long", text: `${BREAD}\n${NEWSLETTER}\n`.repeat(3) });
    const { notes } = await createScorer({ lexicon, counts }).score(document, { measures: ["web-sim"] });
    expect(notes).toEqual([expect.stringContaining("without hits"), expect.stringContaining("need two")]);
  });

  it("reports progress on a long text, and stops when aborted", async () => {
    const stop = new AbortController();
    const options = { measures: ["word-entropy"], signal: stop.signal, onProgress: () => stop.abort() };
    await expect(scorer.score(tag({ id: "long", text: BREAD.repeat(300) }), options)).rejects.toThrow("aborted");
  });
});

describeWithData("on raw text", () => {
  it("every measure finds six sentences of one article more homogeneous than six from six", async () => {
    const articles: string[][] = [];
    for await (const { id, text } of strictly(readDocuments([dataPath("wikipedia")]))) {
      const document = tag({ id, text: text.slice(0, 5000) });
      if (Number(id) % 2 === 0 || document.sentences.length < 16) continue;
      const sentences = Array.from({ length: 12 }, (_, i) => offsets(document, { first: i + 1, end: i + 2 }));
      if (articles.push(sentences.map(({ start, end }) => document.text.slice(start, end))) === 300) break;
    }
    const random = new Random(1);
    const [intact, mixed]: [ScoreResult[], ScoreResult[]] = [[], []];
    for (const sentences of articles) {
      intact.push(await scoreText(sentences.slice(3, 9).join("\n"), ALL));
      mixed.push(await scoreText(random.sample(articles, 6).map(random.pick, random).join("\n"), ALL));
    }
    const separation = (name: string) => {
      const sign = MEASURES[name]!.direction === "higher" ? 1 : -1;
      const values = (results: ScoreResult[]) =>
        results.flatMap((result) => (name === "homogeneity" ? result.homogeneity : result.measures[name]) ?? []);
      return auc(
        ...([intact, mixed].map((results) => values(results).map((value) => sign * value)) as [number[], number[]]),
      )!;
    };
    for (const name of Object.keys(MEASURES)) console.info(`${name}: AUC ${separation(name).toFixed(2)}`);
    expect(Object.keys(MEASURES).filter((name) => separation(name) <= 0.5)).toEqual([]);
    expect(separation("combined")).toBeGreaterThan(0.75);
    expect(separation("homogeneity")).toBeGreaterThan(0.95);
  });
});
