import { Random } from "@ontopic/core";
import { whole } from "@ontopic/corpus";
import { compose, proseOf, randomPlanting, strayLessons } from "@ontopic/evaluation/fitting";
import { quantile } from "@ontopic/statistics";
import { fitPerceptron } from "@ontopic/statistics/learners";
import { findStrays, Sentences, type StrayModel } from "@ontopic/topics/research";
import type { Recipe } from "../recipe.js";
import { writeModel } from "../write-model.js";
import { readFitting } from "./fitting-texts.js";

const PLANTINGS = 14_000;
/** The threshold is set so that this share of whole, untouched articles have a passage named. */
const FALSE_ALARMS = 0.06;

export const train: Recipe = async ({ data, output, log }) => {
  const { lexicon, shelves } = await readFitting(data);
  const random = new Random(1);
  const lessons = Array.from({ length: PLANTINGS }, () =>
    strayLessons(lexicon, randomPlanting(shelves, random)),
  ).flat();
  const network = fitPerceptron(lessons, { width: 32, epochs: 7, decay: 0.02, random });
  const alarms = shelves.articles.map(({ lines }) => {
    const sentences = new Sentences(lexicon, compose(proseOf(lines)));
    const strays = findStrays(sentences, sentences.distinct(whole(sentences.document)), { network, threshold: 0.2 });
    return Math.max(0, ...strays.map(({ chance }) => chance));
  });
  const model: StrayModel = { network, threshold: quantile(alarms, 1 - FALSE_ALARMS) };
  await writeModel(output("topics", "strays.json"), model, lexicon.wordVectors);
  log(`Fitted on ${lessons.length} passages of ${PLANTINGS} texts. The threshold is ${model.threshold.toFixed(2)}.`);
};
