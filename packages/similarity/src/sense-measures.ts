import type { MeasureInfo } from "@ontopic/core";
import type { Lexicon, SensedWord, SenseId, SynsetId } from "@ontopic/lexicon";
import { lesk } from "./lesk/lesk.js";
import { jcn, lch, lin, path, res, wup } from "./taxonomy-measures.js";

export interface SenseMeasure extends MeasureInfo {
  /** Null where the measure is not defined for the two parts of speech. */
  score(lexicon: Lexicon, a: SenseId, b: SenseId): number | null;
}

function inTaxonomy(description: string, score: (lexicon: Lexicon, a: SynsetId, b: SynsetId) => number): SenseMeasure {
  return {
    description,
    direction: "higher",
    score(lexicon, senseA, senseB) {
      const a = lexicon.wordnet.synsetOf(senseA);
      const b = lexicon.wordnet.synsetOf(senseB);
      return lexicon.taxonomy.comparable(a, b) ? score(lexicon, a, b) : null;
    },
  };
}

export const SENSE_MEASURES = {
  path: inTaxonomy("Inverse length of the shortest hypernym path", ({ taxonomy }, a, b) => path(taxonomy, a, b)),
  lch: inTaxonomy("Leacock-Chodorow: path length against depth", ({ taxonomy }, a, b) => lch(taxonomy, a, b)),
  wup: inTaxonomy("Wu-Palmer: depth of the common ancestor", ({ taxonomy }, a, b) => wup(taxonomy, a, b)),
  res: inTaxonomy("Resnik: shared information", ({ ic }, a, b) => res(ic, a, b)),
  lin: inTaxonomy("Lin: shared information over their own", ({ ic }, a, b) => lin(ic, a, b)),
  jcn: inTaxonomy("Jiang-Conrath: inverse of the unshared information", ({ ic }, a, b) => jcn(ic, a, b)),
  lesk: {
    description: "Extended Lesk: overlap of glosses",
    direction: "higher",
    score: ({ wordnet }, a, b) => lesk(wordnet, a, b),
  },
} satisfies Record<string, SenseMeasure>;

export type SenseMeasureName = keyof typeof SENSE_MEASURES;

/** Two words score as their closest senses do. Null if the measure is defined for no pair of them. */
export function wordSimilarity(
  lexicon: Lexicon,
  measure: SenseMeasureName,
  sensesA: readonly SenseId[],
  sensesB: readonly SenseId[],
): number | null {
  const { score } = SENSE_MEASURES[measure];
  let best = -1;
  for (const a of sensesA) for (const b of sensesB) best = Math.max(best, score(lexicon, a, b) ?? -1);
  return best < 0 ? null : best;
}

/**
 * As `wordSimilarity`, but a word that two phrases share does not make them one: they are compared by their other
 * words. Where one has no other, each word of the longer is compared with it, and the mean is taken.
 */
export function termSimilarity(
  lexicon: Lexicon,
  measure: SenseMeasureName,
  a: SensedWord,
  b: SensedWord,
): number | null {
  const between = (x: readonly SenseId[], y: readonly SenseId[]) => wordSimilarity(lexicon, measure, x, y);
  if (!a.throughWords && !b.throughWords) return between(a.senses, b.senses);
  const [onlyA, onlyB] = [
    a.senses.filter((sense) => !b.senses.includes(sense)),
    b.senses.filter((sense) => !a.senses.includes(sense)),
  ];
  if (onlyA.length > 0 && onlyB.length > 0) return between(onlyA, onlyB);
  const [shorter, rest] = onlyA.length === 0 ? [a.senses, onlyB] : [b.senses, onlyA];
  const [same, other] = [between(shorter, shorter), between(shorter, rest)];
  return same === null || rest.length === 0 ? same : (same + (other ?? 0)) / 2;
}
