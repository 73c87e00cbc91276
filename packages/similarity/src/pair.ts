import type { MeasureInfo, WorkOptions } from "@ontopic/core";
import type { Lexicon, Term } from "@ontopic/lexicon";
import type { CountSource } from "@ontopic/search";

/** What measures draw on. */
export interface Resources {
  readonly lexicon: Lexicon;
  readonly counts: CountSource;
}

/** Two words being compared. Every measure of one comparison gets the same object. */
export interface Pair {
  resources: Resources;
  a: Term;
  b: Term;
  /** A measure that gives null says why here, unless the cause is a side without senses. */
  notes: Set<string>;
  options: WorkOptions;
}

export interface PairMeasure extends MeasureInfo {
  /** Whether it is computed when no measures are named. */
  byDefault: boolean;
  score(pair: Pair): number | null | Promise<number | null>;
}
