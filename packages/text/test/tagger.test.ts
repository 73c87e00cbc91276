import { rawText, Tag } from "@ontopic/corpus";
import fc from "fast-check";
import { expect, test } from "vitest";
import { isForeign, wordIds } from "../dist/index.js";
import { contentOf, lexicon, sentences, tag, tagger } from "./tagging.js";

test("lemmas follow the part of speech, and terms are one token", () => {
  const document = tag("The geese fought, and she gave up because interest rates rose. He leaves the leaves.");
  expect(contentOf(document)).toEqual(["goose", "fight", "give_up", "interest_rate", "rise", "leave", "leaf"]);
  expect([...document.tags.subarray(0, 3)]).toEqual([Tag.determiner, Tag.noun, Tag.verb]);
});

test("a name does not become another word", () => {
  expect(contentOf(tag("We met Steve Jobs and two Americans."))).toEqual(expect.arrayContaining(["jobs", "american"]));
});

const CLEAN = "Interest rates\n\nThe café's owner didn't say \"yes\" to the new interest rate. Banks lend money.";
test.each([
  ["hard-wrapped, with CRLF", CLEAN.replace("interest rate", "interest\nrate").replaceAll("\n", "\r\n")],
  ["without blank lines", CLEAN.replace("\n\n", "\n")],
  ["with curly quotes", CLEAN.replaceAll("'", "’").replace('"yes"', "“yes”")],
  ["with decomposed accents", CLEAN.normalize("NFD")],
  ["with non-breaking spaces", CLEAN.replaceAll(" ", "\u00a0")],
  ["with a heading in capitals", CLEAN.replace("Interest rates", "INTEREST RATES")],
])("text %s gives the same words and sentences", (_, text) => {
  expect(contentOf(tag(text))).toEqual(contentOf(tag(CLEAN)));
  expect(tag(text).sentences).toEqual(tag(CLEAN).sentences);
});

test("offsets in HTML point into the markup", async () => {
  const raw = await rawText("", "<h1>Tea</h1><p>A <i>caf&eacute;</i> opened", "html");
  const { starts, ends, sentences } = tagger(raw);
  expect([...starts].map((start, i) => raw.text.slice(start, ends[i]))).toEqual(["Tea", "A", "caf&eacute;", "opened"]);
  expect([...sentences]).toEqual([0, 1, 4]);
});

test("sentences end at stops, but not at abbreviations or inside a quotation", () => {
  const expected = [
    "Dr. Lee paid $3.50 in the U.S. today.",
    '"Why?" she asked.',
    "It rained (again.)",
    "Then it stopped",
  ];
  expect(sentences(expected.join(" "))).toEqual(expected);
  expect(sentences("One. Two\nthree", { sentencePerLine: true })).toEqual(["One. Two", "three"]);
});

test("tokens are in order and inside the text, whatever it holds", () => {
  const piece = fc.oneof(
    fc.constantFrom(" ", "-", "'s", "n't", ".", "\n", "give", "up", "_", "constructor"),
    fc.string({ unit: "binary", maxLength: 2 }),
  );
  fc.assert(
    fc.property(fc.string({ unit: piece, maxLength: 30 }), (text) => {
      const { starts, ends, sentences, tags } = tag(text);
      expect(starts.every((start, i) => start < ends[i] && start >= (ends[i - 1] ?? 0) && ends[i] <= text.length)).toBe(
        true,
      );
      expect(sentences.at(-1)).toBe(tags.length);
    }),
    { numRuns: 500 },
  );
});

test("a text without sentence ends, or of one long word, is cut up", () => {
  expect(tag("cat ".repeat(30_000)).sentences.length).toBeGreaterThan(100);
  expect(tag("a".repeat(2_000_000)).ends.at(-1)).toBe(2_000_000);
});

test.each([
  ["The kinase phosphorylates its substrate in the cytoplasm of the cell.", false],
  ["Le chat est sur la table et il mange une souris dans la cuisine.", true],
  ["Der Hund läuft durch den Garten und bellt die Katze an.", true],
  ["El perro corre por el jardín y ladra al gato de la casa.", true],
  ["Собака бежит по саду и лает на кошку.", true],
])("%j is foreign: %s", (text, foreign) => {
  expect(isForeign(tag(text), wordIds(lexicon.wordnet, tag(text)))).toBe(foreign);
});
