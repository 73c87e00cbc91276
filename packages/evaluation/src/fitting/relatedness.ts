import type { Random } from "@ontopic/core";
import type { Lexicon } from "@ontopic/lexicon";
import { readTerm } from "@ontopic/lexicon";
import {
  type PairEvidence,
  type PairFindings,
  pairEvidence,
  type RelatednessModel,
  relatednessFrom,
} from "@ontopic/similarity/research";
import { kFolds } from "@ontopic/statistics";
import { fitWeights } from "@ontopic/statistics/learners";
import type { DataFolder, PAIR_SETS } from "../data/data-folder.js";

type PairSet = keyof typeof PAIR_SETS;

const TOP_RATING: Record<PairSet, number> = { "RG-65": 4, "MC-30": 4, "WS-353": 10 };
export const PAIR_SIGNALS: readonly (keyof PairEvidence)[] = ["vectors", "today", "glosses", "compound"];

export interface RatedPair {
  set: PairSet;
  /** The same for two words in either order and in any set. */
  key: string;
  /** From 0 to 1. */
  rating: number;
  /** Null if a word is unknown. */
  findings: PairFindings | null;
}

export async function ratedPairs(data: DataFolder, lexicon: Lexicon): Promise<RatedPair[]> {
  const pairs: RatedPair[] = [];
  for (const set of Object.keys(TOP_RATING) as PairSet[]) {
    for (const { a, b, rating } of await data.wordPairs(set)) {
      const findings = await pairEvidence(lexicon, readTerm(lexicon, a), readTerm(lexicon, b));
      pairs.push({ set, key: [a, b].sort().join(" ").toLowerCase(), rating: rating / TOP_RATING[set], findings });
    }
  }
  return pairs;
}

/** MC-30 is left out, since its pairs are RG-65's rated again. */
export function fitRelatedness(pairs: readonly RatedPair[], signals = PAIR_SIGNALS): RelatednessModel {
  const examples = pairs.flatMap(({ set, rating, findings }) =>
    findings && set !== "MC-30" ? [{ features: findings.evidence, label: rating }] : [],
  );
  return {
    words: fitWeights(signals, examples),
    senses: fitWeights(["vectors", "today"], examples),
    today: fitWeights(["today"], examples),
  };
}

/** Each pair's score under weights that were fitted without those two words' rating in any set. */
export function crossValidatedRelatedness(
  pairs: readonly RatedPair[],
  random: Random,
  signals = PAIR_SIGNALS,
): (number | null)[] {
  const models = new Map<string, RelatednessModel>();
  for (const { test } of kFolds([...new Set(pairs.map(({ key }) => key))], 10, random)) {
    const model = fitRelatedness(
      pairs.filter(({ key }) => !test.includes(key)),
      signals,
    );
    for (const key of test) models.set(key, model);
  }
  return pairs.map(({ key, findings }) => findings && relatednessFrom(findings, models.get(key)!));
}
