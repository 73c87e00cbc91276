import { chooseMeasures, type Scores, type WorkOptions } from "@ontopic/core";
import { readTerm } from "@ontopic/lexicon";
import type { Pair, Resources } from "./pair.js";
import { PAIR_MEASURES } from "./pair-measures.js";

export interface SimilarityResult {
  a: string;
  b: string;
  measures: Scores;
  /** The sides that neither WordNet nor the word table knows. */
  missing: string[];
  notes: string[];
}

const DEFAULTS = Object.keys(PAIR_MEASURES).filter((name) => PAIR_MEASURES[name]!.byDefault);

/** Each side is a word or phrase, `bank#n`, `bank#n#1` or a sense key. `measures` may hold "all". */
export async function comparePair(
  resources: Resources,
  a: string,
  b: string,
  measures: string | readonly string[] = DEFAULTS,
  options: WorkOptions = {},
): Promise<SimilarityResult> {
  const { lexicon } = resources;
  const pair: Pair = { resources, a: readTerm(lexicon, a), b: readTerm(lexicon, b), notes: new Set(), options };
  const missing: string[] = [];
  for (const [typed, side] of new Map([
    [a, pair.a],
    [b, pair.b],
  ])) {
    if (side.senses.length === 0 && !lexicon.wordVectors.ofTerm(side)) missing.push(typed);
    if (side.senses.length === 0 || side.throughWords) {
      const reading = side.senses.length > 0 ? ", so it is read through its words" : "";
      pair.notes.add(`WordNet ${lexicon.wordnet.version} lacks "${typed}"${reading}.`);
    }
  }
  const scores: Scores = {};
  for (const name of chooseMeasures(measures, PAIR_MEASURES)) scores[name] = await PAIR_MEASURES[name]!.score(pair);
  return { a, b, measures: scores, missing, notes: [...pair.notes] };
}
