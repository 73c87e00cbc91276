import { posIndex } from "@ontopic/lexicon";
import { perWord } from "../measured-word.js";

/**
 * The ancestors of a word's noun and verb senses in order of id, each followed by its climb: the least information that
 * a sense adds to it. That is infinite for senses without information content, whose `jcn` is 0 with everything.
 */
export type Ancestry = number[];

export const ancestryOf = perWord(({ wordnet, taxonomy, ic }, { senses }): Ancestry => {
  const ancestry: Ancestry = [];
  for (const sense of senses) {
    const synset = wordnet.synsetOf(sense);
    if (!taxonomy.comparable(synset, synset)) continue;
    const own = ic.of(synset) || Infinity;
    const virtualRoot = -1 - posIndex(wordnet.posOf(synset));
    addClimb(ancestry, virtualRoot, own);
    for (const ancestor of taxonomy.ancestors(synset)) addClimb(ancestry, ancestor, own - ic.of(ancestor));
  }
  return ancestry;
});

function addClimb(ancestry: Ancestry, ancestor: number, climb: number): void {
  let at = 0;
  while (at < ancestry.length && ancestry[at]! < ancestor) at += 2;
  if (at < ancestry.length && ancestry[at] === ancestor) climb = Math.min(climb, ancestry[at + 1]!);
  else {
    ancestry.push(0, 0);
    for (let later = ancestry.length - 1; later > at + 1; later--) ancestry[later] = ancestry[later - 2]!;
  }
  ancestry[at] = ancestor;
  ancestry[at + 1] = climb;
}

/**
 * The least Jiang-Conrath distance between the senses of two words; null unless both are nouns or both verbs. It is the
 * sum of one climb from each sense, so one pass over the words' ancestors stands for every pair of their senses.
 */
export function wordDistance(a: Ancestry, b: Ancestry): number | null {
  let least = Infinity;
  let comparable = false;
  for (let i = 0, j = 0; i < a.length && j < b.length; ) {
    const order = a[i]! - b[j]!;
    if (order === 0) {
      least = Math.min(least, a[i + 1]! + b[j + 1]!);
      comparable = true;
    }
    i += 2 * Number(order <= 0);
    j += 2 * Number(order >= 0);
  }
  return comparable ? least : null;
}
