/** Offsets into the document's text, as `String.slice` takes them. */
export interface Extent {
  start: number;
  end: number;
}

/** What a text is about, the strongest first. */
export interface Topics {
  domains: string[];
  words: string[];
}

/** A stretch of a text with a subject of its own. */
export interface Part extends Extent {
  topics: Topics;
}

export interface OffTopicSentence extends Extent {
  /** Counts from 0. */
  sentence: number;
  /** From 0 to 1: how well its passage fits the rest of the text, or the given topic. */
  fit: number;
}
