import type { Lexicon, SenseId, SynsetId, Term, WordId } from "@ontopic/lexicon";
import { type Meaning, meaningOf } from "@ontopic/similarity";
import { passagesOf } from "./passages.js";

/** Lexicographer files. */
const QUANTITY = 23;
const TIME = 28;

/** Kinds of word that people do not take for a topic, however alike they are. Each is a share of the word's uses. */
export interface TermTraits {
  /** Capitalised. */
  names: number;
  /** Dates, units and numbers. */
  amounts: number;
  /** How little it says about any topic: "thing", "way". */
  blandness: number;
  /** In no subject field. */
  factotum: number;
}

/** What a term brings to any group. */
export interface TermProfile {
  /** Null if WordNet lacks it. */
  meaning: Meaning | null;
  /** The lemmas that it may be a form of. None for a phrase that is read through several words. */
  forms: WordId[];
  passages: ReadonlySet<number>;
  traits: TermTraits;
}

function traitsOf(lexicon: Lexicon, meaning: Meaning | null): TermTraits {
  const { wordnet, vectors, domains } = lexicon;
  const share = (of: (synset: SynsetId, sense: SenseId) => boolean | number) =>
    (meaning?.senses ?? []).reduce(
      (sum, { sense, share }) => sum + share * Number(of(wordnet.synsetOf(sense), sense)),
      0,
    );
  return {
    names: share((_, sense) => wordnet.isCapitalised(sense)),
    amounts: share((synset) => [QUANTITY, TIME].includes(wordnet.lexFile(synset))),
    blandness: share((_, sense) => 1 - vectors.weight(wordnet.wordOf(sense))),
    factotum: share((synset) => domains.isFactotum(synset)),
  };
}

function describe(lexicon: Lexicon, term: Term): TermProfile {
  const { lemma, senses, readings, throughWords } = term;
  const meaning = senses.length === 0 ? null : meaningOf(lexicon, senses, throughWords ? "phrase" : "form");
  const words = [...new Set(readings.map(({ word }) => word))];
  return {
    meaning,
    forms: throughWords && words.length > 1 ? [] : words,
    passages: passagesOf(lexicon.files).of(lemma),
    traits: traitsOf(lexicon, meaning),
  };
}

const known = new WeakMap<Term, TermProfile>();

export function profileOf(lexicon: Lexicon, term: Term): TermProfile {
  if (!known.has(term)) known.set(term, describe(lexicon, term));
  return known.get(term)!;
}
