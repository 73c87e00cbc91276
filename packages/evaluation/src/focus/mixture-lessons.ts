import type { Random } from "@ontopic/core";
import { type Document, Tag } from "@ontopic/corpus";
import { spansFrom } from "@ontopic/topics/research";
import { compose, excerpt, proseOf } from "./lines.js";
import type { Shelves } from "./shelves.js";

/** In sentences. Every length is as often intact as mixed, so length itself predicts nothing. */
const LENGTHS = [2, 3, 4, 4, 4, 5, 6, 6, 8, 8, 12, 20, 40, 60, 200];
const SOURCES = [2, 2, 2, 2, 3, 4, 6, 10, 20];
/** The scores aimed at for unrelated sentences and for an intact passage. The room beyond keeps the ends graded. */
export const [SCATTERED, INTACT] = [0.04, 0.9];
/** Over 1, so that two equal halves on two subjects are nearer scattered than intact. */
const STRICTNESS = 1.5;
/** The share of mixtures whose sources take turns, and of all passages with one word added to every sentence. */
const [INTERLEAVED, STUFFED] = [0.25, 0.1];

/** What passages of these lengths should score together, from the share of their pairs of sentences that share a source. */
export function deservedScore(lengths: readonly number[]): number {
  const pairs = (size: number) => size * (size - 1);
  const all = lengths.reduce((sum, length) => sum + length);
  const together = lengths.reduce((sum, length) => sum + pairs(length), 0) / pairs(all);
  return SCATTERED + (INTACT - SCATTERED) * together ** STRICTNESS;
}

/** An intact passage or a mixture of several, and what it should score. */
export function randomMixture(
  { articles, books, pages }: Shelves,
  random: Random,
): { document: Document; deserved: number } {
  const length = random.pick(LENGTHS);
  const count = random.next() < 0.5 ? 1 : Math.min(length, random.pick(SOURCES));
  const texts = random.sample(random.pick([articles, articles, articles, books]), count);
  if (random.next() < 0.1) texts[0] = random.pick(pages);
  const gaps = Array.from({ length: length - 1 }, (_, gap) => gap + 1);
  const interleaved = count > 1 && random.next() < INTERLEAVED;
  const passages = spansFrom(random.sample(gaps, count - 1), length).map(({ first, end }, source) =>
    excerpt(proseOf(texts[source]!.lines), interleaved ? Math.ceil(length / count) : end - first, random),
  );
  const jitter = random.pick([0, 3]);
  const lines = passages
    .flatMap((passage) =>
      passage.map((line, place) => ({ line, turn: interleaved ? place + jitter * random.next() : 0 })),
    )
    .sort((a, b) => a.turn - b.turn)
    .map(({ line }) => line);
  const { tags, lemmas, vocabulary } = random.pick(articles).lines[0]!.document;
  const noun =
    random.next() < STUFFED
      ? vocabulary[random.pick(lemmas.filter((_, token) => tags[token] === Tag.noun))]
      : undefined;
  return { document: compose(lines, noun), deserved: deservedScore(passages.map(({ length }) => length)) };
}
