import { Random } from "@ontopic/core";
import type { RawText } from "@ontopic/corpus";

// What the teacher is given to read.

const EXCERPTS = 70_000;
/** In words. */
const [SHORTEST_EXCERPT, LONGEST_EXCERPT] = [8, 32];

/** A word alone is read mostly by its spelling. In a phrase that makes it the subject, it is read by its meaning. */
export const PROMPTS = [
  (word: string) => word,
  (word: string) => `a question about ${word}`,
  (word: string) => `the ${word} and related things`,
];

export const spaced = (lemma: string): string => lemma.replaceAll("_", " ");

/** A run of words from each of many paragraphs. */
export function excerptsOf(articles: readonly RawText[]): string[] {
  const random = new Random(1);
  const paragraphs = articles.flatMap(({ text }) => text.split("\n")).filter((line) => line.length > 200);
  return random.sample(paragraphs, EXCERPTS).map((paragraph) => {
    const words = paragraph.split(" ");
    const length = SHORTEST_EXCERPT + random.below(LONGEST_EXCERPT - SHORTEST_EXCERPT + 1);
    const first = random.below(Math.max(1, words.length - length));
    return words.slice(first, first + length).join(" ");
  });
}
