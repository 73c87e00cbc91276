import { posterior, REACH, ROW } from "@ontopic/topics/research";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { rankCuts } from "../../topics/dist/segments/cuts.js";
import { PairSums } from "../../topics/dist/segments/pair-sums.js";
import { segment } from "../dist/index.js";
import { COURT, lexicon, sampleText, tag } from "./scoring.js";

const cut = (text: string, segments?: number) => segment(lexicon, tag({ id: "text", text }), { segments });
const firsts = (text: string, segments?: number) => cut(text, segments).segments.map((part) => part.firstSentence);
const pieces = (text: string) => cut(text).segments.map(({ start, end }) => text.slice(start, end));

const BREAD = sampleText("bread");
const TOPICS = sampleText("newsletter").trim().split("\n\n");
const RUN_ON = TOPICS.join(" ");

describe("segment", () => {
  test("finds the topics of a text without paragraph marks, and says what each is about", () => {
    expect(pieces(RUN_ON)).toEqual(TOPICS);
    const { segments, notes } = cut(RUN_ON);
    expect(segments.map(({ topics }) => topics.domains[0])).toEqual(["astronomy", "sport", "medicine", "economy"]);
    expect(notes).toEqual([]);
  });

  test("leaves a text on one subject whole, paragraphs or not, and a short one", () => {
    for (const text of [BREAD, BREAD.replace(/\s+/g, " "), ...TOPICS, "Dogs bark. Banks lend money. Stars shine."]) {
      expect(firsts(text)).toEqual([0]);
    }
  });

  test("follows two subjects that take turns", () => {
    const parts = [0, 1, 0, 1, 0, 1].map((topic) => TOPICS[topic]!);
    expect(firsts(parts.join(" "))).toEqual([0, 4, 8, 12, 16, 20]);
  });

  test("does not cut a text for being pasted again", () => {
    for (const text of ["The judge asked the jury for its verdict.", COURT, BREAD]) {
      expect(firsts(`${text} `.repeat(4))).toEqual([0]);
    }
  });

  test("keeps a heading with the text under it", () => {
    const parts = TOPICS.map((topic, place) => `Item ${place + 1}\n\n${topic}`);
    expect(pieces(parts.join("\n\n"))).toEqual(parts);
  });

  test("finds every cut of a text that is searched in several windows, though its subjects come back", () => {
    const parts = new Array(24).fill([...TOPICS, BREAD.replace(/\s+/g, " ").trim(), COURT]).flat();
    expect(pieces(parts.join(" ")).map(({ length }) => length)).toEqual(parts.map(({ length }) => length));
  });

  test("makes as many segments as are asked for, at the clearest changes first", () => {
    expect(firsts(RUN_ON, 4)).toEqual([0, 4, 8, 12]);
    expect([0, 4, 8, 12]).toEqual(expect.arrayContaining(firsts(RUN_ON, 2)));
    expect(firsts(BREAD, 3)).toEqual([0, 4, 8]);
    for (let count = 1; count <= 16; count++) expect(firsts(RUN_ON, count)).toHaveLength(count);
  });

  test("says so when there are too few sentences for that", () => {
    const { segments, notes } = cut(COURT, 5);
    expect(segments).toHaveLength(3);
    expect(notes).toEqual(["The text has fewer than 5 sentences."]);
  });

  test.each([0, -1, 1.5, Number.NaN])("refuses %d segments", (count) => {
    expect(() => cut(RUN_ON, count)).toThrow(expect.objectContaining({ code: "BAD_OPTION" }));
  });

  test("gives an empty text no segments, and a foreign one a single unscored one", () => {
    expect(cut("")).toEqual({ id: "text", segments: [], notes: ["The text is empty."] });
    const { segments, notes } = cut("Der Hund liegt unter dem Tisch. Wir fahren morgen nach Hause. ".repeat(4));
    expect(segments.map(({ homogeneity }) => homogeneity)).toEqual([null]);
    expect(notes).toEqual([expect.stringMatching(/English/)]);
  });

  test("covers any text in order, leaving out nothing but space", () => {
    const piece = fc.constantFrom(...RUN_ON.split(/(?<=\.) /), "It is.", "7.", "?!", "\n\n", "Zorblax", "the");
    fc.assert(
      fc.property(
        fc.array(piece, { maxLength: 70, size: "max" }),
        fc.option(fc.integer({ min: 1, max: 9 })),
        (parts, count) => {
          const text = parts.join(" ");
          const { segments } = cut(text, count ?? undefined);
          const covered = segments.map(({ start, end }) => text.slice(start, end)).join("");
          expect(covered.replace(/\s/g, "")).toBe(text.replace(/\s/g, ""));
          for (const { homogeneity } of segments) expect(homogeneity === null || homogeneity > 0).toBe(true);
        },
      ),
      { numRuns: 50 },
    );
  });
});

const table = (most: number) =>
  fc
    .integer({ min: 1, max: most })
    .chain((size) => fc.array(fc.integer({ min: -12, max: 12 }), { minLength: size * ROW, maxLength: size * ROW }));

describe("the search", () => {
  test("gives the chances that listing every segmentation gives", () => {
    fc.assert(
      fc.property(table(8), fc.integer({ min: -2, max: 2 }), (quarters, bias) => {
        const scores = Float32Array.from(quarters, (value) => value / 4);
        const size = scores.length / ROW;
        const cutting = new Array<number>(size).fill(0);
        let total = 0;
        for (let mask = 1; mask < 2 ** size; mask += 2) {
          let score = -bias;
          for (let place = 0, run = 0; place < size; place++) {
            run = mask & (1 << place) ? 0 : run + 1;
            score += scores[place * ROW + run]! + (run === 0 ? bias : 0);
          }
          total += Math.exp(score);
          for (let place = 0; place < size; place++) if (mask & (1 << place)) cutting[place]! += Math.exp(score);
        }
        const { chances, logTotal } = posterior(scores, bias);
        expect(logTotal).toBeCloseTo(Math.log(total), 8);
        for (let place = 1; place < size; place++) expect(chances[place * ROW]).toBeCloseTo(cutting[place]! / total, 8);
      }),
      { numRuns: 30 },
    );
  });

  test("lets a segment outgrow its reach: with no evidence, all 2ⁿ⁻¹ segmentations count alike", () => {
    const size = 2 * REACH;
    const { chances, logTotal } = posterior(new Float32Array(size * ROW), -5);
    expect(logTotal).toBeCloseTo((size - 1) * Math.log(1 + Math.exp(-5)), 10);
    expect(chances[50 * ROW]).toBeCloseTo(1 / (1 + Math.exp(5)), 10);
  });

  test("sums similarities over a run as a double loop does", () => {
    fc.assert(
      fc.property(table(40), fc.nat(), (signed, seed) => {
        const pairs = signed.map(Math.abs);
        const size = pairs.length / ROW;
        const first = Math.max(size - ROW, seed % size);
        let expected = 0;
        for (let a = first; a < size; a++)
          for (let b = first; b < size; b++) expected += pairs[Math.max(a, b) * ROW + Math.abs(a - b)]!;
        expect(new PairSums(Float64Array.from(pairs)).within(first, size)).toBe(expected);
      }),
      { numRuns: 30 },
    );
  });

  test("pools the chance of a cut whose place is unsure, but keeps two sure neighbours apart", () => {
    const chances = new Float64Array(40);
    chances.set([0.25, 0.375, 0.25], 9);
    chances.set([1, 1], 30);
    expect(rankCuts(chances).filter(({ chance }) => chance > 0)).toEqual([
      { sentence: 30, chance: 1 },
      { sentence: 31, chance: 1 },
      { sentence: 10, chance: 0.875 },
    ]);
  });
});
