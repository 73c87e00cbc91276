import { Random } from "@ontopic/core";
import { openLexicon } from "@ontopic/lexicon";
import { createTagger } from "@ontopic/text";
import { Boundaries, findSegments, Sentences, spansFrom } from "@ontopic/topics/research";
import { expect, test } from "vitest";
import { dataPath, describeWithData } from "../../../test/support.js";
import { readRetrieval } from "../dist/data/retrieval.js";
import { outcomeOf } from "../dist/experiments/sections.js";
import { fitSegmenter, nearShares } from "../dist/fitting/segmenter.js";
import { DataFolder } from "../dist/index.js";
import { recalls } from "../dist/retrieval/recall.js";
import { joinPieces } from "../dist/sections/forms.js";
import { articlePieces, meetingPieces, pagePieces } from "../dist/sections/genres.js";
import { boundaryMatches, pk } from "../dist/topics/segment-errors.js";
import { splice } from "../dist/topics/splice.js";

const lexicon = await openLexicon();
const tag = createTagger(lexicon);
const shown = (pieces) => pieces.map(({ text, opensSection }) => (opensSection ? `>${text}` : text));

test("a section opens after its removed headings, and a comment in code is none", () => {
  const page = { id: "", text: "One.\n\n## A\n\n### B\n\nTwo.\n\n```sh\nls\n\n# all\n```" };
  expect(shown(pagePieces(page))).toEqual(["One.", ">Two.", "```sh\nls", "# all\n```"]);
  expect(shown(pagePieces(page, true)).slice(1, 4)).toEqual([">## A", "### B", "Two."]);
  const prose = `${"word ".repeat(15)}end.`;
  const article = { id: "", text: ["Title", prose, "History.", "Origins.", "a caption", prose].join("\n") };
  expect(shown(articlePieces(article, "prose"))).toEqual([prose, `>${prose}`]);
});

test("a meeting's errors are counted in turns", async () => {
  const said = ["We begin. Sit down. Now.", "{vocalsound}", "Next is the budget. It is small.", "Agreed.", "Good."];
  const turns = said.map((text, turn) => ({ speaker: turn % 2 ? "Ann" : "Bob", text }));
  const meeting = { id: "", turns, items: [{ topic: "", spans: [{ first: 1, end: 4 }] }] };
  const text = await joinPieces(tag, "", meetingPieces(meeting, true), "\n");
  expect(text).toMatchObject({ paragraphs: [0, 3, 5, 6], segments: spansFrom([3], 7) });
  expect(outcomeOf({ ...text, units: text.paragraphs }, [2, 6])).toEqual({
    reference: spansFrom([1], 4),
    found: spansFrom([1, 3], 4),
  });
});

test("a boundary pairs off once, within a tenth of the mean segment", () => {
  const matches = boundaryMatches(spansFrom([20, 40], 60), spansFrom([18, 21, 43], 60));
  expect(matches).toEqual({ matched: 1, expected: 2, found: 3 });
});

test("a gap is near a boundary by the share of its probes that hold one", () => {
  expect(nearShares([0, 4], 8).slice(1)).toEqual([0, 0, 0.5, 1, 0.5, 0, 0]);
});

test("recall counts the evidence in the best chunks, up to the budget", () => {
  const text = "cats purr. dogs bark. dogs dig..";
  const chunks = [0, 11, 22].map((start) => ({ start, end: start + 10 }));
  const questions = [{ question: "Do dogs bark?", evidence: [{ start: 16, end: 26 }] }];
  expect([7, 10, 12, 30].map((budget) => recalls({ text, questions }, chunks, budget)[0])).toEqual([
    0.2, 0.5, 0.7, 0.9,
  ]);
});

test("a segmenter fitted from nothing learns to cut a new splice", async () => {
  const random = new Random(1);
  const pieces = (word) => [{ text: `The ${word} was seen beside another ${word}. `.repeat(20) }];
  const words = ["otter", "violin", "glacier", "senator"];
  const sources = await Promise.all(words.map((word) => joinPieces(tag, word, pieces(word), "")));
  const lessons = Array.from({ length: 60 }, () => {
    const { document, segments } = splice(
      sources,
      [3, 3, 3].map((least) => least + random.below(6)),
      random,
    );
    return { genre: "splices", document, subjects: segments.map(({ first }) => first), sections: null };
  });
  const model = fitSegmenter(lexicon, lessons, { random, batch: 30 });
  const unseen = new Sentences(lexicon, splice(sources, [5, 7, 4], random).document);
  expect(new Boundaries(unseen, { model }).cuts().map(({ sentence }) => sentence)).toEqual([5, 12]);
});

describeWithData("the shipped segmenter", () => {
  test("finds the sections of unseen articles far better than making no cut, at .40, does", async () => {
    const errors: number[] = [];
    for (const article of await new DataFolder(dataPath()).articles("testing", 40)) {
      const { document, segments } = await joinPieces(tag, article.id, articlePieces(article, "prose"), "\n\n");
      if (segments.length > 1) errors.push(pk(segments, findSegments(new Sentences(lexicon, document))));
    }
    expect(errors.reduce((sum, error) => sum + error) / errors.length).toBeLessThan(0.32);
  });
});

describeWithData("the retrieval set", () => {
  test("has offsets that fit its texts", async () => {
    const texts = await readRetrieval(new DataFolder(dataPath()));
    expect(texts.flatMap(({ questions }) => questions)).toHaveLength(472);
    const [{ text, questions }] = texts;
    const { start, end } = questions[0].evidence[0];
    expect(text.slice(start, end)).toMatch(/^My .*\$8\.$/);
  });
});
