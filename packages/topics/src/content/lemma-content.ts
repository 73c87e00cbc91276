import { memoize } from "@ontopic/core";
import { isStopWord, type Lexicon } from "@ontopic/lexicon";
import type { WordVector } from "@ontopic/vectors";

/** The weight of a word without a vector: that of a rare one. */
const UNKNOWN_WEIGHT = 1;
/** A word that is this many of a million is in most documents. */
const COMMON = 300;
const LEMMAS_KEPT = 20_000;

/** What a lemma brings to any document in which it is a content word. */
export interface LemmaContent {
  /** The base forms of its words. A stop word has none. */
  stems: readonly string[];
  /** Null for a stop word or an unknown one. */
  meaning: WordVector | null;
  /** The use that it has gained lately, if any. */
  newer: WordVector | null;
  weight: number;
  /** As an inverse document frequency: from near 0 for the commonest words to 1 for rare and unknown ones. */
  rarity: number;
}

type Vectors = Lexicon["wordVectors"];

const hasMeaning = (word: string) => word.length > 1 && !isStopWord(word);

function contentOf(vectors: Vectors, lemma: string): LemmaContent {
  const stems = (lemma.includes("_") ? lemma.split("_") : [lemma]).filter(hasMeaning);
  const meaning = stems.length > 0 ? vectors.of(lemma) : null;
  if (meaning && stems[0] === lemma) stems[0] = meaning.word;
  return {
    stems,
    meaning,
    newer: meaning && vectors.newerUse(meaning.word),
    weight: stems.length > 0 ? (meaning?.weight ?? UNKNOWN_WEIGHT) : 0,
    rarity: meaning ? Math.log1p(COMMON / (1 + meaning.frequency)) / Math.log1p(COMMON) : 1,
  };
}

const readers = new WeakMap<Vectors, (lemma: string) => LemmaContent>();

/** Remembers its answers from one document to the next. */
export function lemmaReader(vectors: Vectors): (lemma: string) => LemmaContent {
  if (!readers.has(vectors))
    readers.set(
      vectors,
      memoize(LEMMAS_KEPT, (lemma: string) => contentOf(vectors, lemma)),
    );
  return readers.get(vectors)!;
}
