import { collect, DocumentBuilder, readDocuments, Tag } from "@ontopic/corpus";
import { openLexicon } from "@ontopic/lexicon";
import { wordSimilarity } from "@ontopic/similarity";
import fc from "fast-check";
import { expect, test } from "vitest";
import { dataPath, describeWithData } from "../../../test/support.js";
import { ClueTable, leavingOut } from "../dist/baselines/mihalcea/clue-table.js";
import { countClues } from "../dist/baselines/mihalcea/clues.js";
import { createDisambiguator } from "../dist/index.js";

const lexicon = await openLexicon();
const { wordnet } = lexicon;
const TAGS = { n: Tag.noun, v: Tag.verb, a: Tag.adjective, N: Tag.properNoun, d: Tag.determiner, p: Tag.preposition };

/** One sentence, from words written as lemma/tag. */
function sentence(tagged) {
  const builder = new DocumentBuilder();
  let text = "";
  for (const [lemma, tag] of tagged.split(" ").map((word) => word.split("/"))) {
    builder.add(text.length, text.length + lemma.length, TAGS[tag], lemma);
    text += `${lemma} `;
  }
  return builder.finish("test", text);
}
const answers = (method, tagged, question?) => createDisambiguator(lexicon, method)(sentence(tagged), question).tokens;
const decisions = (method, tagged) => answers(method, tagged).map(({ sense, procedure }) => [sense, procedure]);

const WORDS = "bank/n river/n money/n loan/n fish/n fish/v deposit/v bass/n guitar/n plant/n muddy/a".split(" ");
const someWords = fc.array(fc.constantFrom(...WORDS), { minLength: 1, maxLength: 6 });

test.each(["lesk", "jcn"])("%s takes the sense with the greatest sum of best relatedness", (method) => {
  const sensesOf = (word) => wordnet.senses(wordnet.word(word.split("/")[0]), word.split("/")[1]);
  fc.assert(
    fc.property(someWords, (words) => {
      answers(method, words.join(" ")).forEach(({ lemma, sense }, i) => {
        const others = words.filter((word) => !word.startsWith(`${lemma}/`));
        const support = (own) =>
          others.reduce((sum, other) => sum + (wordSimilarity(lexicon, method, [own], sensesOf(other)) ?? 0), 0);
        const best = Math.max(...sensesOf(words[i]).map(support));
        expect(support(wordnet.senseByKey(sense))).toBeCloseTo(best, 4);
        if (best === 0) expect(sense).toBe(wordnet.senseKey(sensesOf(words[i])[0]));
      });
    }),
    { numRuns: 30 },
  );
});

test.each(["lesk", "jcn", "mihalcea"])("%s gives a word the same sense when it is the only target", (method) => {
  fc.assert(
    fc.property(someWords, (words) => {
      const [last, tagged] = [words.length - 1, words.join(" ")];
      expect(answers(method, tagged, { targets: new Set([last]) })).toEqual([answers(method, tagged)[last]]);
    }),
    { numRuns: 20 },
  );
});

test("a name that WordNet lacks is a person, a location or a group", () => {
  const found = answers("mihalcea", "zorblat/N at/p fulbert/N county/N of/p quux_committee/N");
  expect(found.filter(({ procedure }) => procedure === 1).map(({ sense }) => sense)).toEqual([
    "person%1:03:00::",
    "location%1:03:00::",
    "group%1:03:00::",
  ]);
});

test.each([
  [3, "blue/a eyes/n", "blue%5:00:00:chromatic:00"],
  [4, "cell/n the/d tissue/n the/d nucleus/n the/d antibody/n the/d organism/n", "cell%1:03:00::"],
  [5, "car/n the/d motorcar/n", "car%1:06:00::"],
  [6, "machine/n the/d car/n", "machine%1:06:01::"],
  [7, "bank/n the/d riverbank/n", "bank%1:17:01::"],
])("procedure %i decides the first word of %s", (procedure, tagged, sense) => {
  expect(decisions("mihalcea", tagged)[0]).toEqual([sense, procedure]);
});

test("procedure 8 settles two open words that are one link apart", () => {
  expect(decisions("mihalcea", "oak/n the/d tree/n")).toEqual([
    ["oak%1:20:00::", 8],
    ["tree%1:20:00::", 8],
  ]);
});

test("be, have and do, and words without evidence, stay unanswered", () => {
  expect(answers("mihalcea", "be/v exist/v the/d crane/n").map(({ sense }) => sense)).toEqual([null, null, null]);
});

test("the partial methods answer only where their procedures decide, with those procedures' precision", () => {
  const tagged = "car/n the/d motorcar/n";
  const [car, motorcar] = answers("mihalcea", tagged);
  expect([motorcar.procedure, car.procedure]).toEqual([2, 5]);
  expect(motorcar.confidence).toBeGreaterThan(car.confidence);
  expect(answers("mihalcea-5-8", tagged)).toMatchObject([car, { sense: null }]);
  expect(answers("mihalcea-4", tagged)).toMatchObject([{ sense: null }, { sense: null }]);
});

describeWithData("the table of clues", () => {
  test("with a text left out, holds what the other texts show", async () => {
    const parts = ["brown1", "brown2", "brownv"].map((part) => dataPath("nltk_data/corpora/semcor", part));
    const [own, ...others] = await collect(readDocuments(parts));
    const table = new ClueTable(lexicon);
    const [whole, rest, expected] = [table.count, leavingOut(wordnet, table.count, own), countClues(others)];
    const kept = [...countClues([own])].flatMap(([key, clues]) => {
      const sense = wordnet.senseByKey(key);
      return [...clues.keys()].flatMap((clue) => (sense !== null && whole(sense, clue) ? [{ key, sense, clue }] : []));
    });
    expect(kept.length).toBeGreaterThan(1000);
    expect(kept.map(({ sense, clue }) => rest(sense, clue))).toEqual(
      kept.map(({ key, clue }) => expected.get(key)?.get(clue) ?? 0),
    );
  });
});
