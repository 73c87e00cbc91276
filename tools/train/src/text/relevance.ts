import { Random } from "@ontopic/core";
import { questionLessons, readRetrieval, relevanceLessons } from "@ontopic/evaluation/fitting";
import { fitPerceptron } from "@ontopic/statistics/learners";
import type { Recipe } from "../recipe.js";
import { writeModel } from "../write-model.js";
import { readFitting } from "./fitting-texts.js";

const TOPICS = 14_000;

export const train: Recipe = async ({ data, output, log }) => {
  const { lexicon, tag, shelves } = await readFitting(data);
  const random = new Random(1);
  const lessons = [
    ...Array.from({ length: TOPICS }, () => relevanceLessons(lexicon, tag, shelves, random)).flat(),
    ...questionLessons(lexicon, tag, await readRetrieval(data), random),
  ];
  const model = fitPerceptron(lessons, { width: 16, epochs: 20, decay: 0.03, random });
  await writeModel(output("topics", "relevance.json"), model, lexicon.wordVectors);
  log(`Fitted on ${lessons.length} passages.`);
};
