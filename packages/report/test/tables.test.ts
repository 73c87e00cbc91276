import fc from "fast-check";
import stringWidth from "string-width";
import { describe, expect, it } from "vitest";
import { FORMATS, table } from "../dist/index.js";
import { extentOf, listOf, scored, sourceOf } from "./results.js";

async function shown(command: string, items: object[], style = {}): Promise<string> {
  const format = FORMATS.table(command, { width: 100, colour: false, measures: {}, ...style });
  async function* encoded() {
    for (const item of items) yield format.encode(item);
  }
  let text = "";
  for await (const piece of format.assemble(encoded())) text += piece;
  return text;
}

describe("a text's leading sentence", () => {
  const sentence = async (fields: object, source: object) =>
    (await shown("score", [{ result: scored(fields), ...source }])).split("\n")[1];
  const strays = (text: string, ...parts: string[]) => parts.map((part) => ({ ...extentOf(text, part), fit: 0.1 }));

  it.each([
    ["plain text", "Moon.\r\nSun.\r\n\r\nBread is cheap.", undefined, "at line 4"],
    [
      "subtitles",
      "1\n00:00:01,000 --> 00:00:02,000\nMoon.\n\n2\n01:02:03,000 --> 01:02:05,000\nBread is cheap.\n",
      undefined,
      "at 1:02:03",
    ],
    ["a page on one line", "<h2>Odds &amp; ends</h2><p>Moon.</p><p>Bread is cheap.</p>", "html", "under “Odds & ends”"],
    ["one line", "The moon rises. Bread is cheap.", undefined, "at “Bread is cheap.…”"],
  ])("points into %s", async (_, text, markup, place) => {
    expect(await sentence({ offTopic: strays(text, "Bread is cheap.") }, await sourceOf(text, markup))).toBe(
      `One subject, with a stray sentence ${place}.`,
    );
  });

  it("never gives the line of a text that was taken out of a Word or PDF file", async () => {
    const text = "Moon.\n\nBread is cheap.";
    expect(await sentence({ offTopic: strays(text, "Bread is cheap.") }, { text, origin: "extracted" })).not.toContain(
      "line",
    );
  });

  it("takes sentences that only a heading parts as one passage", async () => {
    const text = "Moon.\n\nBread.\n\n# Buns\n\nRolls.\n\nSun.\n\nCake.";
    const source = await sourceOf(text, "markdown");
    expect(await sentence({ offTopic: strays(text, "Bread.", "Rolls.") }, source)).toBe(
      "One subject, with a stray passage at line 3.",
    );
    expect(await sentence({ offTopic: strays(text, "Bread.", "Rolls.", "Cake.") }, source)).toBe(
      "One subject, with two stray passages, the first at line 3.",
    );
  });

  const text = "Moon.\nBread.";
  const parts = ["Moon.", "Bread."].map((part) => ({
    ...extentOf(text, part),
    topics: { domains: [], words: [part] },
  }));
  const blocks = parts.map((part, i) => ({ ...part, homogeneity: i ? 0.3 : 0.9, measures: {}, words: [] }));
  it.each([
    [{ homogeneity: 0.8 }, "One subject."],
    [{ homogeneity: 0.797 }, "Loosely on one subject."],
    [{ homogeneity: 0.7, blocks }, "Loosely on one subject, weakest at line 2."],
    [{ homogeneity: 0.1, blocks }, "No common subject."],
    [{ homogeneity: 0.1, parts }, "Two unrelated parts."],
    [{ homogeneity: 0.9, relevance: 0.1, offTopic: strays(text, text) }, "Off the topic."],
    [{ homogeneity: 0.1, relevance: 0.9, parts }, "On the topic."],
    [{ homogeneity: 0.9, relevance: 0.3, offTopic: strays(text, "Bread.") }, "Only touches on the topic."],
  ])("of %j is %j", async (fields, expected) => expect(await sentence(fields, { text })).toBe(expected));

  it("does not blame the sentences where the blocks hold together", async () => {
    const result = scored({ homogeneity: 0.1, blocks: [blocks[0], blocks[0]] });
    expect(await shown("score", [{ result, text }])).toContain("Most of its blocks hold together");
  });
});

it.each([
  [listOf({ cat: 0.8, dog: 0.8, cow: 0.7 }), "One clear topic."],
  [listOf({ cat: 0.7, dog: 0.7, cow: 0.6, tax: 0.1 }, { homogeneity: 0.7 }), "A loose topic, but for “tax”."],
  [listOf({ cat: 0.2, tax: 0.2, shoe: 0.05 }, { homogeneity: 0.1 }), "No topic."],
  [listOf({ cat: 0.8, dog: 0.8, xq: null }, { homogeneity: 0.5, missing: ["xq"] }), "1 of 3 words is unknown."],
  [
    listOf(
      { a: 0.4, b: 0.4, c: 0.4, d: 0.4 },
      {
        homogeneity: 0.4,
        parts: [
          ["a", "b"],
          ["c", "d"],
        ],
      },
    ),
    "Two topics in one list.",
  ],
  [
    listOf({ thing: 0.8, way: 0.8 }, { homogeneity: 0.2, notes: ["The words are too vague to be a topic."] }),
    "Too vague to be a topic.",
  ],
])("list %# leads with its sentence", async (result, sentence) => {
  expect((await shown("group", [{ result }])).split("\n")[0]).toBe(sentence);
});

it("gives many lists a row each, with their unknown words, and counts like notes", async () => {
  const items = Array.from({ length: 1200 }, (_, i) => ({
    result: listOf(
      { cat: 0.8, dog: 0.8, cow: 0.8, [`x${i % 2}`]: null },
      { id: `n${i}`, homogeneity: i === 1100 ? 0.1 : 0.9, missing: [`x${i % 2}`], notes: [`Nothing has "x${i}".`] },
    ),
  }));
  const text = await shown("group", items);
  expect(text.match(/^n\d+ .* x[01] /gm)).toHaveLength(1200);
  expect(text.trimEnd().split("\n").slice(-4)).toEqual([
    "1,200 lists: 1,199 clear and 1 with no topic.",
    "The mean is 0.90. Look first at n1100 (0.10).",
    "Unknown words lower a score: x0 (600) and x1 (600).",
    '1,200 lists, such as n0: Nothing has "x0".',
  ]);
});

it("says which model to choose, and what to do about its topics", async () => {
  const topic = (id: string, fields = {}) => listOf({ cat: 0.5, dog: 0.5 }, { id, duplicateOf: null, ...fields });
  const model = (id: string, quality: number, topics: object[]) => ({
    result: { id, quality, homogeneity: 0.5, diversity: 0.5, measures: {}, topics, notes: [] },
  });
  const faulty = [
    topic("0"),
    topic("1", { duplicateOf: "0" }),
    topic("2", { homogeneity: 0.1 }),
    topic("3", { homogeneity: 0.3, parts: [["cat"], ["dog"]] }),
  ];
  const text = await shown("topics", [model("runs/a", 0.3, faulty), model("runs/b", 0.6, [topic("0"), topic("1")])]);
  expect(text).toMatch(/^b is the better of the two models\.\n/);
  expect(text).toContain("b\n2 topics: all sound.\n");
  expect(text).toContain("Consider dropping topic 2. Split topic 3. Merge topic 1 into 0.");
});

it("lines up and fits any characters", () => {
  const text = fc.string({
    unit: fc.constantFrom("a", " ", "中", "é", "e\u0301", "👍🏽", "👨‍👩‍👧", "\x1b"),
    maxLength: 60,
  });
  const kind = fc.constantFrom("text", "path", "sentence");
  const property = fc.property(
    fc.array(text, { minLength: 1 }),
    kind,
    fc.integer({ min: 30, max: 90 }),
    (cells, kind, width) => {
      const columns = [
        { heading: "a", kind },
        { heading: "|", kind: "key" },
      ];
      const lines = table(
        columns,
        cells.map((cell) => [cell, "|"]),
        { width, colour: false },
      ).split("\n");
      const ends = lines.filter((line) => line.endsWith("|")).map((line) => stringWidth(line));
      expect(ends).toEqual(Array(cells.length + 1).fill(ends[0]));
      expect(Math.max(...lines.map((line) => stringWidth(line)))).toBeLessThanOrEqual(width);
    },
  );
  fc.assert(property, { seed: 1 });
});

describe("a verdict agrees with offTopic and with the exact score", () => {
  const text = "The fire spread. It burned for weeks.";
  const all = extentOf(text, text);
  const report = (relevance: number, stray: string) => {
    const blocks = [{ ...all, homogeneity: 0.9, relevance: 0.55, measures: {}, words: [] }];
    const offTopic = [{ ...extentOf(text, stray), fit: 0.4 }];
    return shown("score", [{ result: scored({ topic: "heat", relevance, offTopic, blocks }), text }]);
  };

  it("just under a band's edge", async () => {
    const lines = await report(0.4985, text);
    expect(lines).toMatch(/Only touches on the topic.*relevance 0\.49/s);
    expect(lines).not.toContain("It is on the topic");
  });

  it("where most of the text strays", async () => {
    expect(await report(0.55, "It burned for weeks.")).toContain("Partly on the topic, with a stray sentence");
    expect(await report(0.55, "The fire spread.")).toContain("Mostly on the topic, with a stray sentence");
  });
});
