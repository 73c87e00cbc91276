import {
  isStopWord,
  type Lexicon,
  likelySenses,
  readTerm,
  splitKeepingNames,
  type Term,
  type WordId,
} from "@ontopic/lexicon";
import { addScaled, normalise, type WordVector } from "@ontopic/vectors";

/** Lexicographer files. */
const [QUANTITY, TIME] = [23, 28];
/** Rarer senses than these hardly ever win, and composing a sense's vector is what a new word costs. */
const MOST_SENSES = 4;
/** The cosine with the group that a sense must gain over the word as a whole, and more for each e times that it is rarer. */
const [SENSE_COST, RARITY_COST] = [0.2, 0.02];
/** The same for the use that a word has gained lately, which its vector as a whole shows least. */
const NEWER_USE_COST = 0.07;

/** Kinds of word that people do not take for a topic, however alike they are. Each is a share of the word's uses. */
export interface TermTraits {
  names: number;
  /** Dates, units and numbers. */
  amounts: number;
  /** Verbs, adjectives and adverbs. */
  qualifiers: number;
  /** How little it says about any topic: "thing", "way". */
  blandness: number;
  /** In no subject field. */
  factotum: number;
}

/** A word's vector, moved toward one of its senses. */
export interface LeaningVector {
  vector: Float32Array;
  /** In units of cosine. */
  cost: number;
  isNewer?: boolean;
}

/** What a term brings to any group. */
export interface TermProfile {
  /** Null for jargon that only the user's corpus has. */
  whole: WordVector | null;
  /** Its particular senses, where it has several. */
  senses: LeaningVector[];
  /** For a phrase that is known only by its words: those that are no stop words. */
  words: { vector: WordVector; isNoun: boolean }[];
  /** The lemmas of WordNet that it may be a form of. */
  forms: WordId[];
  traits: TermTraits;
}

function sensesOf({ wordnet, wordVectors }: Lexicon, term: Term, whole: WordVector): LeaningVector[] {
  const leaning = (word: WordVector, sense: WordVector, cost: number) => {
    const vector = word.vector.slice();
    addScaled(vector, sense.vector, 1);
    return { vector: normalise(vector), cost };
  };
  const newer = wordVectors.newerUse(whole.word);
  const likely = likelySenses(wordnet, term).slice(0, MOST_SENSES);
  if (!newer && likely.length < 2) return [];
  const older = likely.flatMap(({ sense, share }) => {
    // "Rose" is a form of two words.
    const [word, vector] = [wordVectors.of(wordnet.lemma(wordnet.wordOf(sense))) ?? whole, wordVectors.sense(sense)];
    return vector ? [leaning(word, vector, SENSE_COST + RARITY_COST * Math.log(likely[0]!.share / share))] : [];
  });
  return newer ? [{ vector: newer.vector, cost: NEWER_USE_COST, isNewer: true }, ...older] : older;
}

function traitsOf({ wordnet, wordVectors, domains }: Lexicon, term: Term, whole: WordVector | null): TermTraits {
  const traits = { names: 0, amounts: 0, qualifiers: 0, factotum: 0, blandness: Math.max(0, 1 - (whole?.weight ?? 1)) };
  // WordNet's Java and Amazon are names of places, and its "react" is a verb.
  const older = whole && wordVectors.newerUse(whole.word) ? 0.5 : 1;
  for (const { sense, share } of likelySenses(wordnet, term)) {
    const synset = wordnet.synsetOf(sense);
    if (wordnet.isCapitalised(sense)) traits.names += older * share;
    if ([QUANTITY, TIME].includes(wordnet.lexFile(synset))) traits.amounts += older * share;
    if (domains.isFactotum(synset)) traits.factotum += older * share;
    if (wordnet.posOf(synset) !== "n") traits.qualifiers += older * share;
  }
  return traits;
}

function wordsOf(lexicon: Lexicon, { text }: Term): TermProfile["words"] {
  return splitKeepingNames(text).flatMap((word) => {
    const term = readTerm(lexicon, word);
    const vector = isStopWord(word) ? null : lexicon.wordVectors.ofTerm(term);
    return vector ? [{ vector, isNoun: (term.readings[0]?.pos ?? "n") === "n" }] : [];
  });
}

function describe(lexicon: Lexicon, term: Term): TermProfile {
  const whole = lexicon.wordVectors.ofTerm(term);
  const isPhrase =
    term.lemma.includes("_") &&
    (term.throughWords || term.readings.length === 0) &&
    !lexicon.wordVectors.has(term.lemma);
  return {
    whole,
    senses: whole && !isPhrase && !term.specific ? sensesOf(lexicon, term, whole) : [],
    words: isPhrase ? wordsOf(lexicon, term) : [],
    forms: isPhrase ? [] : [...new Set(term.readings.map(({ word }) => word))],
    traits: traitsOf(lexicon, term, whole),
  };
}

const known = new WeakMap<Term, TermProfile>();

export function profileOf(lexicon: Lexicon, term: Term): TermProfile {
  if (!known.has(term)) known.set(term, describe(lexicon, term));
  return known.get(term)!;
}
