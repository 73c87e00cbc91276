import type { Document } from "@ontopic/corpus";
import type { Lexicon, SenseId } from "@ontopic/lexicon";
import type { Passage } from "./passage.js";

export interface Answer {
  sense: SenseId;
  /** The chance that the sense is right; null from a method that does not estimate it. */
  confidence: number | null;
  /** Where the method reads the token as a form of another lemma than the document does. */
  lemma?: string;
  /** Which of Mihalcea and Moldovan's eight procedures decided. */
  procedure?: number;
}

/** By token. A token that the method cannot settle is absent. */
export type Answers = Map<number, Answer>;

/** How well each of its senses suits a token, as an encoder reads it. */
export type Reading = (token: number, senses: readonly SenseId[]) => number[];

/** What a run is asked, and told, beyond the text. */
export interface Question {
  /** The tokens to answer for. Default: every content word. */
  targets?: ReadonlySet<number>;
  /** A SemCor text, with its gold senses, to take out of whatever is counted from SemCor. */
  leaveOut?: Document;
  reading?: Reading;
}

export type Solver = (passage: Passage, question: Question) => Pick<Answers, "get">;

export interface WsdMethod {
  /** One line, for the help. */
  description: string;
  /** Cheap: tables load when the solver first needs them. */
  create(lexicon: Lexicon): Solver;
}
