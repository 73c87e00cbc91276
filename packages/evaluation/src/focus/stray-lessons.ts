import type { Random } from "@ontopic/core";
import { whole } from "@ontopic/corpus";
import type { Lexicon } from "@ontopic/lexicon";
import type { Example } from "@ontopic/statistics/learners";
import { Host, Sentences, suspectPassages } from "@ontopic/topics/research";
import { another, compose, excerpt, type Line, planted, proseOf, relaid } from "./lines.js";
import type { Shelves } from "./shelves.js";

/** In sentences. */
const HOSTS = [3, 4, 5, 6, 8, 10, 14, 20, 30, 50, 80, 150, 150, 450, 450];
const GUESTS = [1, 1, 1, 1, 1, 2, 2, 3, 3, 4, 5, 6, 6, 8, 12, 20, 30];
/** How many passages a text is given. */
const PLANTINGS = [0, 0, 0, 1, 1, 1, 1, 1, 1, 2];
/** A guest has at most this many sentences for each of its host's. */
const LARGEST_GUEST = 0.6;

/** A text of any genre and layout, with up to two passages of other texts in it. */
export function randomPlanting({ articles, books, pages, meetings, chats }: Shelves, random: Random): Line[] {
  const genres = [
    ...new Array(11).fill(articles),
    books,
    books,
    books,
    books,
    pages,
    pages,
    meetings.flat(),
    meetings.flat(),
    chats,
  ];
  const genre: Shelves["articles"] = random.pick(genres);
  const text = random.pick(genre);
  const all = genre === articles && random.next() < 0.6 ? proseOf(text.lines) : text.lines;
  const length = random.pick(HOSTS);
  let lines = random.next() < 0.3 ? all.slice(0, length) : excerpt(all, length, random);
  // Two pages of one manual, or two meetings of one project, are not off each other's topic.
  const others =
    (genre === articles || genre === books) && random.next() < 0.7 ? genre : random.pick([articles, books]);
  const sizes = GUESTS.filter((size) => size <= Math.max(1, LARGEST_GUEST * lines.length));
  let guest = another(others, text, random);
  for (let left = length < 10 ? random.below(2) : random.pick(PLANTINGS); left > 0; left--) {
    if (random.next() < 0.7) guest = another(others, text, random);
    const how = genre !== books && random.next() < 0.35 ? "apart" : "unmarked";
    lines = planted(lines, excerpt(proseOf(guest.lines), random.pick(sizes), random), how, random);
  }
  return random.next() < 0.2 ? relaid(lines, random.pick(["paragraph", null] as const)) : lines;
}

/** Each suspect passage of a text, labelled by how nearly it is a planted one. */
export function strayLessons(lexicon: Lexicon, lines: readonly Line[], document = compose(lines)): Example<string>[] {
  const sentences = new Sentences(lexicon, document);
  return suspectPassages(new Host(sentences).read(sentences.distinct(whole(sentences.document)))).map(
    ({ first, end, evidence }) => {
      const hits = lines.slice(first, end).filter((line) => line.planted).length;
      let [from, to] = [first, end];
      while (lines[from]!.planted && lines[from - 1]?.planted) from--;
      while (lines[to - 1]!.planted && lines[to]?.planted) to++;
      return { features: evidence, label: (hits / (to - from)) ** 2 };
    },
  );
}
