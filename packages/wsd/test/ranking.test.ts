import { readFileSync } from "node:fs";
import { openLexicon } from "@ontopic/lexicon";
import { createTagger } from "@ontopic/text";
import { dot } from "@ontopic/vectors";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { createDisambiguator, FIXED_SCOPES } from "../dist/index.js";
import { SenseTable, TOPIC_DIMENSIONS, USAGE_DIMENSIONS } from "../dist/knowledge/sense-table.js";
import { taughtKnowledge } from "../dist/knowledge/taught.js";
import { Passage } from "../dist/passage.js";
import { LONGEST_STRETCH } from "../dist/ranking/mentions.js";
import { priorOf } from "../dist/ranking/prior.js";
import { stretchesOf } from "../dist/ranking/scopes.js";

const lexicon = await openLexicon();
const { wordnet } = lexicon;
const tagger = createTagger(lexicon);
const tag = (text: string) => tagger({ id: "test", text });
const sample = (name: string) => readFileSync(new URL(`../../../samples/texts/${name}.txt`, import.meta.url), "utf8");
const words = "bank river Baker the of plant runs chips , . ! 42 constructor __proto__ zzyzx é 😀 \n".split(" ");
const anyText = fc.oneof(
  fc.string({ unit: "binary" }),
  fc.array(fc.constantFrom(...words), { maxLength: 60 }).map((parts) => parts.join(" ")),
);

describe.each(["default", "dictionary"])("%s", (method) => {
  const disambiguate = createDisambiguator(lexicon, method);
  const read = (text: string, word: string) => disambiguate(tag(text)).tokens.find((token) => token.text === word);

  test("answers a plural that the tagger reads as two lemmas in one text", () => {
    const document = tag("He cleaned the glasses. She filled the glasses with wine.");
    const places = [...document.starts.keys()].filter((token) =>
      document.text.startsWith("glasses", document.starts[token]),
    );
    for (const [i, lemma] of ["glass", "glasses"].entries())
      document.lemmas[places[i]] = document.vocabulary.push(lemma) - 1;
    const found = disambiguate(document).tokens.filter(({ text }) => text === "glasses");
    expect(found.map(({ confidence }) => confidence > 0)).toEqual([true, true]);
  });

  test("lets the sentence override the first sense", () => {
    expect(read("She opened a savings account at the bank", "bank").gloss).toMatch(/financial institution/);
    expect(read("we fished from the bank of the river", "bank").gloss).toMatch(/sloping land/);
    expect(read("a bag of salty chips", "chips").gloss).toMatch(/potato/);
    expect(read("She walked to the bank to withdraw her savings.", "withdraw").gloss).toMatch(/supply source/);
  });

  test("keeps 85% of the everyday sentences that nothing was tuned on", () => {
    const lines = readFileSync(new URL("fixtures/everyday-test.tsv", import.meta.url), "utf8")
      .trim()
      .split("\n");
    const outcomes = lines.slice(1).flatMap((line) => {
      const [lemma, numbers, text] = line.split("\t");
      const token = disambiguate(tag(text)).tokens.find((token) =>
        new RegExp(`\\b${lemma}s?\\b`, "i").test(token.text),
      );
      // A longer term, such as "tennis ball", is another word.
      if (token?.text.includes(" ")) return [];
      const senses = wordnet.senses(wordnet.word(lemma), "n");
      return numbers.split(",").some((number) => wordnet.senseKey(senses[Number(number) - 1]) === token?.sense);
    });
    expect(outcomes.length).toBeGreaterThan(90);
    expect(outcomes.filter(Boolean).length / outcomes.length).toBeGreaterThanOrEqual(0.85);
  });

  test("draws on neighbouring sentences", () => {
    const last = "Nobody had noticed the mouse.";
    const computing = `He switched on the computer, typed on the keyboard and moved the cursor across the screen. ${last}`;
    const barn = `Rats, voles and other rodents nested in the barn, and the cat hunted them. ${last}`;
    expect(read(computing, "mouse").gloss).toMatch(/device/);
    expect(read(barn, "mouse").gloss).toMatch(/rodent/);
  });

  test("weighs a plural against the noun that is spelled the same", () => {
    expect(read("The computer's chips are made of silicon.", "chips")).toMatchObject({ lemma: "chip" });
    expect(read("She wears glasses to read, because her eyesight is poor.", "glasses")).toMatchObject({
      lemma: "glasses",
    });
  });

  test("gives an unknown word no sense, and a name no common noun's sense with confidence", () => {
    const text = "The zorblax met Tom Carpenter and Lucy Stone of Apple in Paris.";
    expect(read(text, "zorblax")).toMatchObject({ sense: null, gloss: null, confidence: null });
    for (const name of ["Carpenter", "Apple"]) expect(read(text, name).sense).toBeNull();
    expect(read(text, "Paris").gloss).toMatch(/France/);
    expect(read("Apple hired a chemist, who said that Apple pays well.", "Apple").confidence).toBeLessThan(0.5);
  });

  test("answers any text with senses of the token's own lemma", () => {
    fc.assert(
      fc.property(anyText, (text) => {
        for (const token of disambiguate(tag(text)).tokens) {
          expect(text.slice(token.start, token.end)).toBe(token.text);
          if (token.sense === null) continue;
          const sense = wordnet.senseByKey(token.sense);
          expect(wordnet.senses(wordnet.word(token.lemma), token.pos)).toContain(sense);
          expect(token.confidence).toBeGreaterThan(0);
          expect(token.confidence).toBeLessThanOrEqual(1);
        }
      }),
    );
  });

  test("gives the same answers whatever it read before", () => {
    const fresh = createDisambiguator(lexicon, method)(tag(sample("bread")));
    disambiguate(tag(`${sample("newsletter")} ${sample("diary")} `.repeat(12)));
    expect(disambiguate(tag(sample("bread")))).toEqual(fresh);
  });

  test("never reads gold senses", () => {
    const document = tag("The bank refused the loan.");
    const misleading = { ...document, gold: new Map([[1, ["bank%1:17:01::"]]]) };
    expect(disambiguate(misleading)).toEqual(disambiguate(document));
  });

  test("answers every word of a long text without a sentence end", () => {
    const { tokens } = disambiguate(tag("the river bank and ".repeat(3000)));
    expect(tokens.length).toBeGreaterThanOrEqual(3000);
    expect(tokens.every(({ sense }) => sense !== null)).toBe(true);
  });
});

describe("default, on today's words", () => {
  const disambiguate = createDisambiguator(lexicon);
  const read = (text: string, word: string) => disambiguate(tag(text)).tokens.find((token) => token.text === word);

  test("hears words that WordNet lacks", () => {
    expect(read("The server runs nginx and postgres.", "server").gloss).toMatch(/computer/);
    expect(read("The server brought kombucha and sriracha.", "server").gloss).toMatch(/at table/);
  });

  test.each([
    ["pods", "The scheduler places pods on nodes, and kubectl shows their logs.", "The beans grow in long pods."],
    ["python", "The backend is coded in python and javascript.", "A python is a large snake of the jungle."],
    ["package", "Install the package with npm and import the module.", "The postman left a package at the door."],
  ])("doubts the old senses of %s only in its newer use", (word, newer, older) => {
    expect(read(newer, word).confidence).toBeLessThan(0.3);
    expect(read(older, word).confidence).toBeGreaterThan(0.5);
  });

  test("reads a sense that its table lacks through the gloss", () => {
    const knowledge = taughtKnowledge(lexicon);
    const { topicVector } = knowledge.candidate(wordnet.firstSense(wordnet.word("oboist"), "n"));
    const match = (lemma: string) => dot(topicVector, knowledge.contextWord(lemma).vector);
    expect(match("orchestra")).toBeGreaterThan(match("tractor") + 0.3);
  });
});

test("a table of senses gives back each row, all but a little, and no other", () => {
  const vector = (length: number) =>
    fc.float32Array({ min: -1, max: 1, noNaN: true, minLength: length, maxLength: length });
  const facts = { typicality: -0.5, currency: 0.9, spread: 6.5, links: 0, capitalised: true };
  const row = fc.record({ topicVector: vector(TOPIC_DIMENSIONS), usageVector: vector(USAGE_DIMENSIONS) });
  fc.assert(
    fc.property(fc.array(row, { maxLength: 5 }), (rows) => {
      const { salt, sections } = SenseTable.pack(new Map(rows.map((one, i) => [`key${i}`, { ...one, ...facts }])));
      const table = new SenseTable({ section: (name) => sections[name] }, salt);
      expect(table.get("absent")).toBeNull();
      for (const [i, given] of rows.entries()) {
        const read = table.get(`key${i}`);
        expect(read).toMatchObject(facts);
        for (const name of ["topicVector", "usageVector"]) {
          const errors = given[name].map((value, at) => Math.abs(value - read[name][at]));
          expect(Math.max(...errors)).toBeLessThan(0.2 * Math.max(...given[name].map(Math.abs)) + 0.001);
        }
      }
    }),
    { seed: 1, numRuns: 30 },
  );
});

test("stretches tile a text, stay short, and respect topic areas", () => {
  const passage = new Passage(wordnet, tag(`${"A dog ran. ".repeat(1500)}${"on and ".repeat(2000)}`));
  fc.assert(
    fc.property(fc.uniqueArray(fc.integer({ min: 1, max: passage.length - 1 }), { maxLength: 4 }), (cuts) => {
      const boundaries = cuts.toSorted((a, b) => a - b);
      const stretches = [...stretchesOf(passage, { ...FIXED_SCOPES, boundaries })];
      const [firsts, ends] = [stretches.map(([first]) => first), stretches.map(([, end]) => end)];
      expect([...firsts, passage.length]).toEqual([0, ...ends]);
      expect(firsts).toEqual(expect.arrayContaining(boundaries));
      expect(stretches.every(([first, end]) => first < end && end - first <= LONGEST_STRETCH)).toBe(true);
    }),
  );
});

test("a left-out text leaves no trace in the prior, not even in the order of senses", () => {
  const [rodent, ...others] = wordnet.senses(wordnet.word("mouse"), "n");
  const { shares, total } = priorOf(wordnet, [rodent, ...others], new Map([[rodent, wordnet.tagCount(rodent)]]));
  expect(total).toBe(0);
  for (const share of shares) expect(share).toBeCloseTo(1 / 4);
});
