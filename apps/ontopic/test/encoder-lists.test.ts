import { Random } from "@ontopic/core";
import { open } from "ontopic";
import { expect, test } from "vitest";
import { FOREIGN_TOPICS } from "../../../packages/topics/src/groups/reference-words.ts";
import { TRANSLATIONS, UNRELATED_TEXTS } from "../../../packages/vectors/src/reference-texts.ts";

const list = (words: string) => words.split(" ");
const BEES = list("Biene Honig Imker Wabe Nektar Königin");
const LAW = list("Gericht Richter Urteil Anwalt Klage Zeuge");
const MORE_LAW = list("Justiz Staatsanwalt Angeklagter Berufung Verteidiger Haft");
const SEA = list("Küste Welle Ebbe Flut Düne Möwe");
const SUBJECTS = [BEES, [...LAW, ...MORE_LAW], SEA, ...FOREIGN_TOPICS];

function randomVector(name: string) {
  const random = new Random([...name].reduce((hash, letter) => (hash * 31 + letter.codePointAt(0)) >>> 0, 7));
  return Array.from({ length: 512 }, () => random.next() - 0.5);
}
const sum = (vectors) => vectors.reduce((total, vector) => total.map((value, i) => value + vector[i]));

/** A word is half its subject and half itself. Like a real model, it puts all the words that it lacks close together. */
function toyEncoder(isMultilingual = true) {
  const asked: string[] = [];
  function vectorOf(text) {
    const english = isMultilingual && UNRELATED_TEXTS[TRANSLATIONS.indexOf(text)];
    if (english || UNRELATED_TEXTS.includes(text)) return randomVector(english || text);
    const parts = text.split(", ").flatMap((word) => {
      const subject = SUBJECTS.findIndex((words) => words.includes(word));
      return subject < 0 ? [...new Array(30).fill("unknown"), word] : [`subject ${subject}`, word];
    });
    return sum(parts.map(randomVector));
  }
  async function encode(texts) {
    asked.push(...texts);
    return texts.map(vectorOf);
  }
  return { name: "toy", encode, asked };
}

const ontopic = await open({ encoder: toyEncoder() });

test("a German list gets a score, a label and its odd word, and what needs WordNet is null with a note", async () => {
  const result = await ontopic.group([...LAW, "Möwe"]);
  expect(result.homogeneity).toBeGreaterThan(0.6);
  expect(result).toMatchObject({
    outlier: "Möwe",
    missing: [],
    parts: [],
    notes: [expect.stringMatching(/English words only/)],
  });
  expect(LAW).toEqual(expect.arrayContaining(list(result.label)));
  expect(new Set(Object.values(result.measures))).toEqual(new Set([null]));
  expect((await ontopic.group(["Möwe", ...LAW.toReversed()])).homogeneity).toBe(result.homogeneity);
});

test("two topics are parted, and unrelated words are no topic", async () => {
  const { homogeneity, parts } = await ontopic.group([...BEES, ...LAW.slice(0, 5)]);
  expect(homogeneity).toBeLessThan(0.6);
  expect(parts).toEqual([BEES, LAW.slice(0, 5)]);
  expect((await ontopic.group(list("Biene Urteil Möwe Vulkan hasło"))).homogeneity).toBeLessThan(0.35);
});

test("a word that the encoder knows only with its capital is read in lower case too", async () => {
  const result = await ontopic.group(LAW.map((word) => word.toLowerCase()));
  expect(result.missing).toEqual([]);
  expect(result.homogeneity).toBeGreaterThan(0.6);
});

test("gibberish is no topic, though the encoder finds it all alike", async () => {
  for (const words of [list("zzqx qqzv wxkj vbnq"), list("flumbar trenkel gorschen plaufig")])
    expect(await ontopic.group(words)).toMatchObject({ homogeneity: null, missing: words });
});

test("a topic that says the same in other words is a duplicate, and costs the model diversity and quality", async () => {
  const [varied, repeating] = [await ontopic.topics([BEES, LAW, SEA]), await ontopic.topics([BEES, LAW, MORE_LAW])];
  expect(varied.topics.map(({ duplicateOf }) => duplicateOf)).toEqual([null, null, null]);
  expect(repeating.topics.flatMap(({ id, duplicateOf }) => (duplicateOf ? [id, duplicateOf] : [])).sort()).toEqual([
    "1",
    "2",
  ]);
  expect(repeating.diversity).toBeLessThan(varied.diversity - 0.2);
  expect(repeating.quality).toBeLessThan(varied.quality);
});

test("a corpus gives the count measures, and tells of the words that the encoder lacks", async () => {
  const jargon = [...LAW.slice(0, 3), "Rechtspfleger"];
  const corpus = Array.from({ length: 90 }, (_, i) => [jargon, BEES, SEA][i % 3].join(" "));
  const { measures, missing, fit } = await ontopic.group(jargon, { corpus, measures: "all" });
  expect(measures.npmi).toBeGreaterThan(0.9);
  expect([measures["avg-sim-jcn"], measures["dom-top3"], measures["lex-chain"], missing]).toEqual([
    null,
    null,
    null,
    [],
  ]);
  expect(fit[3]).toBeGreaterThan(0.5);
});

test("an English list keeps its result and costs no encoding, and no text is encoded twice", async () => {
  const [encoder, plain, words] = [toyEncoder(), await open(), list("judge jury prison kubernetes")];
  expect(await plain.group(words, { encoder })).toEqual(await plain.group(words));
  expect(encoder.asked).toEqual([]);
  await plain.topics([BEES, LAW, [...BEES.slice(3), ...LAW.slice(3)]], { encoder });
  await plain.group(LAW, { encoder });
  expect(encoder.asked).toContain("Imker");
  expect(new Set(encoder.asked).size).toBe(encoder.asked.length);
});

test("without an encoder, or with an English one, the note names the way", async () => {
  const plain = await open();
  for (const encoder of [undefined, toyEncoder(false)]) {
    const { homogeneity, notes } = await plain.group(BEES, { encoder });
    expect(homogeneity).toBeNull();
    expect(notes).toContainEqual(expect.stringMatching(/multilingual.*--encoder/));
    expect((await plain.topics([BEES, LAW], { encoder })).notes).toContainEqual(expect.stringMatching(/--encoder/));
  }
});
