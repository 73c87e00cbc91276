import type { Random } from "@ontopic/core";
import { type Span, whole } from "@ontopic/corpus";
import type { Lexicon } from "@ontopic/lexicon";
import { minimise } from "@ontopic/statistics/learners";
import {
  FEATURE_NAMES,
  type NamedValues,
  posterior,
  REACH,
  ROW,
  SearchWindow,
  Sentences,
  StepFeatures,
} from "@ontopic/topics/research";
import type { Segmented, Source } from "../topics/sources.js";
import { type Opening, randomLengths, splice, spliceWithReturn } from "../topics/splice.js";

/** The kinds of text that are learned from: so many passages, each of so many sentences at least and at most. */
const SHAPES = [
  [10, 3, 11],
  [10, 3, 11],
  [24, 3, 15],
  [10, 2, 6],
  [5, 5, 20],
  [3, 15, 50],
  [2, 2, 10],
  [3, 3, 10],
  [1, 4, 8],
  [1, 4, 15],
  [1, 10, 40],
] as const;
const OPENINGS: Opening[] = ["anywhere", "paragraph", "paragraph", "start"];
/** The share of splices in which a subject comes back. */
const RETURNS = 0.4;
/** Of a Gaussian prior on each weight. */
const PRECISION = 1;

/** A text of a random shape, spliced from `sources` or cut whole from one. */
export function randomSplice(sources: readonly Source[], random: Random): Segmented {
  const [count, least, most] = random.pick(SHAPES);
  const make = count > 2 && random.next() < RETURNS ? spliceWithReturn : splice;
  return make(sources, randomLengths(random, count, least, most), random, random.pick(OPENINGS));
}

export interface Lesson {
  features: StepFeatures;
  /** The steps that the right segmentation takes. */
  steps: number[];
  /** Whether its segments are sections on one subject. Those have odds of their own, which are not kept. */
  sections: boolean;
}

const stepsOf = ({ first, end }: Span) =>
  Array.from({ length: end - first }, (_, run) => (first + run) * ROW + Math.min(run, REACH));

export function lessonOf(lexicon: Lexicon, { document, segments }: Segmented, sections = false): Lesson {
  const features = new StepFeatures(new SearchWindow(new Sentences(lexicon, document), whole(document)));
  return { features, steps: segments.flatMap(stepsOf), sections };
}

/** Minus the log chance of the right segmentation. Adds its gradient, whose last place is for the odds of sections. */
function loss({ features, steps, sections }: Lesson, weights: Float64Array, gradient: Float64Array): number {
  const scores = features.weigh(weights);
  const bias = sections ? weights.at(-1)! : 0;
  const { chances, logTotal } = posterior(scores, bias);
  let logWeight = 0;
  for (const step of steps) {
    logWeight += scores[step]! + (step > 0 && step % ROW === 0 ? bias : 0);
    chances[step]! -= 1;
  }
  for (let step = 0; step < chances.length; step++) {
    if (Math.abs(chances[step]!) > 1e-7) features.addTo(gradient, step, chances[step]!);
    if (sections && step % ROW === 0) gradient[FEATURE_NAMES.length]! += chances[step]!;
  }
  return logTotal - logWeight;
}

/** The weights of a semi-Markov conditional random field (Sarawagi and Cohen, 2004), for the features that it `uses`. */
export function fitSegmenter(
  lessons: readonly Lesson[],
  { steps, start = {}, uses = () => true }: { steps: number; start?: NamedValues; uses?: (name: string) => boolean },
): NamedValues {
  const free = [...FEATURE_NAMES.map(uses), true];
  const objective = (weights: Float64Array) => {
    const gradient = weights.map((weight) => PRECISION * weight);
    let value = weights.reduce((sum, weight) => sum + (PRECISION * weight ** 2) / 2, 0);
    for (const lesson of lessons) value += loss(lesson, weights, gradient);
    return { value, gradient: gradient.map((slope, i) => (free[i] ? slope : 0)) };
  };
  const from = Float64Array.from(free, (isFree, i) => (isFree ? (start[FEATURE_NAMES[i]!] ?? 0) : 0));
  const weights = minimise(objective, from, steps);
  return Object.fromEntries(FEATURE_NAMES.map((name, i) => [name, weights[i]!]));
}
