import { DocumentBuilder, isContent, offsets, structureOf } from "@ontopic/corpus";
import { inAnyLanguage } from "@ontopic/text";
import fc from "fast-check";
import { expect, test } from "vitest";

const read = (text: string) => inAnyLanguage(new DocumentBuilder().finish("t", text, structureOf({ id: "t", text })));

test.each([
  [["Am 3. Oktober kam Dr. Roth mit\nvielen Gästen, z. B. Anna.", "Es regnete."], " "],
  [["¿Dónde está la estación?", "Está cerca del río."], " "],
  [["Один заголовок", "Это первое предложение."], "\n\n"],
  [["今天下雨了。", "我们在家看书。"], ""],
])("cuts %j", (sentences, between) => {
  const document = read(sentences.join(between));
  const ranges = Array.from(document.sentences.subarray(1), (_, first) => offsets(document, { first, end: first + 1 }));
  expect(ranges.map(({ start, end }) => document.text.slice(start, end))).toEqual(sentences);
});

test("the function words of the text's language are no content", () => {
  const { lemmas, tags, vocabulary } = read("Die Bienen wurden zwischen den Blüten und dem Stock gezählt.");
  const content = Array.from(lemmas, (lemma) => vocabulary[lemma]).filter((_, token) => isContent(tags[token]));
  expect(content).toEqual(["bienen", "blüten", "stock", "gezählt"]);
});

test("every letter of the prose lies in one token, in order", () =>
  fc.assert(
    fc.property(
      fc.array(fc.oneof(fc.string({ unit: "grapheme" }), fc.constantFrom(". ", "\n\n", "wort ".repeat(900)))),
      (parts) => {
        const { prose, starts, ends } = read(parts.join(""));
        const letters = (text: string) => text.replace(/\P{L}/gu, "");
        expect(letters(Array.from(starts, (start, token) => prose.slice(start, ends[token])).join(""))).toBe(
          letters(prose),
        );
      },
    ),
    { numRuns: 40 },
  ));
