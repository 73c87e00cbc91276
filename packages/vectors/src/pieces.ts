import { addScaled, normalise } from "./algebra.js";
import type { WordVector } from "./word-vectors.js";

/** Uses in a million words, or null for a word without a row. */
type Frequency = (word: string) => number | null;

/** An ending, and what the base form has in its place. */
const ENDINGS: readonly (readonly [RegExp, string])[] = [
  [/(?<=..[^s])s$/, ""],
  [/(?<=...)ies$/, "y"],
  [/(?<=...)es$/, ""],
  [/(?<=....)(?:ed|ing|ers?)$/, ""],
  [/(?<=...)(?:ed|ing|ers?)$/, "e"],
  [/(?<=..([^aeiou]))\1(?:ed|ing|ers?)$/, ""],
  [/(?<=...[^aeiou])our$/, "or"],
  [/(?<=...)is(e|ed|es|ing|ation)$/, "iz$1"],
  // A version: "python3".
  [/(?<=[a-z]{3})[\d.]{1,5}$/, ""],
];

/** What stemmers cut off. */
const CUT_OFF =
  "e ion ation ate er or al ial ic ical ity ive ative ment ement ence ance ent ant ous ize ization ism ist is able y".split(
    " ",
  );
const [SHORTEST_STEM, COMMON_WORD] = [4, 2];

/** The commonest word that `stem` may be what a stemmer left of: "polic", "compani". */
function completed(stem: string, frequency: Frequency): string | undefined {
  if (stem.length < SHORTEST_STEM) return undefined;
  const uses = (word: string) => (frequency(word) ?? 0) / (word === `${stem}y` ? 10 : 1);
  const words = [stem.replace(/i$/, "y"), `${stem}s`, ...CUT_OFF.map((ending) => stem + ending)];
  let [best, most] = [words[0]!, -1];
  for (const word of words) {
    const own = uses(word);
    if (own > most) [best, most] = [word, own];
  }
  return (frequency(best) ?? 0) >= COMMON_WORD ? best : undefined;
}

const LONGEST_WORD = 30;
/**
 * How common each half of a compound must be, by its length. Any string can be cut into short, rare words, and
 * gibberish must stay unknown.
 */
const leastFrequency = (length: number) => (length < 3 ? Infinity : length === 3 ? 20 : length === 4 ? 3 : 0.5);
const SHORTEST_COMPOUND = 7;

function baseOf(word: string, frequency: Frequency): string | undefined {
  if (frequency(word) !== null) return word;
  for (const [ending, base] of ENDINGS) {
    const form = word.replace(ending, base);
    if (form !== word && frequency(form) !== null) return form;
  }
  return undefined;
}

/** The two common words that `word` joins, as "gridview" does. */
function halvesOf(word: string, frequency: Frequency): string[] {
  const uses = (half: string) => {
    const found = frequency(half) ?? 0;
    return found < leastFrequency(half.length) ? 0 : found;
  };
  let [best, bestOdds] = [[] as string[], 0];
  for (let cut = 3; word.length >= SHORTEST_COMPOUND && cut <= word.length - 3; cut++) {
    const first = word.slice(0, cut);
    const second = uses(first) > 0 && baseOf(word.slice(cut), frequency);
    const odds = second ? uses(first) * uses(second) : 0;
    if (second && odds > bestOdds) [best, bestOdds] = [[first, second], odds];
  }
  return best;
}

/** What a word without a row is read through. None for gibberish. `guessed` says that the word does not mark its pieces. */
export function piecesOf(word: string, frequency: Frequency): { pieces: string[]; guessed: boolean } {
  const parts = word.split(/[\s_/-]+|[.'](?=\p{L}{2})/u).filter(Boolean);
  if (parts.length !== 1) return { pieces: parts, guessed: false };
  const [only] = parts as [string];
  if (only.length > LONGEST_WORD) return { pieces: [], guessed: false };
  const base = baseOf(only, frequency) ?? completed(only, frequency);
  return base ? { pieces: [base], guessed: false } : { pieces: halvesOf(only, frequency), guessed: true };
}

/** The vector of `word` as the weighted sum of its parts'. It weighs `share` of its weightiest part. */
export function blend(word: string, parts: readonly WordVector[], share = 1): WordVector | null {
  if (parts.length === 0) return null;
  const sum = new Float32Array(parts[0]!.vector.length);
  let [weight, frequency] = [0, Infinity];
  for (const part of parts) {
    addScaled(sum, part.vector, part.weight);
    weight = Math.max(weight, part.weight);
    frequency = Math.min(frequency, part.frequency);
  }
  return { word, vector: normalise(sum), weight: share * weight, frequency: frequency / 10 };
}
