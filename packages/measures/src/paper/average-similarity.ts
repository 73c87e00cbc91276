import { termSimilarity } from "@ontopic/similarity";
import type { Sample } from "../sample.js";
import { ancestryOf, spreadIn, wordDistance } from "./word-distance.js";

/** Synonyms have a `jcn` of millions, which would be the whole mean. Senses within one nat count as the same. */
const JCN_CAP = 1;

/** The pairs of 100 words. All those of 1,000 would take `lesk` minutes. */
const MOST_PAIRS = 4950;

type PairMeasure = "lesk" | "jcn" | "lch";

/** Compares two of the leading words, by their places. */
function comparer(
  { resources: { lexicon }, leading }: Sample,
  measure: PairMeasure,
): (i: number, j: number) => number | null {
  const bySenses = (i: number, j: number) => termSimilarity(lexicon, measure, leading[i]!, leading[j]!);
  if (measure !== "jcn") return bySenses;
  const ancestries = leading.map((word) => ancestryOf(lexicon, word));
  const spread = spreadIn(lexicon);
  return (i, j) => {
    if (leading[i]!.throughWords || leading[j]!.throughWords) {
      const similarity = bySenses(i, j);
      return similarity && Math.min(similarity, JCN_CAP);
    }
    const distance = wordDistance(spread, ancestries[i]!, ancestries[j]!);
    return distance === null ? null : 1 / Math.max(distance, 1 / JCN_CAP);
  };
}

/** The mean similarity of the closest senses, over the pairs of leading words for which it is defined. */
export function averageSimilarity(sample: Sample, measure: PairMeasure): number | null {
  const { leading } = sample;
  const similarity = comparer(sample, measure);
  const step = Math.ceil((leading.length * (leading.length - 1)) / 2 / MOST_PAIRS);
  if (step > 1) sample.notes.add(`The avg-sim measures of this group are means over one pair in ${step}.`);
  let [total, pairs] = [0, 0];
  for (let i = 0; i < leading.length; i++) {
    for (let j = i + 1 + (i % step); j < leading.length; j += step) {
      const value = similarity(i, j);
      if (value === null) continue;
      total += value;
      pairs++;
    }
  }
  const needs = measure === "lesk" ? "two words" : "two nouns or two verbs";
  return pairs > 0 ? total / pairs : sample.undefinedBecause(`avg-sim-${measure} needs ${needs} that WordNet has.`);
}
