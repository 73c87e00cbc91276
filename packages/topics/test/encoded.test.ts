import { rawText } from "@ontopic/corpus";
import { openLexicon } from "@ontopic/lexicon";
import { createTagger } from "@ontopic/text";
import { StandardEncoder } from "@ontopic/vectors";
import { expect, test } from "vitest";
import { encodeDocument } from "../dist/index.js";

const lexicon = await openLexicon();
const tag = createTagger(lexicon);
const PROSE = "The bees gather nectar. They store the honey in combs.";
const CHAT = "Ann: Do you keep bees?\nBob: I have two hives.\nAnn: Is the honey good?\nBob: It is.\n";

async function isEncoded(text, options) {
  const encoder = new StandardEncoder({
    name: "lengths",
    encode: async (texts) => texts.map(({ length }) => [length, 9]),
  });
  return "vectors" in (await encodeDocument(lexicon, tag(await rawText("text", text)), encoder, options));
}

test("English that is only to be segmented is encoded only if it is a short dialogue", async () => {
  expect(await isEncoded(PROSE)).toBe(true);
  expect(await isEncoded(PROSE, { toSegment: true })).toBe(false);
  expect(await isEncoded(CHAT, { toSegment: true })).toBe(true);
  expect(await isEncoded(CHAT.repeat(100), { toSegment: true })).toBe(false);
});
