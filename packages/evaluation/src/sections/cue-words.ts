import { Tag } from "@ontopic/corpus";
import type { Lesson } from "./lessons.js";

/** How many words are taken for being common, and how many from each genre for being found where its sections open. */
const [COMMON, TELLING] = [350, 60];
/** In sentences: how much of a section is its opening, and how much of the one before leads up to it. */
const [OPENING, LEAD_UP] = [2, 1];
/** In how many openings a word must be found. */
const LEAST_OPENINGS = 12;

/** The sentences that hold each word, other than as a name: in all, and at openings. The empty word is in every sentence. */
type Tally = Map<string, { all: number; opening: number }>;

function addTo(tally: Tally, { document: { sentences, tags, lemmas, vocabulary }, sections }: Lesson): void {
  const entryOf = (word: string) => tally.get(word) ?? tally.set(word, { all: 0, opening: 0 }).get(word)!;
  const [entries, every] = [vocabulary.map(entryOf), entryOf("")];
  const opens = new Uint8Array(sentences.length);
  for (const first of sections ?? []) if (first > 0) opens.fill(1, first - LEAD_UP, first + OPENING);
  for (let sentence = 0; sentence < sentences.length - 1; sentence++) {
    const held = new Set([every]);
    for (let token = sentences[sentence]!; token < sentences[sentence + 1]!; token++)
      if (tags[token] !== Tag.properNoun) held.add(entries[lemmas[token]!]!);
    for (const entry of held) {
      entry.all++;
      entry.opening += opens[sentence]!;
    }
  }
}

/** Stops and commas are left out, since transcripts often lack them. */
const best = (words: Iterable<string>, score: (word: string) => number, count: number) =>
  Array.from(words, (word) => ({ word, score: /^[.,]?$| /.test(word) ? 0 : score(word) }))
    .filter(({ score }) => score > 0)
    .sort((a, b) => b.score - a.score)
    .slice(0, count)
    .map(({ word }) => word);

/** The words that are common in two genres at least, and those that mark where the sections of one open. */
export function cueWords(lessons: readonly Lesson[]): string[] {
  const genres = new Map<string, Tally>();
  for (const lesson of lessons) {
    // Joined texts only repeat the others.
    if (lesson.genre === "splices" || lesson.document.id.includes("+")) continue;
    if (!genres.has(lesson.genre)) genres.set(lesson.genre, new Map());
    addTo(genres.get(lesson.genre)!, lesson);
  }
  const tallies = [...genres.values()];
  const secondRate = (word: string) =>
    tallies.map((tally) => (tally.get(word)?.all ?? 0) / tally.get("")!.all).sort((a, b) => b - a)[1] ?? 0;
  const telling = tallies.flatMap((tally) => {
    const rate = tally.get("")!.opening / tally.get("")!.all;
    // Poisson's log likelihood ratio, for words found at openings more often than chance would have it.
    function excess(word: string): number {
      const { all, opening } = tally.get(word)!;
      const expected = rate * all;
      return opening < Math.max(LEAST_OPENINGS, expected)
        ? 0
        : opening * Math.log(opening / expected) - opening + expected;
    }
    return best(tally.keys(), excess, TELLING);
  });
  return [
    ...new Set([...best(new Set(tallies.flatMap((tally) => [...tally.keys()])), secondRate, COMMON), ...telling]),
  ];
}
