import type { Lexicon, SenseId, WordNet } from "@ontopic/lexicon";
import { addScaled, dot, normalise } from "@ontopic/vectors";

/** Rarer senses than these hardly ever win, and composing a sense's vector is what a new word costs. */
const MOST_SENSES = 8;
/** The cosine that a sense gives up for being e times rarer than the commonest. From 0 to 0.1 it matters little. */
const PRIOR_WEIGHT = 0.03;
/** Chosen by eye on senses of "bank", "plant" and "crane": there are no ratings of senses to fit it on. */
const WORD_TAKEN_OUT = 0.7;

export interface LikelySense {
  sense: SenseId;
  /** Of the term's uses, by the tag counts. */
  share: number;
  vector: Float32Array;
  /** Zero for the commonest sense and negative for the others, in units of cosine. */
  handicap: number;
}

/** Where a term lies among the vectors. All are of unit length. */
export interface Meaning {
  /** Of the word itself, in all its senses. */
  word: Float32Array;
  /** The commonest first. */
  senses: LikelySense[];
  /** The mean of `senses`. */
  centre: Float32Array;
}

/** How `senses` came about: the readings of one form, the words of a phrase, or one sense that the user named. */
export type SenseOrigin = "form" | "phrase" | "named";

/** A sense's tag count, smoothed so that WordNet's order decides among untagged senses. */
function usesOf(wordnet: WordNet, sense: SenseId): number {
  const rank = sense - wordnet.firstSense(wordnet.wordOf(sense), wordnet.posOf(wordnet.synsetOf(sense)));
  return wordnet.tagCount(sense) + 2 / (2 + rank);
}

const sumOf = <Item>(items: readonly Item[], value: (item: Item) => number) =>
  items.reduce((sum, item) => sum + value(item), 0);

/**
 * The lemmas behind some senses, and how much say each has. The words of a phrase are equals. Of a form's lemmas, the
 * fourth root lets the flower be heard in "rose", where "rise" is far commoner; one that was never tagged is dropped.
 */
function lemmasOf(wordnet: WordNet, senses: readonly SenseId[], origin: SenseOrigin) {
  return [...new Set(senses.map((sense) => wordnet.wordOf(sense)))].flatMap((word, rank) => {
    const own = senses.filter((sense) => wordnet.wordOf(sense) === word);
    const tags = sumOf(own, (sense) => wordnet.tagCount(sense));
    const say = origin === "phrase" ? 1 : (rank === 0 ? tags + 1 : tags) ** 0.25;
    return say === 0 ? [] : [{ word, own, say }];
  });
}

/**
 * A synset's vector is partly its words', which carry their other senses. This takes the word out again, as far as it
 * is used in those, so that the bank of a river is not close to the bank that lends.
 */
function namedSense({ wordnet, vectors }: Lexicon, sense: SenseId): Meaning {
  const word = wordnet.wordOf(sense);
  const otherUses = 1 - usesOf(wordnet, sense) / sumOf(wordnet.senses(word), (each) => usesOf(wordnet, each));
  const vector = vectors.zero();
  vector.set(vectors.synset(wordnet.synsetOf(sense)));
  addScaled(vector, vectors.word(word), -otherUses * WORD_TAKEN_OUT * dot(vector, vectors.word(word)));
  normalise(vector);
  return { word: vector, senses: [{ sense, share: 1, vector, handicap: 0 }], centre: vector };
}

/** `senses` must not be empty, and begin with those of the likeliest lemma. */
export function meaningOf(lexicon: Lexicon, senses: readonly SenseId[], origin: SenseOrigin): Meaning {
  if (origin === "named") return namedSense(lexicon, senses[0]!);
  const { wordnet, vectors } = lexicon;
  const lemmas = lemmasOf(wordnet, senses, origin);
  const weighed = lemmas.flatMap(({ own, say }) => {
    const uses = sumOf(own, (sense) => usesOf(wordnet, sense));
    return own.map((sense) => ({ sense, weight: (say * usesOf(wordnet, sense)) / uses }));
  });
  const kept = weighed.sort((a, b) => b.weight - a.weight).slice(0, MOST_SENSES);
  const total = sumOf(kept, ({ weight }) => weight);
  const likely = kept.map(({ sense, weight }) => ({
    sense,
    share: weight / total,
    vector: vectors.synset(wordnet.synsetOf(sense)),
    handicap: PRIOR_WEIGHT * Math.log(weight / kept[0]!.weight),
  }));
  const [word, centre] = [vectors.zeroToKeep(), vectors.zeroToKeep()];
  for (const { vector, share } of likely) addScaled(centre, vector, Math.sqrt(share));
  for (const lemma of lemmas) addScaled(word, vectors.word(lemma.word), lemma.say * vectors.weight(lemma.word));
  return { word: normalise(word), senses: likely, centre: normalise(centre) };
}

/** The sense that lies nearest to a unit vector, its rarity counted against it, and how near that is. */
export function nearestSense({ senses }: Meaning, to: Float32Array): { vector: Float32Array; closeness: number } {
  let vector = to;
  let closeness = Number.NEGATIVE_INFINITY;
  for (const sense of senses) {
    const candidate = dot(sense.vector, to) + sense.handicap;
    if (candidate <= closeness) continue;
    vector = sense.vector;
    closeness = candidate;
  }
  return { vector, closeness };
}
