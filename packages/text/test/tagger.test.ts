import { rawText, Tag } from "@ontopic/corpus";
import fc from "fast-check";
import { expect, test } from "vitest";
import { contentOf, lemmasOf, sentences, tag, tagger } from "./tagging.js";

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

const tagsOf = (text) => Array.from(tag(text).tags);

test.each([
  "Heat oil in a pan.",
  "Slice onions thinly.",
  "Season with salt.",
  "Store leftovers in the fridge.",
  "Access memory only when needed.",
])("the command %j opens with a verb, in a list too", (command) => {
  expect(tagsOf(command)[0]).toBe(Tag.verb);
  expect(tagsOf(`- ${command}`)[1]).toBe(Tag.verb);
  expect(tagsOf(`1. ${command}`)[2]).toBe(Tag.verb);
});

test.each(["Heat rises from the pan.", "Season tickets are on sale.", "Store owners complained.", "Water quality"])(
  "%j opens with a common noun",
  (text) => expect(tagsOf(text)[0]).toBe(Tag.noun),
);

test("the capitals of a title or a label make no names, and names keep theirs", () => {
  expect(tagsOf("Care Plan: Review dosage in two weeks.\n\nThey Are Flowers.")).not.toContain(Tag.properNoun);
  expect(contentOf(tag("They Are Flowers."))).toContain("flower");
  expect(lemmasOf(tag("We sell CARS."))).toContain("car");
  expect(tagsOf("It was Mary Baker.").slice(2, 4)).toEqual([Tag.properNoun, Tag.properNoun]);
});

test.each([
  ["He ate corn chips.", "corn_chip"],
  ["She had a heart attack.", "heart_attack"],
  ["The attorneys general met.", "attorney_general"],
  ["He has Parkinson's disease.", "parkinson's_disease"],
  ["It harms long-term memory.", "long-term_memory"],
])("%j has the term %s", (text, term) => {
  expect(contentOf(tag(text))).toContain(term);
});

test("words that only spell a term stay apart", () => {
  expect(contentOf(tag("The price of a look at the files is high."))).toContain("look");
});
