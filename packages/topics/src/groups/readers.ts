import type { WorkOptions } from "@ontopic/core";
import { fold, type Lexicon, readTerm, splitWords, type Term } from "@ontopic/lexicon";
import type { StandardEncoder } from "@ontopic/vectors";
import { type EncodedWord, encodedWords } from "./encoded-words.js";
import { FOREIGN_TOPICS } from "./reference-words.js";
import { profileOf, type TermProfile } from "./term-profile.js";

/** Where the meanings of a list's words come from. The models of groups and of topic models read nothing else. */
export interface ListReader {
  /** They come from an encoder, and not from WordNet and the built-in vectors. */
  readonly isForeign: boolean;
  readonly dimensions: number;
  term(typed: string): Term;
  profile(term: Term): TermProfile;
  /** Puts the cosine of two of its vectors on the scale that links were fitted on. */
  scale(cosine: number): number;
  /** How close an encoder finds the halves of a list: 0 for unrelated words, and 1 for a plain topic. */
  together?(terms: readonly Term[]): Promise<number>;
}

const builtinReader = (lexicon: Lexicon): ListReader => ({
  isForeign: false,
  dimensions: lexicon.wordVectors.dimensions,
  term: (typed) => readTerm(lexicon, typed),
  profile: (term) => profileOf(lexicon, term),
  scale: (cosine) => cosine,
});

/** Jargon leaves fewer of an English list's words unknown than this share, and loans and names leave more of a foreign one's. */
const FOREIGN_SHARE = 0.3;
const LETTERS = /^[\p{L}\p{M}]+$/u;

/** Whether many of the words are made of letters and yet are no English. */
export function seemsForeign(lexicon: Lexicon, words: readonly string[]): boolean {
  const isEnglish = (word: string) => {
    const { readings, isStopWord, lemma } = readTerm(lexicon, word);
    return readings.length > 0 || isStopWord || lexicon.wordVectors.has(lemma);
  };
  const parts = words.flatMap(splitWords);
  const strange = parts.filter((word) => LETTERS.test(word) && !isEnglish(word));
  return strange.length >= Math.max(2, FOREIGN_SHARE * parts.length);
}

/** What tells the forms of a word apart in many languages. */
const ENDING = /(?<=.{4})(?:e[ns]?|[ao]s?|[sn])$/;
/** Latin letters without a vowel, or between digits, make no word, whatever an encoder reads into them. */
const UNSPEAKABLE = /(?<![a-z])[b-df-hj-kmnp-qstvwxz]{4,}(?![a-z])|\d[a-z]+\d/;

const plainText = (typed: string) => typed.normalize().replaceAll("_", " ").trim();

function foreignProfile(lemma: string, read: EncodedWord | null): TermProfile {
  const { blandness, names, amounts } = read?.kinds ?? { blandness: 0, names: 0, amounts: 0 };
  const isWord = read && !UNSPEAKABLE.test(fold(lemma));
  return {
    whole: isWord
      ? { word: lemma.replace(ENDING, ""), vector: read.vector, weight: 1 - blandness, frequency: 0 }
      : null,
    senses: [],
    words: [],
    forms: [],
    traits: { names, amounts, blandness, factotum: 1, qualifiers: 0 },
  };
}

/** Reads `words`, and no others, through the encoder alone. */
export async function foreignReader(
  encoder: StandardEncoder,
  words: readonly string[],
  options: WorkOptions = {},
  reference = FOREIGN_TOPICS,
): Promise<ListReader> {
  const { dimensions, read, scale, together } = await encodedWords(encoder, reference, options);
  const distinct = [...new Set(words)];
  const [terms, profiles] = [new Map<string, Term>(), new Map<Term, TermProfile>()];
  const spellings = new Map<Term, string>();
  for (const [place, word] of (await read(distinct.map(plainText))).entries()) {
    const typed = distinct[place]!;
    const lemma = plainText(typed).toLowerCase().replace(/\s+/g, "_");
    const term = { typed, text: typed.trim(), lemma, senses: [], readings: [], specific: false, isStopWord: false };
    terms.set(typed, term);
    spellings.set(term, word?.text ?? plainText(typed));
    profiles.set(term, foreignProfile(lemma, word));
  }
  return {
    isForeign: true,
    dimensions,
    term: (typed) => terms.get(typed)!,
    profile: (term) => profiles.get(term)!,
    scale,
    together: (some) => together(some.map((term) => spellings.get(term)!)),
  };
}

export interface ReaderOptions extends WorkOptions {
  encoder?: StandardEncoder | undefined;
}

/** The reader for a list, or for all the lists of a topic model. The built-in tables read English better than an encoder. */
export async function readerFor(
  lexicon: Lexicon,
  words: readonly string[],
  options: ReaderOptions = {},
): Promise<ListReader> {
  const { encoder } = options;
  return encoder && seemsForeign(lexicon, words) && (await encoder.isMultilingual(options))
    ? foreignReader(encoder, words, options)
    : builtinReader(lexicon);
}
