import { lazy } from "@ontopic/core";
import type { Document } from "@ontopic/corpus";
import type { Resources } from "@ontopic/similarity";
import { createTagger } from "@ontopic/text";
import { type BlockTask, type MeasuredBlock, measureBlocks } from "./block-measures.js";
import type { GroupResult, ModelResult, ScoreResult } from "./results.js";
import { type ScoreOptions, scoreDocument } from "./score-document.js";
import { type GroupOptions, scoreGroup } from "./score-group.js";
import { type NamedList, scoreModel } from "./score-model.js";
import { topicWordReader } from "./topic-words.js";

export interface Scorer {
  /** How much a text sticks to one topic, as a whole and block by block. */
  score(document: Document, options?: ScoreOptions): Promise<ScoreResult>;
  /** The share of `score` that its option `delegate` is given. */
  measureBlocks(task: BlockTask): Promise<MeasuredBlock[]>;
  /** How much a list of words does. */
  group(words: readonly string[], options?: GroupOptions): Promise<GroupResult>;
  /** How good a whole topic model is. */
  topics(lists: readonly NamedList[], options?: GroupOptions): Promise<ModelResult>;
}

/** Keep one scorer for many inputs: it remembers what it learns about words. It loads only what its measures need. */
export function createScorer(resources: Resources): Scorer {
  const readers = {
    readTopicWords: topicWordReader(resources.lexicon),
    tagger: lazy(() => createTagger(resources.lexicon)),
  };
  return {
    score: (document, options = {}) => scoreDocument(resources, readers, document, options),
    measureBlocks: (task) => measureBlocks(resources, readers.readTopicWords, task, {}),
    group: (words, options = {}) => scoreGroup(resources, words, options),
    topics: (lists, options = {}) => scoreModel(resources, lists, options),
  };
}
