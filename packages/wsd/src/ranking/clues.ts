import type { Reading } from "../method.js";
import type { Choice } from "./choices.js";
import type { NewerSigns } from "./newer-use.js";

/**
 * What speaks for or against one sense of one token, and where each stands in a row of clues. A clue that a ranker's
 * knowledge cannot give is 0. A new one is an entry here and a line in `ClueGatherer`; the recipe fits its weights.
 */
export const Clue = {
  /** The log of its share of the word's tag counts. */
  prior: 0,
  untagged: 1,
  /** The logs of the number of SemCor's texts that have it, and of its pointers. */
  spread: 2,
  links: 3,
  /** Its cosine with its own word, as the glosses use the word and as it is used today. */
  typicality: 4,
  currency: 5,
  /** WordNet writes the sense with a capital, and the text does too, or does not. */
  capital: 6,
  missingCapital: 7,
  /** The usage model's score. */
  usage: 8,
  /** The nearest words that are in the sense's examples, and that form compounds with it. */
  exampleOverlap: 9,
  compound: 10,
  /** The match with the topic context, and by how much that is plainly high. */
  topic: 11,
  clearMatch: 12,
  glossOverlap: 13,
  relatives: 14,
  /** What the contexts of the word's other occurrences say. */
  agreement: 15,
  /** The topic match and the usage score again, times the log of the tag count: a familiar sense has had more lessons. */
  familiarTopic: 16,
  familiarUsage: 17,
  /** An encoder's reading of the word in its sentence, and that times the log of the tag count. */
  reading: 18,
  familiarReading: 19,
} as const;

export const CLUE_COUNT = Object.keys(Clue).length;

/** One token and the evidence about it. */
export interface Case {
  token: number;
  choice: Choice;
  /** A row of `CLUE_COUNT` for each sense; may be empty where there is only one. */
  clues: number[];
  /** Near 0 inside a long text, and 1 for a word alone. */
  shortness: number;
  /** Null unless the word is known to have a newer use. */
  newer: NewerSigns | null;
}

export function addReading({ token, choice, clues }: Case, reading: Reading): void {
  if (choice.senses.length === 1) return;
  reading(token, choice.senses).forEach((value, i) => {
    clues[i * CLUE_COUNT + Clue.reading] = value;
    clues[i * CLUE_COUNT + Clue.familiarReading] = value * Math.log1p(choice.prior.counts[i]!);
  });
}
