import { memoize } from "@ontopic/core";
import { PARTS_OF_SPEECH, type Pos, type SenseId } from "./ids.js";
import type { Lexicon } from "./lexicon.js";
import type { Reading } from "./morphology.js";
import { fold, splitKeepingNames, splitWords } from "./spelling.js";
import { isStopWord } from "./stop-words.js";

/** A lemma with the senses that a measure may read: all of them, or those that someone chose. */
export interface SensedWord {
  readonly lemma: string;
  /** Empty if WordNet lacks it. */
  readonly senses: readonly SenseId[];
  /** Whether it is a phrase that WordNet lacks, so that the senses are those of its words. */
  readonly throughWords?: boolean;
}

/** A word, phrase or sense as a user gave it. Its `lemma` is the same for all its spellings and inflections. */
export interface Term extends SensedWord {
  readonly typed: string;
  /** Without a part of speech or sense number: what a count source is asked for. */
  readonly text: string;
  /** The likeliest first. Empty if WordNet lacks it. */
  readonly readings: readonly Reading[];
  /** Whether the user named one sense. */
  readonly specific: boolean;
  readonly isStopWord: boolean;
}

const SENSE_KEY = /^(\S+)%[1-5]:\S*$/;
/** WordNet::Similarity's `bank#n` and `bank#n#1`, and NLTK's `bank.n.01`. */
const NUMBERED = [/^(.+)#([nvasr])(?:#(\d+))?$/i, /^(.+)\.([nvasr])\.(\d\d)$/i];

/** The tags that a noun needs for its irregular plural to be read as it, where that plural is also a lemma. */
const COMMON_IRREGULAR = 3;

/** An inflected form reads as its base form would. A form that is also a lemma, such as "rose", keeps both. */
function readingsOf({ wordnet, morphology }: Lexicon, typed: string): readonly Reading[] {
  const spelling = splitWords(typed).join("");
  const readings = morphology.lookup(typed);
  const isOwn = ({ word }: Reading) => splitWords(wordnet.lemma(word)).join("") === spelling;
  // "Banks" is also a botanist, and "Judges" a book.
  const isRareName = ({ word }: Reading) =>
    wordnet.frequency(word) === 0 && wordnet.senses(word).every((sense) => wordnet.isInstance(wordnet.synsetOf(sense)));
  const own = readings.find((reading, rank) => isOwn(reading) && (rank === 0 || !isRareName(reading)));
  // "Stamina" is also the plural of "stamen", and "species" that of "specie", but nobody means them so.
  const isRareBase = ({ word, pos }: Reading) => {
    const isRegular = spelling.startsWith(wordnet.lemma(word).slice(0, -1));
    const tagsNeeded = isRegular ? Math.min(1, wordnet.frequency(own!.word)) : COMMON_IRREGULAR;
    return pos === "n" && wordnet.frequency(word) < tagsNeeded;
  };
  if (own) return readings.filter((reading) => isOwn(reading) || !isRareBase(reading));
  const bases = new Set(readings.filter((reading) => !isOwn(reading)).map(({ word }) => word));
  return [...bases].flatMap((word) =>
    PARTS_OF_SPEECH.filter((pos) => wordnet.senseCount(word, pos) > 0)
      .sort((a, b) => wordnet.frequency(word, b) - wordnet.frequency(word, a))
      .map((pos) => ({ word, pos })),
  );
}

/** "Mine", "can" and "will" are on the stop list, but in a list of words they are as likely to be nouns. */
function isOnlyStopWord({ wordnet }: Lexicon, form: string): boolean {
  if (!isStopWord(form)) return false;
  const word = form.length > 2 ? wordnet.word(form) : null;
  return word === null || wordnet.frequency(word, "n") === 0;
}

/** "Ios" and "pandas" are names of today, more than plurals of WordNet's rare "Io" and "panda". */
function isOwnName(lexicon: Lexicon, form: string): boolean {
  const { wordnet } = lexicon;
  const base = form.endsWith("s") && wordnet.word(form) === null ? wordnet.word(form.slice(0, -1)) : null;
  return base !== null && wordnet.frequency(base) === 0 && lexicon.wordVectors.has(form);
}

/** How the word table writes a term of several words that WordNet lacks as written: "glp-1", "fine-tuning", "social_distancing". */
function newerSpelling(lexicon: Lexicon, parts: readonly string[], lemma: string): string | undefined {
  if (parts.length < 2 || lexicon.wordVectors.has(lemma)) return undefined;
  return [parts.join("_"), parts.join("-"), lemma.replaceAll("_", "-")].find((form) => lexicon.wordVectors.has(form));
}

function readWords(lexicon: Lexicon, typed: string): Term {
  const { wordnet, morphology } = lexicon;
  const parts = splitKeepingNames(typed);
  const own = readingsOf(lexicon, typed);
  const throughWords = own.length === 0 && parts.length > 1;
  const content = parts.filter((part) => !isStopWord(part));
  const readings = throughWords ? [...new Set(content)].flatMap((part) => readingsOf(lexicon, part)) : own;
  const lemmaOf = (part: string) => (isOwnName(lexicon, part) ? part : morphology.lemmaOf(part));
  const isLemma = own[0] && !isOwnName(lexicon, parts.join("_"));
  const inWordNet = isLemma ? wordnet.lemma(own[0]!.word) : parts.map(lemmaOf).join("_") || fold(typed).trim();
  const lemma = newerSpelling(lexicon, parts, inWordNet) ?? inWordNet;
  return {
    typed,
    text: typed.trim(),
    specific: false,
    lemma,
    readings,
    senses: [...new Set(readings.flatMap(({ word, pos }) => wordnet.senses(word, pos)))],
    throughWords: throughWords && readings.length > 0,
    isStopWord: parts.length === 1 ? isOnlyStopWord(lexicon, parts[0]!) : throughWords && content.length === 0,
  };
}

/** The term `text`, in only some of its senses. */
function narrowed(lexicon: Lexicon, typed: string, text: string, senses: SenseId[], specific: boolean): Term {
  const { wordnet } = lexicon;
  const readings = senses.map((sense) => ({
    word: wordnet.wordOf(sense),
    pos: wordnet.posOf(wordnet.synsetOf(sense)),
  }));
  return {
    typed,
    text,
    lemma: readings[0] ? wordnet.lemma(readings[0].word) : fold(text),
    readings: readings.filter(({ word }, i) => word !== readings[i - 1]?.word),
    senses,
    specific,
    isStopWord: false,
  };
}

function read(lexicon: Lexicon, typed: string): Term {
  const { wordnet, morphology } = lexicon;
  const trimmed = typed.trim();
  const key = SENSE_KEY.exec(trimmed);
  if (key) {
    const sense = wordnet.senseByKey(fold(trimmed));
    return narrowed(lexicon, typed, key[1]!, sense === null ? [] : [sense], true);
  }
  const [, text, letter, number] = NUMBERED[0]!.exec(trimmed) ?? NUMBERED[1]!.exec(trimmed) ?? [];
  if (!text || !letter) return readWords(lexicon, typed);
  const pos = letter.toLowerCase().replace("s", "a") as Pos;
  const words = morphology.lookup(text).flatMap((reading) => (reading.pos === pos ? [reading.word] : []));
  if (!number)
    return narrowed(
      lexicon,
      typed,
      text,
      words.flatMap((word) => wordnet.senses(word, pos)),
      false,
    );
  // A sense number counts the senses of the lemma as typed, even where that is also another's inflection.
  const own = words.find((word) => wordnet.lemma(word) === fold(text).replaceAll(" ", "_")) ?? words[0];
  const senses = own === undefined ? [] : wordnet.senses(own, pos).filter((_, i) => i + 1 === Number(number));
  return narrowed(lexicon, typed, text, senses, true);
}

const readers = new WeakMap<Lexicon, (typed: string) => Term>();

/**
 * Reads a word or phrase in any case, inflected or not, its words joined by spaces, hyphens or underscores; or some of
 * its senses: `bank#n`, `bank#n#1`, `bank.n.01` or a sense key.
 */
export function readTerm(lexicon: Lexicon, typed: string): Term {
  let reader = readers.get(lexicon);
  if (!reader) {
    reader = memoize(20_000, (text: string) => read(lexicon, text));
    readers.set(lexicon, reader);
  }
  return reader(typed);
}
