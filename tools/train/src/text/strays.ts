import { readFile } from "node:fs/promises";
import { Random } from "@ontopic/core";
import { whole } from "@ontopic/corpus";
import { compose, proseOf, randomPlanting, strayLessons } from "@ontopic/evaluation/fitting";
import { quantile } from "@ontopic/statistics";
import { fitPerceptron } from "@ontopic/statistics/learners";
import type { Perceptron } from "@ontopic/statistics/models";
import { findStrays, Sentences, type StrayModel } from "@ontopic/topics/research";
import type { StandardEncoder } from "@ontopic/vectors";
import type { Recipe, Workshop } from "../recipe.js";
import { writeModel } from "../write-model.js";
import { inEachReading, readFitting } from "./fitting-texts.js";

const PLANTINGS = 14_000;
const FOREIGN_ONE_IN = 5;
/** The threshold is set so that this share of whole, untouched articles have a passage named. */
const FALSE_ALARMS = 0.06;

/** One network that gives the mean of the log odds of two. */
function meanOf(a: Perceptron, b: Perceptron): Perceptron {
  const unitSize = a.features.split(",").length + 2;
  const units = [...a.units, ...b.units].map((weight, at) => ((at + 1) % unitSize === 0 ? weight / 2 : weight));
  return { features: a.features, units, intercept: (a.intercept + b.intercept) / 2 };
}

async function fit({ data, output, log }: Workshop, encoder?: StandardEncoder): Promise<void> {
  const { lexicon, shelves } = await readFitting(data, encoder);
  const random = new Random(1);
  const lessons = Array.from({ length: PLANTINGS }, (_, place) => {
    const lines = randomPlanting(shelves, random);
    return strayLessons(lexicon, lines, inEachReading(compose(lines)).at(place % FOREIGN_ONE_IN ? 0 : -1));
  }).flat();
  let network = fitPerceptron(lessons, { width: 32, epochs: 7, decay: 0.02, random });
  // Fitted on encoded text, it finds more lone sentences, and the default more long passages. Their mean finds both.
  if (encoder) network = meanOf(network, JSON.parse(await readFile(output("topics", "strays.json"), "utf8")).network);
  const alarms = shelves.articles.map(({ lines }) => {
    const sentences = new Sentences(lexicon, compose(proseOf(lines)));
    const strays = findStrays(sentences, sentences.distinct(whole(sentences.document)), { network, threshold: 0.2 });
    return Math.max(0, ...strays.map(({ chance }) => chance));
  });
  const model: StrayModel = { network, threshold: quantile(alarms, 1 - FALSE_ALARMS) };
  await writeModel(output("topics", encoder ? "encoded-strays.json" : "strays.json"), model, lexicon.wordVectors);
  log(`Fitted on ${lessons.length} passages of ${PLANTINGS} texts. The threshold is ${model.threshold.toFixed(2)}.`);
}

export const train: Recipe = (workshop) => fit(workshop);
export const trainEncoded: Recipe = async (workshop) => fit(workshop, await workshop.encoder());
