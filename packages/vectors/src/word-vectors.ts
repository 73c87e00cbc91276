export interface WordVector {
  /** What it was read as: the same for all the forms of a word. */
  readonly word: string;
  /** Of unit length. Callers must not change it. */
  readonly vector: Float32Array;
  /** How much the word says about a topic: near 0 for "thing", about 1 for "volcano". */
  readonly weight: number;
  /** About how many of a million words it is. */
  readonly frequency: number;
}

/** Anything that gives words vectors which are close for words of one topic. */
export interface WordVectors {
  /** Differs between any two sets of vectors. Fitted weights name it. */
  readonly checksum: string;
  readonly dimensions: number;
  /** `word` is in lower case, with underscores between the words of a phrase. Null if it is unknown. */
  of(word: string): WordVector | null;
}
