import type { Lexicon } from "@ontopic/lexicon";
import { perWord } from "../measured-word.js";

/**
 * The ancestors of a word's noun and verb senses, each followed by its climb: the least information that a sense adds to
 * it. That is infinite for senses without information content, whose `jcn` is 0 with everything.
 */
export interface Ancestry {
  climbs: number[];
  /** As bits: whether it is a noun, and a verb. */
  hierarchies: number;
}

/** By synset, and then for the two virtual roots: the climb of one word, or infinity. */
interface Spread {
  climbs: Float64Array;
  of: readonly number[];
}

const spreads = new WeakMap<Lexicon, Spread>();

export function spreadIn(lexicon: Lexicon): Spread {
  if (!spreads.has(lexicon))
    spreads.set(lexicon, { climbs: new Float64Array(lexicon.wordnet.size.synsets + 2).fill(Infinity), of: [] });
  return spreads.get(lexicon)!;
}

export const ancestryOf = perWord(({ wordnet, taxonomy, ic }, { senses }): Ancestry => {
  const least = new Map<number, number>();
  const add = (ancestor: number, climb: number) =>
    least.set(ancestor, Math.min(climb, least.get(ancestor) ?? Infinity));
  let hierarchies = 0;
  for (const sense of senses) {
    const synset = wordnet.synsetOf(sense);
    if (!taxonomy.comparable(synset, synset)) continue;
    const own = ic.of(synset) || Infinity;
    const hierarchy = Number(wordnet.posOf(synset) === "v");
    hierarchies |= 1 << hierarchy;
    add(wordnet.size.synsets + hierarchy, own);
    for (const ancestor of taxonomy.ancestors(synset)) add(ancestor, own - ic.of(ancestor));
  }
  const climbs: number[] = [];
  least.forEach((climb, ancestor) => void climbs.push(ancestor, climb));
  return { climbs, hierarchies };
});

/**
 * The least Jiang-Conrath distance between the senses of two words; null unless both are nouns or both verbs. It is the
 * sum of one climb from each sense, so one pass over the second's ancestors stands for every pair of their senses.
 * Comparing one word with many is quickest with that one as `a`.
 */
export function wordDistance(spread: Spread, a: Ancestry, b: Ancestry): number | null {
  if ((a.hierarchies & b.hierarchies) === 0) return null;
  const { climbs, of: last } = spread;
  if (last !== a.climbs) {
    for (let at = 0; at < last.length; at += 2) climbs[last[at]!] = Infinity;
    for (let at = 0; at < a.climbs.length; at += 2) climbs[a.climbs[at]!] = a.climbs[at + 1]!;
    spread.of = a.climbs;
  }
  let least = Infinity;
  for (let at = 0; at < b.climbs.length; at += 2) least = Math.min(least, climbs[b.climbs[at]!]! + b.climbs[at + 1]!);
  return least;
}
