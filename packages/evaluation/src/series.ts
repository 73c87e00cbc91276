import type { Scores } from "@ontopic/core";
import { createScorer } from "@ontopic/measures";
import type { CountSource } from "@ontopic/search";
import { checkRequests, cooccurrence } from "@ontopic/search";
import { comparePair, countLift, type Resources } from "@ontopic/similarity";
import type { Context } from "./context.js";
import type { Values } from "./figures.js";

/** One measure's scores over a list of cases. */
export interface Series {
  measure: string;
  /** The count source, for a measure that reads one; otherwise null. */
  source: string | null;
  values: Values;
}

export const seriesName = ({ measure, source }: Series): string => (source ? `${measure} (${source})` : measure);

export const findSeries = (series: readonly Series[], measure: string): Series =>
  series.find((one) => one.measure === measure)!;

export interface Lineup {
  /** Scored once for each count source. */
  counted?: readonly string[];
  /** Scored with the run's WordNet, information content and domains. */
  lexical?: readonly string[];
  /** Scored as users get them: with the built-in resources. */
  product?: readonly string[];
}

type Words = readonly string[];

/** Makes the function that scores one case by `measures`. */
type Scoring = (resources: Resources, measures: readonly string[]) => (words: Words) => Promise<Scores>;

async function scoreCases(context: Context, task: string, cases: readonly Words[], lineup: Lineup, scoring: Scoring) {
  const { counted = [], lexical = [], product = [] } = lineup;
  const builtin = await context.builtinResources();
  const sources = await context.countSources();
  const runs = [
    ...sources.map(({ label, counts }) => ({ source: label, resources: { ...builtin, counts }, measures: counted })),
    { source: null, resources: await context.resources(), measures: lexical },
    { source: null, resources: builtin, measures: product },
  ];
  const series: Series[] = [];
  for (const { source, resources, measures } of runs.filter((run) => run.measures.length > 0)) {
    const scoreAll = (counts: CountSource) =>
      context.map(task, "lists", cases, scoring({ ...resources, counts }, measures));
    await checkRequests(resources.counts, scoreAll, context.options);
    const scores = await scoreAll(resources.counts);
    for (const measure of measures) series.push({ measure, source, values: scores.map((one) => one[measure]!) });
  }
  const order = [...counted, ...lexical, ...product];
  return series.sort((a, b) => order.indexOf(a.measure) - order.indexOf(b.measure));
}

/** `web-sim` with word frequency taken out, which `scoreGroups` takes like the name of a measure. */
export const COUNT_LIFT = "count lift";

/** Scores lists of words by group measures. */
export function scoreGroups(
  context: Context,
  task: string,
  groups: readonly Words[],
  lineup: Lineup,
): Promise<Series[]> {
  return scoreCases(context, task, groups, lineup, (resources, measures) => {
    const scorer = createScorer(resources);
    const named = measures.filter((name) => name !== COUNT_LIFT);
    return async (words) => {
      const result = await scorer.group(words, { ...context.options, measures: named });
      const counted =
        named.length < measures.length &&
        (await cooccurrence(resources.counts, words, { ...context.options, pairs: false }));
      return { ...result.measures, homogeneity: result.homogeneity, [COUNT_LIFT]: counted ? countLift(counted) : null };
    };
  });
}

/** Scores lists of two words by pair measures. */
export function scorePairs(context: Context, task: string, pairs: readonly Words[], lineup: Lineup): Promise<Series[]> {
  return scoreCases(context, task, pairs, lineup, (resources, measures) => async ([a, b]) => {
    return (await comparePair(resources, a!, b!, measures, context.options)).measures;
  });
}
