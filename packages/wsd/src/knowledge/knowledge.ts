import type { SenseId, WordId } from "@ontopic/lexicon";
import type { GlossOverlaps } from "./gloss-overlaps.js";

/** A word of the context. */
export interface ContextWord {
  /** Null if WordNet lacks it. */
  word: WordId | null;
  /** Of unit length. */
  vector: Float32Array;
  /** How much it says about a topic, from 0 to about 1. */
  weight: number;
}

/** One sense, with all that is known of it apart from any text. `Clue` says what the numbers are. */
export interface Candidate {
  topicVector: Float32Array;
  usageVector: Float32Array;
  typicality: number;
  currency: number;
  spread: number;
  links: number;
  capitalised: boolean;
  exampleWords: Uint32Array;
  /** The words that name its kinds together with its own: "garden" and "pot" for a living "plant". */
  compoundWords: Uint32Array;
}

/** How a ranker reads the words of a context. */
export interface ContextWords {
  /** What a name says about the topic, where a common word says 1. */
  readonly nameShare: number;
  /** `word` is the lemma's, where the caller has it. */
  contextWord(lemma: string, word?: WordId | null): ContextWord | null;
}

/** What a ranker knows of words and senses. Its answers are made anew on each call. */
export interface Knowledge extends ContextWords {
  /** What its weights were fitted on. */
  readonly sources: readonly { checksum: string }[];
  readonly topicDimensions: number;
  readonly usageDimensions: number;
  readonly overlaps?: GlossOverlaps;
  candidate(sense: SenseId): Candidate;
  /** Sets `vector` to what the cues around a word say. Its dot product with a `usageVector` is the usage score. */
  company(vector: Float32Array, cues: readonly number[]): void;
  /** The topic vector of a use that the word has gained since WordNet was written. */
  newerUse?(lemma: string): Float32Array | null;
}

export const NO_WORDS = new Uint32Array(0);

/** The sum of `values` at `ids`. */
export function total(values: Float32Array, ids: Uint32Array): number {
  let sum = 0;
  for (let i = 0; i < ids.length; i++) sum += values[ids[i]!]!;
  return sum;
}
