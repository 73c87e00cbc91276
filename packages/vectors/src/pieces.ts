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
  const best = words.reduce((a, b) => (uses(b) > uses(a) ? b : a));
  return (frequency(best) ?? 0) >= COMMON_WORD ? best : undefined;
}

const LONGEST_WORD = 30;
/**
 * How common each half of a compound must be, by its length. Any string can be cut into short, rare words, and
 * gibberish must stay unknown.
 */
const leastFrequency = (length: number) => (length < 3 ? Infinity : length === 3 ? 20 : length === 4 ? 3 : 0.5);
const SHORTEST_COMPOUND = 7;

const baseOf = (word: string, frequency: Frequency) =>
  [word, ...ENDINGS.map(([ending, base]) => word.replace(ending, base))].find((form) => frequency(form) !== null);

/** The two common words that `word` joins, as "gridview" does. */
function halvesOf(word: string, frequency: Frequency): string[] {
  let [best, bestOdds] = [[] as string[], 0];
  for (let cut = 3; word.length >= SHORTEST_COMPOUND && cut <= word.length - 3; cut++) {
    const halves = [word.slice(0, cut), baseOf(word.slice(cut), frequency) ?? ""];
    const uses = halves.map((half) => frequency(half) ?? 0);
    if (halves.some((half, i) => uses[i]! < leastFrequency(half.length)) || uses[0]! * uses[1]! <= bestOdds) continue;
    [best, bestOdds] = [halves, uses[0]! * uses[1]!];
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
