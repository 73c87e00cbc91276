import { Random } from "@ontopic/core";
import type { Document } from "@ontopic/corpus";
import { compose, questionCases, readRetrieval, relevanceCases, relevanceLesson } from "@ontopic/evaluation/fitting";
import { type Example, fitPerceptron } from "@ontopic/statistics/learners";
import { withVectors } from "@ontopic/topics/research";
import type { StandardEncoder } from "@ontopic/vectors";
import type { Recipe, Workshop } from "../recipe.js";
import { writeModel } from "../write-model.js";
import { inEachReading, readFitting } from "./fitting-texts.js";

const TOPICS = { plain: 14_000, encoded: 7000 };

async function fit({ data, output, log }: Workshop, encoder?: StandardEncoder): Promise<void> {
  const { lexicon, tag, shelves } = await readFitting(data, encoder);
  const random = new Random(1);
  const cases = [
    ...Array.from({ length: TOPICS[encoder ? "encoded" : "plain"] }, () => relevanceCases(tag, shelves, random)).flat(),
    ...questionCases(tag, await readRetrieval(data), random),
  ];
  const read = async (document: Document) => (encoder && !document.vectors ? withVectors(document, encoder) : document);
  const lessons: Example<string>[] = [];
  for (const { typed, lines, share } of cases) {
    const topics = inEachReading(await read(typed));
    for (const [reading, text] of inEachReading(await read(compose(lines))).entries())
      lessons.push(...relevanceLesson(lexicon, topics[reading]!, text, share));
  }
  const model = fitPerceptron(lessons, { width: 16, epochs: 20, decay: 0.03, random });
  await writeModel(output("topics", encoder ? "encoded-relevance.json" : "relevance.json"), model, lexicon.wordVectors);
  log(`Fitted on ${lessons.length} passages.`);
}

export const train: Recipe = (workshop) => fit(workshop);
export const trainEncoded: Recipe = async (workshop) => fit(workshop, await workshop.encoder());
