import { posIndex } from "@ontopic/lexicon";
import { perWord } from "../per-word.js";

/** The ancestors of a word's noun and verb senses in order of id, each with the least information that a sense adds to it. */
export interface Ancestry {
  ancestors: number[];
  /** Infinite for senses without information content, whose `jcn` is 0 with everything. */
  climbs: number[];
}

export const ancestryOf = perWord(({ wordnet, taxonomy, ic }, { senses }): Ancestry => {
  const least = new Map<number, number>();
  for (const sense of senses) {
    const synset = wordnet.synsetOf(sense);
    if (!taxonomy.comparable(synset, synset)) continue;
    const own = ic.of(synset) || Infinity;
    const virtualRoot = -1 - posIndex(wordnet.posOf(synset));
    for (const ancestor of [...taxonomy.ancestors(synset), virtualRoot]) {
      const climb = own - (ancestor < 0 ? 0 : ic.of(ancestor));
      least.set(ancestor, Math.min(climb, least.get(ancestor) ?? Infinity));
    }
  }
  const ancestors = [...least.keys()].sort((a, b) => a - b);
  return { ancestors, climbs: ancestors.map((ancestor) => least.get(ancestor)!) };
});

/**
 * The least Jiang-Conrath distance between the senses of two words; null unless both are nouns or both verbs. It is the
 * sum of one climb from each sense, so one pass over the words' ancestors stands for every pair of their senses.
 */
export function wordDistance(a: Ancestry, b: Ancestry): number | null {
  let least = Infinity;
  let comparable = false;
  for (let i = 0, j = 0; i < a.ancestors.length && j < b.ancestors.length; ) {
    const order = a.ancestors[i]! - b.ancestors[j]!;
    if (order === 0) {
      least = Math.min(least, a.climbs[i]! + b.climbs[j]!);
      comparable = true;
    }
    i += Number(order <= 0);
    j += Number(order >= 0);
  }
  return comparable ? least : null;
}
