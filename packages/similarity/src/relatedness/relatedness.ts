import type { Term, WordNet } from "@ontopic/lexicon";
import { logistic, type Weights, weigh } from "@ontopic/statistics/models";
import { fittedModel } from "@ontopic/vectors";
import type { PairMeasure } from "../pair.js";
import { type PairEvidence, type PairFindings, pairEvidence } from "./evidence.js";

/** The log odds of people's ratings, scaled to run from 0 to 1. */
export type RelatednessModel = Record<PairFindings["basis"], Weights<keyof PairEvidence>>;

/** Fitted on RG-65 and WS-353 by `npm run train -- relatedness`. */
const shippedModel = fittedModel<RelatednessModel>(new URL("../../data/relatedness.json", import.meta.url));

/** About the least that two words' vectors agree. Raters give even such a pair a quarter of their scale. */
const UNRELATED: PairEvidence = { vectors: -0.1, today: -0.05, glosses: 0, compound: 0 };
const IDENTICAL: PairEvidence = { vectors: 1, today: 1, glosses: 1, compound: 0 };

/** The expected rating, stretched so that unrelated words get 0 and a word with itself 1. */
export function relatednessFrom({ evidence, basis }: PairFindings, model: RelatednessModel): number {
  const rating = (of: PairEvidence) => logistic(weigh(model[basis], of));
  const stretched = (rating(evidence) - rating(UNRELATED)) / (rating(IDENTICAL) - rating(UNRELATED));
  return Math.min(1, Math.max(0, stretched));
}

/** Two forms of one lemma, or two sides whose senses are the same synsets. */
function isSame(wordnet: WordNet, a: Term, b: Term): boolean {
  const isForm = ({ specific, throughWords }: Term) => !specific && !throughWords;
  const [firstA, firstB] = [a.senses[0]!, b.senses[0]!];
  if (isForm(a) && isForm(b) && wordnet.wordOf(firstA) === wordnet.wordOf(firstB))
    return a.senses.some((sense) => b.senses.includes(sense));
  const synsets = (side: Term) => side.senses.map((sense) => wordnet.synsetOf(sense)).join();
  return synsets(a) === synsets(b);
}

export const relatedness: PairMeasure = {
  description: "How related people would find them, 0 to 1: the one best answer",
  direction: "higher",
  byDefault: true,
  async score({ resources: { lexicon }, a, b }) {
    const findings = await pairEvidence(lexicon, a, b);
    if (!findings) return null;
    if (findings.basis !== "today" && isSame(lexicon.wordnet, a, b)) return 1;
    const model = shippedModel(lexicon.vectors, lexicon.wordVectors);
    const hasNewerUse = [a, b].some(({ lemma, specific }) => !specific && lexicon.wordVectors.newerUse(lemma));
    // WordNet's evidence is about a word's older uses, and must not hide what it means today.
    return Math.max(
      relatednessFrom(findings, model),
      hasNewerUse ? relatednessFrom({ ...findings, basis: "today" }, model) : 0,
    );
  },
};
