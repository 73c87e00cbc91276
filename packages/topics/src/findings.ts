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

export interface OffTopicSentence extends Extent {
  /** Counts from 0. */
  sentence: number;
  /** How well it fits the rest of the text. */
  fit: number;
}
