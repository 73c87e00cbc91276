import { Random } from "@ontopic/core";
import { type Document, isContent } from "@ontopic/corpus";
import {
  compose,
  excerpt,
  INTACT,
  proseOf,
  randomMixture,
  retaggedSource,
  SCATTERED,
  type Shelves,
} from "@ontopic/evaluation/fitting";
import { quantile } from "@ontopic/statistics";
import { type Example, fitPerceptron, fitWeights } from "@ontopic/statistics/learners";
import { type Grounds, textFocus } from "@ontopic/topics";
import { homogeneityOn, type TextModel } from "@ontopic/topics/research";
import type { Recipe } from "../recipe.js";
import { writeModel } from "../write-model.js";
import { readFitting } from "./fitting-texts.js";

const [MIXTURES, SENTENCES] = [24_000, 2000];

const times = <Item>(count: number, make: (index: number) => Item[]) =>
  Array.from({ length: count }, (_, index) => make(index)).flat();

const caseOf = (model: string, grounds: Grounds, label: number): Example<string>[] =>
  grounds.model === model ? [{ features: grounds.evidence, label }] : [];

/** The document, with each content word replaced by one from anywhere in `others`. */
function salad(document: Document, others: Shelves["articles"], random: Random) {
  const lemmas = document.lemmas.slice();
  const vocabulary = [...document.vocabulary];
  for (let token = 0; token < lemmas.length; token++) {
    if (!isContent(document.tags[token]!)) continue;
    const other = random.pick(others).lines[0]!.document;
    const alike = other.lemmas.filter((_, place) => other.tags[place] === document.tags[token]);
    if (alike.length > 0) lemmas[token] = vocabulary.push(other.vocabulary[random.pick(alike)]!) - 1;
  }
  return { ...document, lemmas, vocabulary };
}

export const train: Recipe = async ({ data, output, log }) => {
  const { lexicon, tag, shelves } = await readFitting(data);
  const random = new Random(1);
  const grounds = (document: Document) => textFocus(lexicon, document).grounds();

  const mixtures = times(MIXTURES, () => {
    const { document, deserved } = randomMixture(shelves, random);
    return caseOf("text", grounds(document), deserved);
  });
  const sentences = times(SENTENCES, (index) => {
    const texts = index % 4 === 0 ? shelves.books : shelves.articles;
    const document = compose(excerpt(proseOf(random.pick(texts).lines), 1, random));
    const scattered = salad(document, texts, random);
    return [...caseOf("sentence", grounds(document), INTACT), ...caseOf("sentence", grounds(scattered), SCATTERED)];
  });

  const models = {
    text: fitPerceptron(mixtures, { width: 8, epochs: 30, decay: 0.03, random }),
    sentence: fitWeights(Object.keys(sentences[0]!.features), sentences),
  };
  const semcor = [...(await data.semcor()), ...(await data.semcorVerbs())];
  const scores = semcor.map((text) => homogeneityOn(grounds(retaggedSource(tag, text).document), models)!);
  const percentiles = Array.from({ length: 101 }, (_, percent) => quantile(scores, percent / 100));
  const model: TextModel = { ...models, percentiles };
  await writeModel(output("topics", "text-homogeneity.json"), model, lexicon.wordVectors);
  log(`Fitted on ${mixtures.length} passages and ${sentences.length} lone sentences.`);
  log(`SemCor's ${scores.length} texts have quartiles ${[25, 50, 75].map((at) => percentiles[at]!.toFixed(2))}.`);
};
