// What the table and the page of topic models both show.
import type { ModelResult, TopicResult } from "@ontopic/measures";
import { LIST_SCALE } from "./findings/bands.js";

export type Model = { id: string } & ModelResult;

/** The best first, and last those that cannot be judged. Their names lose the folder that they all share. */
export function ranked(models: readonly Model[]): Model[] {
  let folder = models[0]?.id.replace(/[^/\\]*$/, "") ?? "";
  while (!models.every(({ id }) => id.startsWith(folder))) folder = folder.replace(/[^/\\]*.$/s, "");
  return models
    .map((model) => ({ ...model, id: model.id.slice(folder.length) }))
    .sort((a, b) => (b.quality ?? -1) - (a.quality ?? -1));
}

/** What a topic suffers from, if anything. */
export function faultOf({ duplicateOf, parts, homogeneity }: TopicResult): string | null {
  if (duplicateOf !== null) return `repeats ${duplicateOf}`;
  if (parts.length > 0) return `${parts.length} topics in one`;
  if (homogeneity === null) return "cannot be judged";
  return homogeneity < LIST_SCALE.weak.from ? "no topic" : null;
}

/** Those with a fault first, and the least focused first among them. */
export const weakestFirst = (topics: readonly TopicResult[]): TopicResult[] =>
  topics.toSorted((a, b) => Number(!faultOf(a)) - Number(!faultOf(b)) || (a.homogeneity ?? 0) - (b.homogeneity ?? 0));

/** A topic's words, part by part if it holds several topics. */
export const wordsOf = ({ words, parts }: TopicResult): string =>
  (parts.length > 0 ? parts : [words]).map((part) => part.join(" ")).join(" | ");
