import type { SenseId } from "@ontopic/lexicon";
import type { Answer } from "../method.js";
import type { Passage } from "../passage.js";

const STEPS = 1000;
/** By step. Since the array holds a null, each number is one object, which all the results that have it share. */
const CONFIDENCES = Array.from({ length: STEPS + 1 }, (_, step) => (step === 0 ? null : step / STEPS));

/** A ranker's answers, in six bytes a token. */
export class AnswerTable {
  private readonly senses: Int32Array;
  /** 0 where there is no answer. */
  private readonly steps: Uint16Array;

  constructor(private readonly passage: Passage) {
    this.senses = new Int32Array(passage.length);
    this.steps = new Uint16Array(passage.length);
  }

  /** The confidence is rounded, but never to 0. */
  set(token: number, sense: SenseId, confidence: number): void {
    this.senses[token] = sense;
    this.steps[token] = Math.max(1, Math.round(STEPS * confidence));
  }

  get(token: number): Answer | undefined {
    const { passage } = this;
    const sense = this.senses[token]!;
    const confidence = CONFIDENCES[this.steps[token]!];
    if (!confidence) return undefined;
    const word = passage.wordnet.wordOf(sense);
    return word === passage.word(token)
      ? { sense, confidence }
      : { sense, confidence, lemma: passage.wordnet.lemma(word) };
  }
}
