import { hash, memoize } from "@ontopic/core";
import { Tag } from "@ontopic/corpus";
import { fold, isStopWord, type Lexicon, PARTS_OF_SPEECH } from "@ontopic/lexicon";
import { inFull } from "./abbreviations.js";
import { isRunTogether } from "./word-parts.js";

/** What is known about a token as it is written, whatever its context. */
export interface Form {
  /** Folded, with underscores between the words of a term. */
  key: string;
  /** Its likeliest lemma as a noun, a verb, an adjective and an adverb. */
  lemmas: (string | null)[];
  /** The part of speech in which WordNet has seen it most, as an index into `lemmas`; −1 if WordNet lacks it. */
  usualPos: number;
  /** The tag that it has in every context, if there is one. */
  sureTag: number | null;
  /** The tags that it can have, as bits. */
  possibleTags: number;
  /** The terms that it can open, by their second word; filled in by `TermFinder`. */
  terms: Map<string, string[][]> | null | undefined;
  capitalised: boolean;
  isLowerCase: boolean;
  /** Whether WordNet has seen it in use as an ordinary word. */
  isCommon: boolean;
  /** Whether it has a capital, and WordNet has it as a name, perhaps among other things. */
  isName: boolean;
  /** Whether it may be a contraction or a compound. */
  mayDivide: boolean;
  /** Whether, as a noun, it has a lemma other than itself. */
  isPlural: boolean;
  /** The noun that it can be the plural of, even where it is a noun itself: "chip" for "chips". */
  singular: string | null;
  isWord: boolean;
  /** Whether it is a word, a clitic or a number, and not punctuation. */
  isSpoken: boolean;
  isStopWord: boolean;
  /** Hashes for the tagger: of the key, of its endings, of its shape, and of what WordNet says it can be. */
  word: number;
  ending2: number;
  ending3: number;
  shape: number;
  readings: number;
  /** A hash of a function word itself, or else of its usual part of speech and its inflection. */
  kind: number;
}

export type FormReader = (text: string) => Form;

/** What lies before a sentence and after it. */
export const EDGE = { word: 0, ending2: 0, ending3: 0, shape: 0, readings: 0, kind: 0 };

const CLITICS = new Map(
  Object.entries({ "n't": "not", "'s": "be", "'re": "be", "'m": "be", "'ve": "have", "'ll": "will", "'d": "would" }),
);

/** The sounds of speech and chat, some of which WordNet has as symbols: "er" is erbium. */
const INTERJECTION =
  /^(?:u+[hm]+|erm?|a+h+|o+h+|h+m+|mm+-?hmm?|mmm+|mhm|uh-(?:huh|oh|uh)|huh|yeah|yep|yup|nope|hey|wow|oops|lol|(?:ha){2,}|omg|btw)$/;

/** Such as "c++", "node.js", ".net" and "gpt-4". */
const TECHNICAL_NAME = /^(?:\p{L}.*(?:\+\+|#|\d)|[\p{L}\d]*\.\p{L}[\p{L}.]*\p{L})$|^\p{L}+-\d/u;

/** WordNet also lists names, numbers, and words such as "following". */
const OPEN_TO_ANY = (1 << Tag.properNoun) | (1 << Tag.number) | (1 << Tag.preposition);

function shapeOf(text: string): string {
  if (/^[a-z]+$/.test(text)) return "a";
  if (/^\p{N}/u.test(text)) return /\p{L}/u.test(text) ? "1a" : "1";
  if (!/\p{L}/u.test(text) || /^[:;]/.test(text)) return ".";
  return (/^\p{Lu}{2}/u.test(text) ? "AA" : /^\p{Lu}/u.test(text) ? "A" : "a") + (/[-_.]/.exec(text)?.[0] ?? "");
}

/** "iOS", "ios" and "DOS" are no plurals, though "CDs" and "CARS" are. */
function isFalsePlural(text: string, key: string, lemma: string, frequency: number): boolean {
  if (key !== `${lemma}s` || /\p{Lu}{2}s$/u.test(text)) return false;
  if (text.endsWith("S")) return lemma.length < 3 || frequency === 0 || /\p{Ll}/u.test(text);
  return lemma.length < 3 && frequency < 5;
}

function tagBySpelling(text: string, key: string, isKnown: boolean): Tag | null {
  if (INTERJECTION.test(key) && !/^\p{Lu}{2}$/u.test(text)) return Tag.other;
  return !isKnown && TECHNICAL_NAME.test(key) ? Tag.properNoun : null;
}

/** Describes tokens, remembering the common ones. */
export function formReader(
  { wordnet, morphology }: Lexicon,
  sureTag: (text: string) => number | null = () => null,
): FormReader {
  return memoize(80_000, (text: string): Form => {
    const key = fold(text).replace(/^(?:``|''|[“”])$/, '"');
    const spellings = /[-_]/.test(key)
      ? new Set([key, key.replaceAll("-", "_"), key.replaceAll("_", "-"), key.replace(/(?<=\p{L}{2})-(?=\p{L})/u, "")])
      : [CLITICS.get(key) ?? (key.endsWith(".") ? inFull(key) : undefined) ?? key];
    const lemmas: (string | null)[] = [];
    const counts: number[] = [];
    for (const pos of PARTS_OF_SPEECH) {
      let word: number | undefined;
      for (const spelling of spellings) word ??= morphology.baseForms(spelling, pos)[0];
      if (word !== undefined && isFalsePlural(text, key, wordnet.lemma(word), wordnet.frequency(word)))
        word = morphology.baseForms(key, pos).find((other) => wordnet.lemma(other) === key);
      lemmas.push(word === undefined ? null : wordnet.lemma(word));
      counts.push(word === undefined ? 0 : wordnet.frequency(word, pos) + 1);
    }
    const most = Math.max(...counts);
    let readings = "";
    counts.forEach((count, i) => {
      readings +=
        count === 0 ? "-" : `${lemmas[i] === key ? "=" : key.at(-1)}${count === most ? 2 : Number(count > most / 6)}`;
    });
    const shape = shapeOf(text);
    const capitalised = shape.startsWith("A");
    const usualPos = most === 0 ? -1 : counts.indexOf(most);
    const own = capitalised ? wordnet.word(key) : null;
    const nouns = lemmas[0] ? morphology.baseForms(key, "n") : [];
    const inflection = lemmas[usualPos] === key ? "" : key.at(-1);
    return {
      key,
      lemmas,
      usualPos,
      sureTag: tagBySpelling(text, key, most > 0) ?? sureTag(text),
      possibleTags:
        most === 0 || isStopWord(key) || CLITICS.has(key)
          ? -1
          : lemmas.reduce((bits, lemma, pos) => (lemma ? bits | (1 << pos) : bits), OPEN_TO_ANY),
      terms: undefined,
      capitalised,
      isLowerCase: shape.startsWith("a"),
      isCommon: most > 1,
      isName: own !== null && wordnet.senses(own, "n").some((sense) => wordnet.isCapitalised(sense)),
      mayDivide: (key.length > 2 && /[-'_]/.test(key)) || isRunTogether(key),
      isPlural: lemmas[0] !== null && lemmas[0] !== key,
      singular: nouns.map((word) => wordnet.lemma(word)).find((lemma) => lemma !== key) ?? null,
      isWord: /^a/i.test(shape),
      isSpoken: shape !== ".",
      isStopWord: isStopWord(key),
      word: hash(shape === "1" ? "0" : key),
      ending2: hash(key.slice(-2)),
      ending3: hash(key.slice(-3)),
      shape: hash(shape),
      readings: hash(isStopWord(key) || shape === "." ? key : most === 0 ? shape : readings),
      kind: hash(isStopWord(key) || CLITICS.has(key) ? key : most === 0 ? shape : `${usualPos}${inflection}`),
    };
  });
}
