import { isStopWord, type Lexicon, type WordId } from "@ontopic/lexicon";
import { perLemma } from "@ontopic/text";
import { newerUse, vectorMaker } from "@ontopic/vectors";

/** How many of the word vectors' dimensions are read. The rest tell words apart, but not subjects. */
export const DIMENSIONS = 128;
/** The weight of a word without a vector: that of a rare one. */
const UNKNOWN_WEIGHT = 1;
/** A word that is this many of a million is in most documents. */
const COMMON = 300;

/** A base form: its word in WordNet, or else its spelling. */
export type Stem = WordId | string;

/** A row of the word table, or a vector made for a word that has none. */
export type Meaning = number | Float32Array;

/** What a lemma brings to any document in which it is a content word. */
export interface LemmaContent {
  /** The base forms of its words. A stop word has none. */
  stems: readonly Stem[];
  /** Null for a stop word or an unknown one. */
  meaning: Meaning | null;
  /** The use that it has gained lately, if any. */
  newer: Meaning | null;
  weight: number;
  /** As an inverse document frequency: from near 0 for the commonest words to 1 for rare and unknown ones. */
  rarity: number;
}

const hasMeaning = (word: string) => word.length > 1 && !isStopWord(word);
const rarityOf = (frequency: number) => Math.log1p(COMMON / (1 + frequency)) / Math.log1p(COMMON);

function newReader({ wordnet, wordVectors }: Lexicon) {
  const { table } = wordVectors;
  // Vectors share buffers, so those of WordNet's words would keep the others', which are forgotten sooner.
  const [zeroForWord, zeroForStranger] = [vectorMaker(DIMENSIONS), vectorMaker(DIMENSIONS)];

  function readingOf(lemma: string, word: WordId) {
    const row = table.rowOf(lemma);
    if (row !== null)
      return { base: lemma, meaning: row, weight: table.weightAt(row), frequency: table.frequencyAt(row) };
    const made = wordVectors.of(lemma);
    if (!made) return null;
    const meaning = word < 0 ? zeroForStranger() : zeroForWord();
    meaning.set(made.vector.subarray(0, DIMENSIONS));
    return { base: made.word, meaning, weight: made.weight, frequency: made.frequency };
  }

  return perLemma(wordnet, (lemma, word): LemmaContent => {
    const parts = (lemma.includes("_") ? lemma.split("_") : [lemma]).filter(hasMeaning);
    const reading = parts.length > 0 ? readingOf(lemma, word) : null;
    if (reading && parts[0] === lemma) parts[0] = reading.base;
    return {
      stems: parts.map((part) => (part !== lemma ? (wordnet.word(part) ?? part) : word < 0 ? part : word)),
      meaning: reading ? reading.meaning : null,
      newer: reading && table.rowOf(newerUse(reading.base)),
      weight: parts.length > 0 ? (reading?.weight ?? UNKNOWN_WEIGHT) : 0,
      rarity: reading ? rarityOf(reading.frequency) : 1,
    };
  });
}

const readers = new WeakMap<Lexicon["wordVectors"], ReturnType<typeof newReader>>();

/** Remembers its answers from one document to the next. */
export function lemmaReader(lexicon: Lexicon): (lemma: string, word: WordId) => LemmaContent {
  if (!readers.has(lexicon.wordVectors)) readers.set(lexicon.wordVectors, newReader(lexicon));
  return readers.get(lexicon.wordVectors)!;
}
