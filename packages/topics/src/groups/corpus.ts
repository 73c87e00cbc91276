import type { Term } from "@ontopic/lexicon";
import type { CountSource } from "@ontopic/search";
import { type CountOptions, meetingsOf } from "./meetings.js";

/** Everyday words that share no topic. */
const STRANGERS = `apple army bank chair church cloud doctor engine finger game garden horse
  island judge king letter metal music price river salt school wheel window`
  .split(/\s+/)
  .map((word) => ({ text: word, lemma: word }));
/** In pairs. Pulls the baseline of a corpus that has few of `STRANGERS` towards 0. */
const BASELINE_PRIOR = 5;

/** What the user's corpus says of two terms. */
export interface CorpusEvidence {
  /** Their NPMI, above that of unrelated words. */
  npmi: number;
  /** From 0 to 1: that they meet more often than unrelated words, by however much. Short texts never give a high NPMI. */
  attraction: number;
  /** From 0 to 1: that they are common enough for it to mean something if they do not meet. */
  seen: number;
}

export const NO_CORPUS: CorpusEvidence = { npmi: 0, attraction: 0, seen: 0 };

const baselines = new WeakMap<CountSource, { npmi: number; lift: number }>();

/** How unrelated words meet. Where units differ much in length it is often, since all words meet in the long ones. */
async function baselineOf(corpus: CountSource, options: CountOptions) {
  if (!baselines.has(corpus)) {
    const meetings = await meetingsOf(corpus, STRANGERS, options);
    const pairs = STRANGERS.flatMap((_, i) => STRANGERS.slice(0, i).flatMap((_, j) => meetings(i, j) ?? []));
    const weight = pairs.reduce((sum, { visibility }) => sum + visibility, BASELINE_PRIOR);
    const mean = (of: "npmi" | "lift") => pairs.reduce((sum, pair) => sum + pair[of], 0) / weight;
    baselines.set(corpus, { npmi: mean("npmi"), lift: mean("lift") });
  }
  return baselines.get(corpus)!;
}

export async function corpusEvidence(
  corpus: CountSource,
  terms: readonly Term[],
  options: CountOptions,
): Promise<(i: number, j: number) => CorpusEvidence> {
  const [baseline, meetings] = [await baselineOf(corpus, options), await meetingsOf(corpus, terms, options)];
  return (i, j) => {
    const met = meetings(i, j);
    if (!met) return NO_CORPUS;
    const { npmi, lift, visibility: seen } = met;
    return { npmi: npmi - baseline.npmi * seen, attraction: Math.tanh(Math.max(0, lift - baseline.lift * seen)), seen };
  };
}
