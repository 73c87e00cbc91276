import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { Random } from "@ontopic/core";
import { offsets } from "@ontopic/corpus";
import { openLexicon } from "@ontopic/lexicon";
import { minimise } from "@ontopic/statistics/learners";
import { createTagger } from "@ontopic/text";
import { findSegments, Sentences, spansFrom } from "@ontopic/topics/research";
import { describe, expect, test } from "vitest";
import { dataPath, describeWithData, scratchFolder } from "../../../test/support.js";
import { deservedScore, INTACT, SCATTERED } from "../dist/focus/mixture-lessons.js";
import { pk, windowDiff } from "../dist/topics/segment-errors.js";
import { articleSources, readSegmented, type Segmented } from "../dist/topics/sources.js";
import { plant, splice } from "../dist/topics/splice.js";
import { textTiling } from "../dist/topics/text-tiling.js";

const lexicon = await openLexicon();
const tag = createTagger(lexicon);
const textsOf = ({ document, segments }: Segmented) =>
  segments.map((span) => document.text.slice(offsets(document, span).start, offsets(document, span).end));

const paragraph = (word: string) => `The ${word} was seen beside another ${word}. `.repeat(7).trim();
const article = (word: string) => ({
  id: word,
  text: [word, paragraph(word), "Early life.", "a caption with no stop", paragraph(word), paragraph(word)].join("\n"),
});
const SOURCES = articleSources(tag, ["otter", "violin", "glacier", "senator"].map(article));

describe("errors of segmentation", () => {
  // Twelve sentences in two segments: nine probes of three, of which those from 3, 4 and 5 hold the boundary.
  const [reference, cutAt] = [spansFrom([6], 12), (...firsts: number[]) => spansFrom(firsts, 12)];

  test.each([
    [[6], 0, 0],
    [[], 3, 3],
    [[7], 2, 2],
    [[6, 7], 1, 3],
    [[2, 6], 2, 2],
  ])("cuts at %j fail %d probes of Pk and %d of WindowDiff", (firsts, forPk, forWindowDiff) => {
    expect(pk(reference, cutAt(...firsts))).toBe(forPk / 9);
    expect(windowDiff(reference, cutAt(...firsts))).toBe(forWindowDiff / 9);
  });
});

describe("sources and splices", () => {
  test("an article keeps its paragraphs and sections, without title, headings or captions", () => {
    expect(SOURCES[0]).toMatchObject({ paragraphs: [0, 7, 14], segments: spansFrom([7], 21) });
    expect(SOURCES[0]!.document.text).not.toMatch(/Early|caption/);
  });

  test("a splice takes each passage from another source", () => {
    const spliced = splice(SOURCES, [2, 3, 1, 4], new Random(1));
    expect(spliced.segments).toEqual(spansFrom([2, 5, 6], 10));
    expect(new Set(textsOf(spliced).map((text) => text.split(" ")[1])).size).toBe(4);
    expect(() => splice(SOURCES, [22], new Random(1))).toThrow(/too few texts/);
  });

  test("a planted run is the only part from its source", () => {
    const { document, strays } = plant(SOURCES, 6, 2, new Random(3));
    const [planted] = textsOf({ document, segments: [strays] });
    expect([document.sentences.length - 1, strays.end - strays.first]).toEqual([8, 2]);
    expect(document.text.replace(planted!, "")).not.toContain(planted!.split(" ")[1]);
  });

  test("a mixture deserves more the more of its pairs of sentences share a source", () => {
    expect(deservedScore([4])).toBeCloseTo(INTACT);
    expect(deservedScore([2, 2])).toBeCloseTo(0.04 + 0.86 * (2 / 6) ** 1.5);
    expect(deservedScore([1, 1, 1, 1])).toBe(SCATTERED);
  });

  test("Choi's format has a sentence a line, whatever its punctuation", async () => {
    const folder = scratchFolder();
    writeFileSync(join(folder, "0.ref"), "==========\nOne . Still one \ntwo\n==========\n\nThree .\n==========\n");
    expect((await readSegmented(tag, folder)).map(textsOf)).toEqual([["One . Still one \ntwo", "Three ."]]);
  });
});

test("TextTiling cuts where the vocabulary changes", () => {
  const text = ["otter", "violin"].map((word) => `${paragraph(word)} `.repeat(5)).join("");
  const [, second, ...more] = textTiling(tag({ id: "text", text }));
  expect(Math.abs(second!.first - 35)).toBeLessThanOrEqual(2);
  expect(more).toEqual([]);
});

test("minimise finds the bottom of a skewed bowl", () => {
  const bowl = ([x, y]: Float64Array) => ({
    value: (x! - 3) ** 2 + 50 * (x! + y! - 1) ** 2,
    gradient: Float64Array.of(2 * (x! - 3) + 100 * (x! + y! - 1), 100 * (x! + y! - 1)),
  });
  expect([...minimise(bowl, new Float64Array(2), 30)]).toEqual([expect.closeTo(3, 5), expect.closeTo(-2, 5)]);
});

describeWithData("the shipped segmenter", () => {
  test("keeps its accuracy on a set of Choi's", async () => {
    const texts = await readSegmented(tag, dataPath("segmentation", "choi", "1", "3-11"));
    const errors = texts.map(({ document, segments }) => pk(segments, findSegments(new Sentences(lexicon, document))));
    expect(errors.reduce((sum, error) => sum + error) / errors.length).toBeLessThan(0.07);
  });
});
