import type { Random } from "@ontopic/core";
import { kFolds } from "@ontopic/statistics";
import { fitWeights } from "@ontopic/statistics/learners";
import { creditOf, featuresOf, type GroupFeatures, type GroupModel, homogeneityOf } from "@ontopic/topics/research";
import type { RatedTopic } from "../data/data-folder.js";
import { mixTopics, shortLists, twoTopics, wordPools } from "./non-topics.js";
import { type ListResources, linksUnder, type StudiedGroup, studyGroup } from "./studied-group.js";

/** The lengths at which each topic was rated. */
export const RATED_LENGTHS = [5, 10, 15, 20];
export const GROUP_FEATURES: readonly (keyof GroupFeatures)[] = [
  "cohesion",
  "split",
  "divided",
  "brevity",
  "certainty",
  "names",
  "amounts",
  "vagueness",
];
/** Of each kind. People rated only a topic model's output, which never is as bad as a list can be. */
const MADE_UP_GROUPS = 400;
const MADE_UP_LENGTHS = [2, 3, 5, 10, 15, 20];
/** Two or three words are unrelated far more often than not. */
const STRANGE_PAIRS = 4;
const FOLDS = 5;

/** The weights for encoders are fitted on every other rated topic, and tested on the rest. */
export const halfOf = (topics: readonly RatedTopic[], part: "fitting" | "testing"): RatedTopic[] =>
  topics.filter((_, i) => (i % 2 === 0) === (part === "fitting"));

export interface RatingCase {
  group: StudiedGroup;
  /** From 0 to 1. */
  rating: number;
  /** Which topic, at which length. Absent for a made-up group, whose rating is ours. */
  rated?: { topic: RatedTopic; length: number };
}

export interface DescribedCase extends RatingCase {
  features: GroupFeatures;
}

/** Every topic at every length, then mixes of topics, words drawn at random, and lists shorter than any rated. */
export async function ratingCases(
  resources: ListResources,
  topics: readonly RatedTopic[],
  random: Random,
): Promise<RatingCase[]> {
  const cases: RatingCase[] = [];
  const add = async ({ words, ...rest }: { words: string[] } & Omit<RatingCase, "group">) => {
    const group = await studyGroup(resources, words);
    if (group) cases.push({ group, ...rest });
  };
  for (const topic of topics) {
    for (const [i, length] of RATED_LENGTHS.entries())
      await add({ words: topic.words.slice(0, length), rating: (topic.ratings[i]! - 1) / 2, rated: { topic, length } });
  }
  const { topical, common, vague, verbs, nouns } = wordPools(resources.lexicon, topics);
  for (let i = 0; i < MADE_UP_GROUPS; i++) {
    await add(mixTopics(topics, random));
    await add(twoTopics(topics, random));
    for (const pool of [topical, random.pick([common, vague, verbs])])
      await add({ words: random.sample(pool, random.pick(MADE_UP_LENGTHS)), rating: 0 });
    for (let pair = 0; pair < STRANGE_PAIRS; pair++)
      await add({ words: random.sample(nouns, 2 + (pair % 2)), rating: 0 });
    for (const short of shortLists(topics, topical, random)) await add(short);
  }
  return cases;
}

export const describeCases = (cases: readonly RatingCase[], link: GroupModel["link"]): DescribedCase[] =>
  cases.map((one) => ({ ...one, features: featuresOf(one.group, linksUnder(one.group, link)) }));

export function fitHomogeneity(cases: readonly DescribedCase[], names = GROUP_FEATURES): GroupModel["homogeneity"] {
  const examples = cases.map(({ features, group, rating }) => ({
    features,
    label: Math.min(1, rating / creditOf(group)),
  }));
  return fitWeights(names, examples);
}

/** Each rated case's homogeneity under weights that were fitted without its topic's rating at any length. */
export function crossValidatedHomogeneity(
  cases: readonly DescribedCase[],
  random: Random,
  names = GROUP_FEATURES,
): (number | null)[] {
  const topics = new Set(cases.flatMap(({ rated }) => rated?.topic ?? []));
  const weights = new Map<RatedTopic, GroupModel["homogeneity"]>();
  for (const { test } of kFolds([...topics], FOLDS, random)) {
    const held = new Set(test);
    const fitted = fitHomogeneity(
      cases.filter(({ rated }) => !rated || !held.has(rated.topic)),
      names,
    );
    for (const topic of test) weights.set(topic, fitted);
  }
  return cases.map(({ rated, group, features }) =>
    rated ? homogeneityOf(group, features, weights.get(rated.topic)!) : null,
  );
}
