import type { Random } from "@ontopic/core";
import { isStopWord, type Lexicon } from "@ontopic/lexicon";
import type { RatedTopic } from "../data/data-folder.js";

const [COMMONEST, BLANDEST, COMMONEST_VERBS] = [200, 60, 25];
/** In tags. */
const EVERYDAY = 3;

/** Words to draw groups from at random. Such a group has no topic. */
export interface WordPools {
  /** The words of all the topics that WordNet knows. */
  topical: string[];
  /** The most often tagged lemmas. */
  common: string[];
  /** The blandest of the common ones. */
  vague: string[];
  /** The commonest verbs. */
  verbs: string[];
  /** Lemmas that are mostly nouns, and in everyday use. */
  nouns: string[];
  /** Every lemma. Nearly all are rare. */
  rare: string[];
}

export function wordPools({ wordnet, morphology, wordVectors }: Lexicon, topics: readonly RatedTopic[]): WordPools {
  const words = Array.from({ length: wordnet.size.words }, (_, word) => ({
    lemma: wordnet.lemma(word),
    uses: wordnet.frequency(word),
    asVerb: wordnet.frequency(word, "v"),
    asNoun: wordnet.frequency(word, "n"),
  }));
  const weightOf = (lemma: string) => wordVectors.of(lemma)?.weight ?? 1;
  const tagged = words.filter(({ uses }) => uses > 0).sort((a, b) => b.uses - a.uses);
  return {
    topical: [...new Set(topics.flatMap((topic) => topic.words))].filter((word) => morphology.lookup(word).length > 0),
    common: tagged.slice(0, COMMONEST).map(({ lemma }) => lemma),
    vague: tagged
      .slice(0, COMMONEST)
      .map(({ lemma }) => lemma)
      .sort((a, b) => weightOf(a) - weightOf(b))
      .filter((lemma) => !isStopWord(lemma))
      .slice(0, BLANDEST),
    verbs: tagged
      .filter(({ lemma, uses, asVerb }) => asVerb > uses / 2 && !isStopWord(lemma))
      .slice(0, COMMONEST_VERBS)
      .map(({ lemma }) => lemma),
    nouns: tagged
      .filter(({ lemma, uses, asNoun }) => asNoun >= Math.max(EVERYDAY, uses / 2) && !isStopWord(lemma))
      .map(({ lemma }) => lemma),
    rare: words.map(({ lemma }) => lemma),
  };
}

/** How many of a mix's ten words each topic gives. */
const SHAPES = [
  [8, 2],
  [6, 2, 2],
  [5, 5],
  [4, 3, 3],
  [4, 2, 2, 2],
];
/** About the mean rating of a topic, on the scale from 0 to 1. */
export const TYPICAL_RATING = 0.7;
export const mixRating = (mostFromOne: number) => (TYPICAL_RATING * (mostFromOne - 2)) / 8;

/** Ten words from several topics, and what the similarity paper expects of them: 0 with two from each, rising evenly. */
export function mixTopics(topics: readonly RatedTopic[], random: Random): { words: string[]; rating: number } {
  const shape = random.pick(SHAPES);
  const words = random
    .sample(topics, shape.length)
    .flatMap(({ words }, i) => random.sample(words.slice(0, 10), shape[i]));
  return { words, rating: mixRating(shape[0]!) };
}

/** Of a topic's first five words, on the scale from 1 to 3. */
const WELL_RATED = 2.8;

/** The first few words of a well-rated topic, the same with a stranger among them, and as many strangers. */
export function shortLists(
  topics: readonly RatedTopic[],
  strangers: readonly string[],
  random: Random,
): { words: string[]; rating: number }[] {
  const { words, ratings } = random.pick(topics.filter(({ ratings }) => ratings[0]! >= WELL_RATED));
  const [size, rating] = [2 + random.below(3), (ratings[0]! - 1) / 2];
  const own = random.sample(words.slice(0, 5), size);
  return [
    { words: own, rating },
    // It is worth the share of its pairs that are left.
    { words: [...own.slice(1), random.pick(strangers)], rating: (rating * (size - 2)) / size },
    { words: random.sample(strangers, size), rating: 0 },
  ];
}

/** Two well-rated topics, as many words of each. It is rated as `mixTopics` rates five and five. */
export function twoTopics(topics: readonly RatedTopic[], random: Random): { words: string[]; rating: number } {
  const size = 3 + random.below(6);
  const both = random.sample(
    topics.filter(({ ratings }) => ratings[0]! >= WELL_RATED),
    2,
  );
  return { words: both.flatMap(({ words }) => words.slice(0, size)), rating: mixRating(5) };
}
