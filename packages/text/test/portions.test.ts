import { structureOf } from "@ontopic/corpus";
import { openLexicon } from "@ontopic/lexicon";
import { expect, test } from "vitest";
import { createTagger, Portions } from "../dist/index.js";

const tag = createTagger(await openLexicon());
const paragraph = (i) =>
  `Judge ${i} heard the credit card case in 2010.5 The jury, etc. didn't agree with zq${i % 700}x at all.`;
const paragraphs = Array.from({ length: 7000 }, (_, i) => paragraph(i));
const raw = { id: "long", text: paragraphs.join("\n\n") };

const tokensOf = ({ text, starts, ends, tags, lemmas, vocabulary, sentences }) => {
  const opening = new Set(sentences);
  return Array.from(
    tags,
    (own, i) => `${opening.has(i)} ${text.slice(starts[i], ends[i])} ${own} ${vocabulary[lemmas[i]]}`,
  );
};

test("the portions of a long text make up its prose, and none is cut again", () => {
  const texts = [...new Portions(raw).texts()];
  expect(texts.length).toBeGreaterThan(2);
  expect(texts.map(({ text }) => text).join("") === structureOf(raw).prose).toBe(true);
  for (const text of texts) expect(new Portions(text).count).toBe(1);
});

test("a text in portions has the tokens that its paragraphs have alone", () => {
  const document = tag(raw);
  expect(tokensOf(document).join() === paragraphs.flatMap((text) => tokensOf(tag({ id: "one", text }))).join()).toBe(
    true,
  );
  expect(new Set(document.vocabulary).size).toBe(document.vocabulary.length);
});
