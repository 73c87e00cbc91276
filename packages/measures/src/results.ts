import type { Scores } from "@ontopic/core";
import type { Extent, OffTopicSentence, Part, Topics } from "@ontopic/topics";

/** Related nouns within about 50 content words. A fixed block's `lex-chain` is the score of its strongest chain. */
export interface ChainResult {
  score: number;
  /** Each occurrence, in the order of the text. */
  words: (Extent & { lemma: string })[];
}

export interface BlockResult extends Extent {
  homogeneity: number | null;
  /** With a topic. */
  relevance?: number | null;
  measures: Scores;
  /** Its most frequent topic words, at most ten, as lemmas. */
  words: string[];
  /** With `explain`: its lexical chains, the strongest first. */
  chains?: ChainResult[];
}

/** Unless `homogeneity` is among the measures asked for, it and `percentile` are null and the explanations empty. */
export interface ScoreResult {
  id: string;
  /** From 0 to 1; higher is more focused. */
  homogeneity: number | null;
  /** From 0 to 100, among SemCor's texts. */
  percentile: number | null;
  /** The title, question or prompt that was given. */
  topic?: string;
  /** With a topic: from 0 to 1, where 0.5 or more is on it. */
  relevance?: number | null;
  /** The mean of each other measure over the blocks that have it. */
  measures: Scores;
  topics: Topics;
  /** Every sentence of each passage that strays from the rest, or from the topic if one was given. */
  offTopic: OffTopicSentence[];
  /** The unrelated stretches that make `homogeneity` low, if that is the cause. Not sought beyond 1,000 sentences. */
  parts: Part[];
  blocks: BlockResult[];
  /** Why anything is null. */
  notes: string[];
}

/** Unless `homogeneity` is among the measures asked for, it, `label` and `outlier` are null, and `fit` and `parts` empty. */
export interface GroupResult {
  /** As typed. */
  words: string[];
  /** Two or three of them that name the list. */
  label: string | null;
  /** The words that no resource knows. */
  missing: string[];
  /** From 0 to 1; higher is more focused. */
  homogeneity: number | null;
  measures: Scores;
  /** The word that fits least. */
  outlier: string | null;
  /** How well each of `words` fits the others; null for a stop word or a missing one. */
  fit: (number | null)[];
  /** The words of each topic, where the list holds more than one. */
  parts: string[][];
  /** With `explain`: how related each of `words` is to each. */
  pairs?: (number | null)[][];
  /** Why anything is null. */
  notes: string[];
}

export interface TopicResult extends GroupResult {
  id: string;
  name?: string;
  /** The `id` of a better topic that says the same. */
  duplicateOf: string | null;
}

/** A whole topic model. */
export interface ModelResult {
  /** From 0 to 1: the one figure by which to choose between models of one corpus. */
  quality: number | null;
  /** The mean of the topics that have one. */
  homogeneity: number | null;
  /** From 0 to 1. It falls when topics say the same, in the same words or in others. */
  diversity: number | null;
  measures: Scores;
  topics: TopicResult[];
  /** With `explain`: how much each topic says what each other does, from 0 to 1. */
  overlaps?: number[][];
  notes: string[];
}
