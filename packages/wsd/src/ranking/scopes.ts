import type { Passage } from "../passage.js";
import { LONGEST_STRETCH } from "./mentions.js";

/** How a text's context is drawn. */
export interface Scopes {
  /** The first token of each topic area but the first. Context never crosses one. */
  boundaries: readonly number[];
  /** How many topic words on each side of a sentence's words make their window. */
  width(sentence: number): number;
  /** Multiplies the topical evidence for a sentence's words, leaving the prior and the local evidence as they are. */
  topicWeight(sentence: number): number;
}

/** Chosen on held-out SemCor. */
const WINDOW_WIDTH = 30;

export const FIXED_SCOPES: Scopes = { boundaries: [], width: () => WINDOW_WIDTH, topicWeight: () => 1 };

/** How far a cut may move back to fall between two sentences, in tokens. */
const LEEWAY = 200;

/** Cuts each topic area into stretches of about equal length: the first token of each, and the token after its last. */
export function* stretchesOf(passage: Passage, { boundaries }: Scopes): Generator<[first: number, end: number]> {
  let first = 0;
  for (const areaEnd of [...boundaries, passage.length]) {
    while (first < areaEnd) {
      const parts = Math.ceil((areaEnd - first) / LONGEST_STRETCH);
      let end = first + Math.ceil((areaEnd - first) / parts);
      const sentenceStart = passage.document.sentences[passage.sentenceOf(end)]!;
      if (parts > 1 && end - sentenceStart < LEEWAY) end = sentenceStart;
      yield [first, end];
      first = end;
    }
  }
}
