import { Random } from "@ontopic/core";
import { type Document, isContent } from "@ontopic/corpus";
import { deservedScore, INTACT, plant, randomMixture, SCATTERED } from "@ontopic/evaluation/fitting";
import { quantile } from "@ontopic/statistics";
import { type Example, fitWeights } from "@ontopic/statistics/learners";
import { type Grounds, textFocus } from "@ontopic/topics";
import { homogeneityOn, type TextModel } from "@ontopic/topics/research";
import type { Recipe } from "../recipe.js";
import { writeModel } from "../write-model.js";
import { readMaterial } from "./material.js";

const [MIXTURES, SENTENCES, PLANTINGS] = [12_000, 4000, 3000];
const HOST_LENGTHS = [4, 5, 6, 8, 10, 15, 25, 40];
/** How many stray sentences are planted together. Half of the passages get none. */
const STRAYS = [0, 0, 0, 0, 1, 1, 1, 2];

const times = <Item>(count: number, make: (index: number) => Item[]) =>
  Array.from({ length: count }, (_, index) => make(index)).flat();

const caseOf = (model: string, grounds: Grounds, label: number): Example<string>[] =>
  grounds.model === model ? [{ features: grounds.evidence, label }] : [];

const fit = (examples: readonly Example<string>[]) => fitWeights(Object.keys(examples[0]!.features), examples);

/** One sentence of the document, with each content word replaced by one from anywhere in `others`. */
function salad(document: Document, sentence: number, others: readonly { document: Document }[], random: Random) {
  const lemmas = document.lemmas.slice();
  const vocabulary = [...document.vocabulary];
  for (let token = document.sentences[sentence]!; token < document.sentences[sentence + 1]!; token++) {
    if (!isContent(document.tags[token]!)) continue;
    const other = random.pick(others).document;
    const alike = other.lemmas.filter((_, place) => other.tags[place] === document.tags[token]);
    if (alike.length > 0) lemmas[token] = vocabulary.push(other.vocabulary[random.pick(alike)]!) - 1;
  }
  return { ...document, lemmas, vocabulary };
}

export const train: Recipe = async ({ data, output, log }) => {
  const { lexicon, articles, semcor } = await readMaterial(data);
  const random = new Random(1);
  const sourcesFor = (index: number) => (index % 4 === 0 ? semcor : articles);

  const mixtures = times(MIXTURES, (index) => {
    const { document, segments } = randomMixture(sourcesFor(index), random);
    return caseOf("text", textFocus(lexicon, document).grounds(), deservedScore(segments));
  });
  const sentences = times(SENTENCES, (index) => {
    const { document } = plant(sourcesFor(index), 2, 0, random);
    const grounds = (text: Document) => textFocus(lexicon, text).grounds({ first: 1, end: 2 });
    const scattered = salad(document, 1, sourcesFor(index), random);
    return [...caseOf("sentence", grounds(document), INTACT), ...caseOf("sentence", grounds(scattered), SCATTERED)];
  });
  const members = times(PLANTINGS, (index) => {
    const { document, strays } = plant(sourcesFor(index), random.pick(HOST_LENGTHS), random.pick(STRAYS), random);
    return textFocus(lexicon, document)
      .belonging()
      .map(({ sentence, evidence }) => ({
        features: evidence,
        label: Number(sentence < strays.first || sentence >= strays.end),
      }));
  });

  const models = { text: fit(mixtures), sentence: fit(sentences) };
  const scores = semcor.map(({ document }) => homogeneityOn(textFocus(lexicon, document).grounds(), models)!);
  const percentiles = Array.from({ length: 101 }, (_, percent) => quantile(scores, percent / 100));
  const model: TextModel = { ...models, belonging: fit(members), percentiles };
  await writeModel(output("topics", "text-homogeneity.json"), model, lexicon.wordVectors);
  log(`Fitted on ${mixtures.length} passages, ${sentences.length} lone sentences and ${members.length} in context.`);
  log(`SemCor's ${scores.length} texts have quartiles ${[25, 50, 75].map((at) => percentiles[at]!.toFixed(2))}.`);
};
