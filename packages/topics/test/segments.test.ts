import { describe, expect, test } from "vitest";
import { rankCuts } from "../dist/segments/cuts.js";
import { BAKING, cut, LAW, sampleText } from "./segmenting.js";

const firsts = (text: string, segments?: number) => cut(text, { segments }).segments.map((part) => part.firstSentence);
const pieces = (text: string, options = {}) => cut(text, options).segments.map((part) => part.text);

const COURT =
  "The judge asked the jury for its verdict. The jury found the defendant guilty of burglary, and the judge " +
  "sentenced the defendant to prison. His lawyer told the court that an appeal would follow the trial.";
const BREAD = sampleText("bread");
const TOPICS = sampleText("newsletter").trim().split("\n\n");
const RUN_ON = TOPICS.join(" ");

describe("segment", () => {
  test("finds the topics of a text without paragraph marks, and says what each is about", () => {
    expect(pieces(RUN_ON)).toEqual(TOPICS);
    const { segments, notes } = cut(RUN_ON);
    expect(segments.map(({ topics }) => topics.domains[0])).toEqual(["astronomy", "football", "medicine", "economy"]);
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
    const parts = new Array(70).fill([...TOPICS, BREAD.replace(/\s+/g, " ").trim(), COURT]).flat();
    expect(pieces(parts.join(" ")).map(({ length }) => length)).toEqual(parts.map(({ length }) => length));
  });

  test("makes as many segments as are asked for, at the clearest changes first", () => {
    expect(firsts(RUN_ON, 4)).toEqual([0, 4, 8, 12]);
    expect([0, 4, 8, 12]).toEqual(expect.arrayContaining(firsts(RUN_ON, 2)));
    expect(firsts(BREAD, 3)).toEqual([0, 4, 8]);
    for (let count = 1; count <= 16; count++) expect(firsts(RUN_ON, count)).toHaveLength(count);
  });

  test("says so when there are too few sentences for that", () => {
    const { segments, notes } = cut(COURT, { segments: 5 });
    expect(segments).toHaveLength(3);
    expect(notes).toEqual(["The text has fewer than 5 sentences."]);
  });

  test.each([0, -1, 1.5, Number.NaN])("refuses %d segments", (count) => {
    expect(() => cut(RUN_ON, { segments: count })).toThrow(expect.objectContaining({ code: "BAD_OPTION" }));
  });

  test("gives an empty text no segments, and a foreign one a single unscored one", () => {
    expect(cut("")).toEqual({ id: "text", segments: [], notes: ["The text is empty."] });
    const { segments, notes } = cut("Der Hund liegt unter dem Tisch. Wir fahren morgen nach Hause. ".repeat(4));
    expect(segments.map(({ homogeneity }) => homogeneity)).toEqual([null]);
    expect(notes).toEqual([expect.stringMatching(/English/)]);
  });

  const both = [...LAW, ...BAKING];
  const cue = (line: string, i: number) => `00:0${i}.000 --> 00:0${i + 1}.000\n${line}`;
  test.each([
    ["prose", both.join(" ")],
    ["prose with citations", both.map((line, i) => `${line}[${i + 1}]`).join(" ")],
    ["prose without spaces", both.join("")],
    ["prose without stops", both.join(" ").toLowerCase().replaceAll(".", "")],
    ["lines", both.join("\n")],
    ["turns", both.map((line, i) => `${i % 2 ? "Tom Reed" : "Alice Moore"}: ${line}`).join("\n")],
    ["captions", `WEBVTT\n\n${both.map(cue).join("\n\n")}`],
  ])("parts law from baking in %s", (_, text) => {
    expect(pieces(text).map((part) => [/verdict/.test(part), /baker/.test(part)])).toEqual([
      [true, false],
      [false, true],
    ]);
  });
});

test("ranking pools the chance of a cut whose place is unsure, but keeps two sure neighbours apart", () => {
  const chances = new Float64Array(40);
  chances.set([0.25, 0.375, 0.25], 9);
  chances.set([1, 1], 30);
  expect(rankCuts(chances, 0.15).filter(({ chance }) => chance > 0)).toEqual([
    { sentence: 30, chance: 1 },
    { sentence: 31, chance: 1 },
    { sentence: 10, chance: 0.875 },
  ]);
});
