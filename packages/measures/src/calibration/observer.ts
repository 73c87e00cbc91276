import type { WorkOptions } from "@ontopic/core";
import type { Document, Span } from "@ontopic/corpus";
import type { Resources } from "@ontopic/similarity";
import { readGroup } from "@ontopic/topics";
import type { PaperMeasureName } from "../paper/paper-measures.js";
import { blockSample, groupSample } from "../sample.js";
import { type SenseChoice, topicWordReader } from "../topic-words.js";
import { type Observation, observe } from "./calibration.js";

export interface BlockObservation extends Observation {
  /** The tokens that are topic words: the same for all senses and for gold ones. */
  tokens: number[];
}

export interface Observer {
  block(
    document: Document,
    span: Span,
    senses: SenseChoice,
    names: readonly PaperMeasureName[],
  ): Promise<BlockObservation>;
  group(words: readonly string[], names: readonly PaperMeasureName[]): Promise<Observation>;
}

/** Gives the values that the scorer gives, together with what `fitCalibration` needs to adjust them. */
export function createObserver(resources: Resources, options: WorkOptions = {}): Observer {
  const readTopicWords = topicWordReader(resources.lexicon);
  return {
    async block(document, span, senses, names) {
      const topicWords = readTopicWords(document, senses);
      const sample = blockSample(resources, topicWords.entries(span), new Set(), options);
      return { ...(await observe(sample, names)), tokens: topicWords.tokens(span) };
    },
    group: async (words, names) =>
      observe(groupSample(resources, await readGroup(resources, words, options), new Set(), options), names),
  };
}
