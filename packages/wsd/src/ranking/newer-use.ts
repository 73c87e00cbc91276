import { logistic } from "@ontopic/statistics/models";
import { dot } from "@ontopic/vectors";
import type { Candidate } from "../knowledge/knowledge.js";
import type { Choice } from "./choices.js";
import type { TopicContext } from "./topic-context.js";

/** What speaks for a use that WordNet lacks, such as a Kubernetes pod, against all the senses that it has. */
export interface NewerSigns {
  always: 1;
  /** The context's match with the newer use, and with the sense that suits it best. */
  match: number;
  bestOld: number;
  /** The cosine of the newer use with the nearest sense: high where WordNet has it after all. */
  likeness: number;
  /** The log of the word's tag counts. */
  oldUse: number;
}

export type NewerWeights = Record<keyof NewerSigns, number>;

export function newerSigns(
  newer: Float32Array,
  { prior }: Choice,
  senses: Candidate[],
  topic: TopicContext,
): NewerSigns {
  const highest = (of: (vector: Float32Array) => number) =>
    Math.max(...senses.map(({ topicVector }) => of(topicVector)));
  return {
    always: 1,
    match: topic.match(newer),
    bestOld: highest((vector) => topic.match(vector)),
    likeness: highest((vector) => dot(vector, newer)),
    oldUse: Math.log1p(prior.total),
  };
}

/** A logistic model. */
export function chanceOfNewerUse(signs: NewerSigns, weights: NewerWeights): number {
  let odds = 0;
  for (const sign of Object.keys(signs) as (keyof NewerSigns)[]) odds += weights[sign] * signs[sign];
  return logistic(odds);
}
