import { offsets } from "@ontopic/corpus";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { segment } from "../dist/index.js";
import { RunSums } from "../dist/segments/run-sums.js";
import { BAKING, cut, LAW, lexicon, read, sampleText } from "./segmenting.js";

const [law, baking] = [LAW.join(" "), BAKING.join(" ")];
const CODE = "```yaml\noven: 230\n\nminutes: 35\n```";
const cutAs = async (format, text: string, options = {}) =>
  segment(lexicon, await read(text, format), options).segments;
const textsOf = (segments) => segments.map(({ text }) => text);

describe("what a segment holds", () => {
  test.each([
    ["headings and code", [`## Law\n\n${law}\n\n${CODE}`, `## Bread\n\n${baking}`]],
    ["code at either end", [`${CODE}\n\n${law}`, `${baking}\n\n${CODE}`]],
    [
      "links at its ends",
      [law, `[The baker](https://example.com/a) ${baking.slice(10, -5)}[salt](https://example.com/b)`],
    ],
    ["code alone", [CODE]],
  ])("%s", async (_, parts) => {
    expect(textsOf(await cutAs("markdown", `${parts.join("\n\n")}\n`))).toEqual(parts);
  });

  test("footnote marks stay with the sentence before, and inline code with the one that it opens", async () => {
    const parts = [`${law}[^1] [^2]`, `\`Note\` ${baking}[^3]`];
    expect(textsOf(await cutAs("markdown", parts.join(" "), { segments: 2 }))).toEqual(parts);
  });

  const [a, b, c, d] = LAW;
  const MANUAL = `# Courts\n\n## The *first* day\n\n${a}\n\n### Calling \`witness()\`\n\n${b}\n\n## Later ##\n\n${c} ${d}`;
  test("the headings above it, at the level asked for", async () => {
    const paths = async (level?) =>
      (await cutAs("markdown", MANUAL, { level })).map(({ headings }) => headings.join("/"));
    expect(await paths("subjects")).toEqual(["Courts/The first day"]);
    expect(await paths()).toEqual(["Courts/The first day", "Courts/Later"]);
    expect(await paths("sections")).toEqual([
      "Courts/The first day",
      "Courts/The first day/Calling witness()",
      "Courts/Later",
    ]);
  });

  test("the headings of a page, also where a size made the cut", async () => {
    const page = `<h1>Courts</h1><p>${a}</p><h2>A <code>Vec&lt;T&gt;</code> &amp; more</h2><p>${b} ${c} ${d}</p>`;
    const segments = await cutAs("html", page, { maxSize: 90 });
    const inner = ["Courts", "A Vec<T> & more"];
    expect(segments.map(({ headings }) => headings)).toEqual([["Courts"], inner, inner]);
  });

  test("headings that have no markup, but not a transcript's short answers", () => {
    const titled = cut(`The trial\n\n${law} ${law}\n\nBaking bread\n\n${baking} ${baking}`);
    expect(titled.segments.map(({ headings }) => headings)).toEqual([["The trial"], ["Baking bread"]]);
    const turns = [...LAW, ...LAW, ...LAW].flatMap((line) => ["Mm-hmm", `Yeah, so, um, ${line.toLowerCase()}`]);
    expect(cut(turns.join("\n"), { maxSize: 200 }).segments.flatMap(({ headings }) => headings)).toEqual([]);
  });

  test("the times of its subtitles, and none otherwise", () => {
    const cues = [...LAW, ...BAKING].map((line, i) => `${i + 1}\n00:00:0${i},250 --> 00:00:0${i + 1},000\n${line}`);
    expect(cut(cues.join("\n\n")).segments).toMatchObject([
      { startTime: 0.25, endTime: 4, text: cues.slice(0, 4).join("\n\n") },
      { startTime: 4.25, endTime: 8, text: cues.slice(4).join("\n\n") },
    ]);
    expect(cut(law).segments[0]).not.toHaveProperty("startTime");
  });
});

describe("bounds on size", () => {
  const TOPICS = sampleText("newsletter").trim().split("\n\n");
  const longest = Math.max(...TOPICS.map(({ length }) => length));

  test("leave the changes of subject where they are", () => {
    expect(textsOf(cut(TOPICS.join(" "), { maxSize: 3 * longest }).segments)).toEqual(TOPICS);
    const ends = cut(TOPICS.join(" "), { maxSize: 250 }).segments.map(({ end }) => end);
    expect(ends).toEqual(expect.arrayContaining(TOPICS.map((_, i) => TOPICS.slice(0, i + 1).join(" ").length)));
  });

  test("join subjects that are too small, and say when that is not enough", () => {
    const joined = [TOPICS.slice(0, 2).join(" "), TOPICS.slice(2).join(" ")];
    expect(textsOf(cut(TOPICS.join(" "), { minSize: longest + 1 }).segments)).toEqual(joined);
    expect(cut(law, { minSize: 500 }).notes).toEqual(["Not every segment could be given a size of 500."]);
  });

  test("cut a text on one subject between its paragraphs", () => {
    const paragraphs = sampleText("bread").trim().split("\n\n");
    const maxSize = Math.max(...paragraphs.map(({ length }) => length)) + 100;
    expect(textsOf(cut(paragraphs.join("\n\n"), { maxSize }).segments)).toEqual(paragraphs);
  });

  test("cut code that is too large between lines, and a sentence between clauses", async () => {
    expect(textsOf(await cutAs("markdown", CODE, { maxSize: 20 }))).toEqual(["```yaml\noven: 230", "minutes: 35\n```"]);
    const clauses = ["The judge opened the trial,", "and the jury heard the witness."];
    expect(textsOf(cut(clauses.join(" "), { maxSize: 40 }).segments)).toEqual(clauses);
  });

  test("outrank a number of segments", () => {
    const { segments, notes } = cut(law, { segments: 1, maxSize: 70 });
    expect([segments.length, notes]).toEqual([2, ["The bounds on size do not allow 1 segments."]]);
  });

  test.each([
    [{ maxSize: 0 }, "BAD_OPTION"],
    [{ minSize: 1.5 }, "BAD_OPTION"],
    [{ minSize: 9, maxSize: 8 }, "BAD_OPTION"],
    [{ level: "chapters" }, "BAD_OPTION"],
    [{ maxSize: 9, sizeOf: async () => 1 }, "BAD_OPTION"],
    [{ maxSize: 9, sizeOf: () => 10 }, "LIMIT_EXCEEDED"],
  ])("refuse %o", (options, code) => {
    expect(() => cut(law, options)).toThrow(expect.objectContaining({ code }));
  });
});

describe("any text", () => {
  const part = fc.constantFrom(
    ...LAW,
    ...BAKING,
    ..."It is.|7.|?!|Zorblax|the|\n|\n\n|\n\n# Title\n\n|\n\n## `x`\n\n|\n- item|[^1]|`a b`|👩‍⚖️|\u00a0|法官开庭。|\nAnn: ".split(
      "|",
    ),
    `\n\n${CODE}\n\n`,
    "\n\n| a | b |\n| - | - |\n| Dogs bark. Cats purr. | 2 |\n\n",
    "[the long name of it](https://example.com/a)",
    "<p>Stars <a href='x'>shine at night</a>.</p>",
    "<pre>a\nb</pre>",
    "x".repeat(70),
  );
  const texts = fc.array(part, { maxLength: 50, size: "max" }).map((parts) => parts.join(" "));
  const formats = fc.constantFrom("text", "markdown", "html");
  const words = (text: string) => text.split(/\s+/).length;
  const SIZES = {
    characters: undefined,
    "words and two marks": (text: string) => words(text) + 2,
    "more than its parts": (text: string) => Math.ceil(text.length ** 2 / 200),
    erratic: (text: string) => Math.ceil(text.length / 4) + (text.length > 2 ? (text.length * 7) % 13 : 0),
  };

  test.each(Object.entries(SIZES))("is covered, in order, within a maximum in %s", async (_, sizeOf) => {
    const bounds = fc.record(
      {
        maxSize: fc.integer({ min: 3, max: 300 }),
        minSize: fc.nat(300),
        segments: fc.integer({ min: 1, max: 9 }),
        level: fc.constantFrom("subjects", "sections"),
      },
      { requiredKeys: [] },
    );
    const holds = async (text, format, { maxSize = Infinity, minSize = 0, ...rest }) => {
      const options = { ...rest, sizeOf, minSize: Math.min(minSize, maxSize), ...(maxSize < Infinity && { maxSize }) };
      let at = 0;
      for (const found of await cutAs(format, text, options)) {
        expect(found.start).toBeGreaterThanOrEqual(at);
        expect(text.slice(at, found.start).trim()).toBe("");
        expect(found.text).toBe(text.slice(found.start, found.end));
        expect(found.text !== "" && found.text === found.text.trim() && found.text.isWellFormed()).toBe(true);
        expect(sizeOf?.(found.text) ?? found.text.length).toBeLessThanOrEqual(maxSize);
        at = found.end;
      }
      expect(text.slice(at).trim()).toBe("");
    };
    await fc.assert(fc.asyncProperty(texts, formats, bounds, holds), { numRuns: 100, seed: 1 });
  });

  test("keeps whole each block of code, table, link and sentence that fits", async () => {
    const holds = async (text, format, maxSize) => {
      const document = await read(text, format);
      const sentences = Array.from(document.sentences.subarray(1), (_, first) =>
        offsets(document, { first, end: first + 1 }),
      );
      const crosses = (a, b) => a.start < b.start !== a.end > b.end && a.start < b.end && b.start < a.end;
      const kept = [
        ...document.layout.filter(({ kind }) => kind === "code" || kind === "table"),
        ...document.unbroken,
        // Where a link holds just the first or last words of a sentence, one of the two may have to give way.
        ...sentences.filter((sentence) => !document.unbroken.some((link) => crosses(link, sentence))),
      ].filter(({ start, end }) => end - start <= maxSize);
      for (const { start: at } of segment(lexicon, document, { maxSize }).segments)
        expect(kept.filter(({ start, end }) => start < at && at < end)).toEqual([]);
    };
    await fc.assert(fc.asyncProperty(texts, formats, fc.integer({ min: 10, max: 200 }), holds), {
      numRuns: 200,
      seed: 1,
    });
  });

  test("of short sentences meets a minimum that leaves room", () => {
    const prose = fc.array(fc.constantFrom(...LAW, ...BAKING), { minLength: 8, maxLength: 60 });
    fc.assert(
      fc.property(prose, fc.integer({ min: 30, max: 150 }), (sentences, minSize) => {
        for (const { text } of cut(sentences.join(" "), { minSize, maxSize: 2 * minSize + 80 }).segments)
          expect(text.length).toBeGreaterThanOrEqual(minSize);
      }),
      { numRuns: 50, seed: 1 },
    );
  });
});

test("the cosine across a gap is that of the summed vectors, whether they are held dense or sparse", () => {
  const vectors = fc.array(fc.array(fc.nat(3), { minLength: 3, maxLength: 3 }), { minLength: 2, maxLength: 12 });
  const width = fc.integer({ min: 1, max: 9 });
  fc.assert(
    fc.property(vectors, width, width, (rows, before, after) => {
      const sum = (from, to) =>
        [0, 1, 2].map((i) => rows.slice(Math.max(0, from), to).reduce((s, row) => s + row[i], 0));
      const dot = (a, b) => a[0] * b[0] + a[1] * b[1] + a[2] * b[2];
      const places = [...rows, []].map((_, place) => place);
      const dense = RunSums.ofVectors(Float32Array.from(places.flatMap((place) => sum(0, place))), rows.length);
      const sparse = RunSums.ofBags({
        starts: Uint32Array.from(places, (place) => 3 * place),
        items: Uint32Array.from(rows.flatMap(() => [0, 1, 2])),
        weights: Float32Array.from(rows.flat()),
        kinds: 3,
      });
      for (let gap = 1; gap < rows.length; gap++) {
        const [a, b] = [sum(gap - before, gap), sum(gap, gap + after)];
        const expected = dot(a, b) / Math.sqrt((dot(a, a) + 0.3) * (dot(b, b) + 0.3));
        for (const sums of [dense, sparse]) expect(sums.across(before, after)[gap]).toBeCloseTo(expected, 5);
      }
    }),
    { numRuns: 50, seed: 1 },
  );
});
