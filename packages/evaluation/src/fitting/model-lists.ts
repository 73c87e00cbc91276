import type { Random } from "@ontopic/core";
import type { Resources } from "@ontopic/similarity";
import { minimise } from "@ontopic/statistics/learners";
import { featuresOf, type GroupModel, homogeneityOf, type LinkEvidence } from "@ontopic/topics/research";
import { type ClassedCorpus, classedTexts, topicModels } from "../data/classed-corpora.js";
import type { DataFolder } from "../data/data-folder.js";
import { withIndex } from "../temporary-index.js";
import { mixRating, TYPICAL_RATING } from "./non-topics.js";
import { linksUnder, type StudiedGroup, studyGroup } from "./studied-group.js";

export type Lists = readonly string[][];

/** The words of the lists, dealt at random into lists of the same lengths. */
export function dealt(lists: Lists, random: Random): string[][] {
  const words = random.sample(lists.flat());
  return lists.map(({ length }) => words.splice(0, length));
}

/** The topics of a corpus's models, the same words dealt at random, and the leading five of each with another's. */
export async function modelLists(
  name: ClassedCorpus,
  random: Random,
): Promise<Record<"real" | "shuffled" | "merged", Lists>> {
  const models = await topicModels(name);
  return {
    real: models.flat(),
    shuffled: [...models, ...models].flatMap((topics) => dealt(topics, random)),
    merged: models.flatMap((topics) =>
      topics.map((own) =>
        [own, random.pick(topics.filter((other) => other !== own))].flatMap((words) => words.slice(0, 5)),
      ),
    ),
  };
}

/** Does `work` with the corpus as the user's own. */
export async function withCorpus<Result>(
  data: DataFolder,
  { lexicon }: Resources,
  name: ClassedCorpus,
  work: (resources: Resources) => Promise<Result>,
): Promise<Result> {
  return withIndex(lexicon, await classedTexts(data, name), "document", (counts) => work({ lexicon, counts }));
}

export interface CorpusCase {
  group: StudiedGroup;
  /** From 0 to 1, by rule. */
  rating: number;
  weight: number;
}

/** A model's real topics are taken to be as good as people found others, and weigh as much as all the rest. */
const BY_RULE = { real: [TYPICAL_RATING, 3], shuffled: [0, 1], merged: [mixRating(5), 1] } as const;

export async function corpusCases(
  resources: Resources,
  lists: Awaited<ReturnType<typeof modelLists>>,
): Promise<CorpusCase[]> {
  const cases: CorpusCase[] = [];
  for (const [kind, [rating, weight]] of Object.entries(BY_RULE)) {
    for (const words of lists[kind as keyof typeof BY_RULE]) {
      const group = await studyGroup(resources, words);
      if (group) cases.push({ group, rating, weight });
    }
  }
  return cases;
}

export function homogeneityUnder(group: StudiedGroup, model: GroupModel): number {
  const links = linksUnder(group, model.link);
  return homogeneityOf(group, featuresOf(group, links), model.homogeneity);
}

/** The signals of a link that a corpus gives, each with the size of a weight that would not be surprising. */
const CORPUS_SIGNALS: [keyof LinkEvidence, number][] = [
  ["npmi", 8],
  ["attraction", 2],
  ["seen", 1],
  ["overruled", 5],
];
const [STEPS, NUDGE, PRIOR] = [15, 0.01, 0.006];

/**
 * The links' weights for a user's corpus, fitted so that whole lists keep the scale that they have without one. The
 * other weights stay, so a corpus that knows nothing changes nothing.
 */
export function fitCorpusSignals(model: GroupModel, cases: readonly CorpusCase[]): GroupModel {
  const under = (point: Float64Array): GroupModel => {
    const weights = CORPUS_SIGNALS.map(([name, size], i) => [name, Number((size * point[i]!).toFixed(3))]);
    return { ...model, link: { ...model.link, ...Object.fromEntries(weights) } };
  };
  const total = cases.reduce((sum, { weight }) => sum + weight, 0);
  const loss = (point: Float64Array) => {
    const tried = under(point);
    let sum = point.reduce((squares, value) => squares + PRIOR * value ** 2, 0);
    for (const { group, rating, weight } of cases) {
      const score = homogeneityUnder(group, tried);
      sum -= (weight * (rating * Math.log(score) + (1 - rating) * Math.log1p(-score))) / total;
    }
    return sum;
  };
  const withGradient = (point: Float64Array) => {
    const value = loss(point);
    return { value, gradient: point.map((at, i) => (loss(point.with(i, at + NUDGE)) - value) / NUDGE) };
  };
  return under(minimise(withGradient, new Float64Array(CORPUS_SIGNALS.length), STEPS));
}
