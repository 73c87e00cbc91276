/** Coarse parts of speech. The first five are content words. */
export const Tag = {
  noun: 0,
  verb: 1,
  adjective: 2,
  adverb: 3,
  properNoun: 4,
  auxiliary: 5,
  determiner: 6,
  conjunction: 7,
  preposition: 8,
  pronoun: 9,
  particle: 10,
  number: 11,
  punctuation: 12,
  other: 13,
} as const;
export type Tag = (typeof Tag)[keyof typeof Tag];

export const isContent = (tag: number): boolean => tag <= Tag.properNoun;

/** Offsets into a text, as `String.slice` takes them. */
export interface TextRange {
  start: number;
  end: number;
}

/** A part of a text as its author set it out. It takes in its own markup: a `#`, fences, a speaker's label, a cue's times. */
export interface LayoutBlock extends TextRange {
  kind: "heading" | "paragraph" | "item" | "table" | "code" | "turn";
  /** Of a heading, or of a list item: 1 is the outermost. */
  level?: number;
  speaker?: string;
  /** In seconds. */
  startTime?: number;
  endTime?: number;
}

/** What a reader knows about a text beyond its characters. */
export interface Structure {
  /**
   * The text with all that is not to be scored blanked, so that offsets hold for both. U+2029 ends a block or a table's
   * cell, but not a subtitle, whose sentence may run on. U+2060 stands for markup within a word.
   */
  prose: string;
  /** In order, and not overlapping. What lies between blocks, such as a page's menus, has no prose. */
  layout: LayoutBlock[];
  /** What a cut must not fall inside: links, inline code and footnote marks. In order, and not overlapping. */
  unbroken: TextRange[];
}

/** Text that has not been tokenised yet. Plain text comes without its structure, which `structureOf` finds. */
export interface RawText extends Partial<Structure> {
  id: string;
  text: string;
  /** What it should be about: a title, question or prompt. */
  topic?: string;
  /** Where `text` is not what its author sees: it is a page's source, or was taken out of a Word or PDF file. */
  origin?: "html" | "extracted";
}

/** The tokens of a text, as one flat array a property. */
export interface Tokens {
  /** Each token's offsets into `text`, as `String.slice` takes them. A multiword term is one token. */
  starts: Uint32Array;
  ends: Uint32Array;
  /** Each token's `Tag`. */
  tags: Uint8Array;
  /** Each token's lemma, as an index into `vocabulary`. */
  lemmas: Uint32Array;
  /** The distinct lemmas: lower case, with underscores between the words of a term. */
  vocabulary: string[];
  /** The first token of each sentence, and then the number of tokens. */
  sentences: Uint32Array;
}

/** Tokenised text, from the tagger or from an annotated corpus. */
export interface Document extends Structure, Tokens {
  id: string;
  text: string;
  /** From a sentence encoder: a unit vector for each sentence. */
  vectors?: readonly Float32Array[];
  /** It was not read as English, so WordNet and the word vectors say nothing of its words. */
  isForeign?: boolean;
  /** In annotated corpora, the sense keys that the annotators allowed, by token. */
  gold?: Map<number, string[]>;
  /** In annotated corpora, the ids of the tokens that a WSD system is asked about. */
  instances?: Map<number, string>;
}

/** The sentences of a document from `first` up to, but not including, `end`. */
export interface Span {
  first: number;
  end: number;
}

export const isDocument = (input: RawText | Document): input is Document =>
  (input as Document).tags instanceof Uint8Array;
