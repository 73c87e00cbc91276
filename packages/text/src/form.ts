import { hash, memoizeSlices, type SliceMemo } from "@ontopic/core";
import { Tag } from "@ontopic/corpus";
import { fold, isStopWord, type Lexicon, posIndex, type WeighedReading } from "@ontopic/lexicon";
import { inFull } from "./abbreviations.js";
import { isRunTogether } from "./word-parts.js";
import { Capital, type Digest } from "./wordnet-digest.js";

/** What the models see of a token. All are hashes or small codes. */
export interface Clues {
  word: number;
  ending2: number;
  ending3: number;
  /** Its capitals, digits and joining signs, and how WordNet capitalises it. */
  shape: number;
  /** A function word itself, or else the parts of speech that WordNet has for it, with their shares. */
  readings: number;
  /** A function word itself, or else its usual part of speech and its inflection. */
  kind: number;
  /** How often WordNet has seen it, from 0 to 3. */
  familiarity: number;
}

/** What is known about a token as it is written, whatever its context. */
export interface Form extends Clues {
  /** Folded, with underscores between the words of a term. */
  key: string;
  /** Its likeliest lemma as a noun, a verb, an adjective and an adverb. */
  lemmas: (string | null)[];
  /** The part of speech in which WordNet has seen it most, as an index into `lemmas`; −1 if WordNet lacks it. */
  usualPos: number;
  /** The noun that it can be the plural of, even where it is a noun itself: "chip" for "chips". */
  singular: string | null;
  /** Hashes of the key, the singular and the verb's lemma, by which terms are found; 0 for none. */
  keyHash: number;
  singularHash: number;
  verbHash: number;
  /** The tags that it can have, as bits. */
  possibleTags: number;
  /** How surely it is a clause's own verb, from 0 to 3; −1 for a word that opens another clause. */
  finiteness: number;
  /** The `Capital` of its likeliest noun. */
  capital: number;
  capitalised: boolean;
  isLowerCase: boolean;
  /** Whether it opens with a letter, or is a name such as ".NET". */
  isWord: boolean;
  /** Whether it is a word, a clitic or a number, and not punctuation. */
  isSpoken: boolean;
  isStopWord: boolean;
  /** Whether WordNet has seen it in use. */
  isCommon: boolean;
  /** Whether it has a capital, and WordNet has this very form as a name, perhaps among other things. */
  isName: boolean;
  /** Whether it may be a contraction or a compound. */
  mayDivide: boolean;
  /** Whether it ends in a stop of its own. */
  isShortened: boolean;
}

/** The form of a text, or of a slice of it. */
export type FormReader = SliceMemo<Form>;

/** What lies before a sentence and after it. */
export const EDGE: Clues = { word: 0, ending2: 0, ending3: 0, shape: 0, readings: 0, kind: 0, familiarity: 0 };

const CLITICS = new Map(
  Object.entries({ "n't": "not", "'s": "be", "'re": "be", "'m": "be", "'ve": "have", "'ll": "will", "'d": "would" }),
);
/** The sounds of speech and chat, some of which WordNet has as symbols: "er" is erbium. */
const INTERJECTION =
  /^(?:u+[hm]+|erm?|a+h+|o+h+|h+m+|mm+-?hmm?|mmm+|mhm|uh-(?:huh|oh|uh)|huh|yeah|yep|yup|nope|hey|wow|oops|lol|(?:ha){2,}|omg|btw)$/;
/** Such as "c++", "node.js", ".net" and "gpt-4". */
const TECHNICAL_NAME = /^(?:\p{L}.*(?:\+\+|#|\d)|[\p{L}\d]*\.\p{L}[\p{L}.]*\p{L})$|^\p{L}+-\d/u;
const FINITE =
  /^(?:am|is|are|was|were|ha[sd]|have|do|does|did|can|[cw]ould|may|might|must|shall|should|will|'(?:m|re|ve|ll|d))$/;
const CLAUSE_OPENER =
  /^(?:that|which|who|when|where|while|if|until|unless|because|so|but|then|how|what|i|you|he|she|it|we|they|[;:])$/;
const NAME = 1 << Tag.properNoun;
/** A noun, a verb, an adjective or an adverb. */
const UNKNOWN_WORD = 0b1111;

const Shape = { sign: 1, number: 2, numbered: 3, lower: 4, capital: 5, capitals: 6 };

function shapeOf(text: string): number {
  if (/^\p{N}/u.test(text)) return /\p{L}/u.test(text) ? Shape.numbered : Shape.number;
  if (!/^[^:;]?\p{L}/u.test(text)) return Shape.sign;
  return /^\.?\p{Lu}{2}/u.test(text) ? Shape.capitals : /^\p{Lu}/u.test(text) ? Shape.capital : Shape.lower;
}

/** The only tag of what is no ordinary word, if it is none. */
function tagBySpelling(key: string, shape: number, isKnown: boolean): Tag | null {
  if (shape === Shape.sign) return Tag.punctuation;
  if (shape === Shape.number || (shape === Shape.numbered && !isKnown)) return Tag.number;
  if (isKnown) return null;
  if (/[/@]|^www\./.test(key)) return Tag.other;
  return TECHNICAL_NAME.test(key) ? Tag.properNoun : null;
}

/** The spellings under which WordNet may list a key. */
function spellingsOf(key: string): string[] {
  if (key.endsWith(".")) return [inFull(key) ?? key];
  if (!/[-_]/.test(key)) return [CLITICS.get(key) ?? key];
  if (!key.includes("-")) return [key, key.replaceAll("_", "-")];
  const solid = key.replace(/(?<=\p{L}{2})-(?=\p{L})/u, "");
  return [...new Set([key, key.replaceAll("-", "_"), key.replaceAll("_", "-"), solid])];
}

/** From 1 to 4. */
const shareLevel = (share: number) => (share === 1 ? 4 : share > 0.3 ? 3 : share > 0.07 ? 2 : 1);

/** Describes tokens, remembering the common ones. `seenTags` gives the tags, as bits, that WordNet cannot tell of a key. */
export function formReader(
  { wordnet, morphology }: Lexicon,
  { capitals }: Digest,
  seenTags: (key: string) => number = () => 0,
): FormReader {
  /** "iOS", "ios" and "AWS" are no plurals, though "CDs" and "CARS" are. */
  function isFalsePlural(text: string, lemma: string, { word }: WeighedReading): boolean {
    if (!text.endsWith("S")) return lemma.length < 3 && wordnet.frequency(word) < 5 && !/\p{Lu}{2}s$/u.test(text);
    return lemma.length < 3 || wordnet.frequency(word) === 0 || /\p{Ll}/u.test(text);
  }

  return memoizeSlices(130_000, (text: string): Form => {
    const isPlain = /^[A-Za-z][a-z]*$/.test(text);
    const key = isPlain ? text.toLowerCase() : fold(text).replace(/^(?:``|''|[“”])$/, '"');
    const shape = isPlain ? (key === text ? Shape.lower : Shape.capital) : shapeOf(text);
    const capitalised = shape >= Shape.capital;
    const found = isPlain ? morphology.readings(key) : spellingsOf(key).flatMap((one) => morphology.readings(one));
    const last = key.charCodeAt(key.length - 1);

    const lemmas: (string | null)[] = [null, null, null, null];
    const weights = [0, 0, 0, 0];
    let singular: string | null = null;
    let usualPos = -1;
    let capital: number = Capital.never;
    let isName = false;
    let isCommon = false;
    for (let i = 0; i < found.length; i++) {
      const reading = found[i]!;
      const lemma = wordnet.lemma(reading.word);
      const pos = posIndex(reading.pos);
      const isOwn = lemma === key;
      if (last === 0x73 && lemma.length === key.length - 1 && isFalsePlural(text, lemma, reading)) continue;
      if (pos === 0 && isOwn) isName = capitalised && capitals[reading.word] !== Capital.never;
      else if (pos === 0) singular ??= lemma;
      if (lemmas[pos] !== null) continue;
      lemmas[pos] = lemma;
      weights[pos] = reading.likelihood;
      if (usualPos < 0 || reading.likelihood > weights[usualPos]!) usualPos = pos;
      if (pos === 0) capital = capitals[reading.word]!;
      isCommon ||= wordnet.frequency(reading.word, reading.pos) > 0;
    }

    const most = usualPos < 0 ? 0 : weights[usualPos]!;
    let readings = 0;
    let known = 0;
    for (let pos = 0; pos < 4; pos++) {
      readings *= 16;
      if (lemmas[pos] === null) continue;
      known |= 1 << pos;
      readings += shareLevel(weights[pos]! / most) + (lemmas[pos] === key ? 0 : 8);
    }
    if (readings & 0x8888) readings += last << 16;

    const keyHash = hash(key);
    const isStop = isStopWord(key);
    const isFunctional = isStop || shape === Shape.sign || (!isPlain && CLITICS.has(key));
    const isSound = (isPlain || shape !== Shape.capitals) && !isCommon && INTERJECTION.test(key);
    const only = isSound ? Tag.other : isPlain ? null : tagBySpelling(key, shape, known !== 0);
    const seen = seenTags(key);
    const ordinary = isFunctional && seen ? seen : seen | (known || UNKNOWN_WORD);
    // Capitals stress "FREE", and make a name of "AIDS".
    const isStressed = shape === Shape.capitals && isCommon && !isName && key.length > 3;
    const mayBeName = capitalised && !isStressed && (!isFunctional || shape === Shape.capitals || (seen & NAME) !== 0);
    return {
      word: shape === Shape.number ? 1 : keyHash,
      ending2: (key.charCodeAt(key.length - 2) << 16) | last,
      ending3: (key.charCodeAt(key.length - 3) << 20) ^ (key.charCodeAt(key.length - 2) << 10) ^ last,
      shape: shape + (isPlain || !/[-_.]/.test(key) ? 0 : 8) + (capitalised ? 16 * capital : 0),
      readings: isFunctional ? keyHash : readings || -Math.min(shape, Shape.lower),
      kind: isFunctional ? keyHash : usualPos < 0 ? -shape : 1 + usualPos + (lemmas[usualPos] === key ? 0 : 4 * last),
      familiarity: most > 30 ? 3 : most > 5 ? 2 : Number(isCommon),
      key,
      lemmas,
      usualPos,
      singular,
      keyHash,
      singularHash: singular === null ? 0 : hash(singular),
      verbHash: lemmas[1] === null || lemmas[1] === key || lemmas[1] === singular ? 0 : hash(lemmas[1]!),
      possibleTags: only !== null ? 1 << only : mayBeName ? ordinary | NAME : ordinary & ~NAME,
      finiteness: isFunctional
        ? FINITE.test(key)
          ? 3
          : CLAUSE_OPENER.test(key)
            ? -1
            : 0
        : !lemmas[1] || key.endsWith("ing")
          ? 0
          : usualPos === 1
            ? 2
            : Number(lemmas[1] !== key || weights[1]! > 0.3 * most),
      capital,
      capitalised,
      isLowerCase: shape === Shape.lower,
      isWord: shape >= Shape.lower,
      isSpoken: shape !== Shape.sign,
      isStopWord: isStop,
      isCommon,
      isName,
      mayDivide: isPlain
        ? isRunTogether(key)
        : !isSound && ((key.length > 2 && /[-'_]/.test(key)) || isRunTogether(key)),
      isShortened: last === 0x2e && shape !== Shape.sign,
    };
  });
}
