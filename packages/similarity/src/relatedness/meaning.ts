import { type Lexicon, likelySenses, type SenseId, type Term, usesOf } from "@ontopic/lexicon";
import { addScaled, dot, normalise } from "@ontopic/vectors";

/** Rarer senses than these hardly ever win, and composing a sense's vector is what a new word costs. */
const MOST_SENSES = 8;
/** The cosine that a sense gives up for being e times rarer than the commonest. From 0 to 0.1 it matters little. */
const PRIOR_WEIGHT = 0.03;
/** Chosen by eye on senses of "bank", "plant" and "crane": there are no ratings of senses to fit it on. */
const WORD_TAKEN_OUT = 0.7;

/** Where a term lies among the vectors. All are of unit length. */
export interface Meaning {
  /** Of the word itself, in all its senses. */
  word: Float32Array;
  /** A handicap is 0 for the commonest sense and negative for the others, in units of cosine. */
  senses: { vector: Float32Array; handicap: number }[];
}

const sumOf = <Item>(items: readonly Item[], value: (item: Item) => number) =>
  items.reduce((sum, item) => sum + value(item), 0);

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
  return { word: vector, senses: [{ vector, handicap: 0 }] };
}

/** `term` must have senses. */
export function meaningOf(lexicon: Lexicon, term: Term): Meaning {
  if (term.specific) return namedSense(lexicon, term.senses[0]!);
  const { wordnet, vectors } = lexicon;
  const likely = likelySenses(wordnet, term);
  const word = vectors.zero();
  for (const { sense, share } of likely)
    addScaled(word, vectors.word(wordnet.wordOf(sense)), share * vectors.weight(wordnet.wordOf(sense)));
  const senses = likely.slice(0, MOST_SENSES).map(({ sense, share }) => ({
    vector: vectors.synset(wordnet.synsetOf(sense)),
    handicap: PRIOR_WEIGHT * Math.log(share / likely[0]!.share),
  }));
  return { word: normalise(word), senses };
}

/** The cosine between a unit vector and the sense that lies nearest to it, that sense's rarity counted against it. */
export const nearestSense = ({ senses }: Meaning, to: Float32Array): number =>
  Math.max(...senses.map(({ vector, handicap }) => dot(vector, to) + handicap));
