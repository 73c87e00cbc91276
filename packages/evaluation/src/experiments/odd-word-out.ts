import type { Random } from "@ontopic/core";
import { createScorer } from "@ontopic/measures";
import { cooccurrence, kindOf, pairNpmi } from "@ontopic/search";
import { type Resources, wordSimilarity } from "@ontopic/similarity";
import type { Cell } from "@ontopic/statistics";
import { sum } from "@ontopic/statistics";
import { readGroup } from "@ontopic/topics";
import { type GroupModel, groupModel } from "@ontopic/topics/research";
import { dot } from "@ontopic/vectors";
import type { RatedTopic } from "../data/data-folder.js";
import type { Experiment } from "../experiment.js";
import { average } from "../figures.js";
import { LINK_SIGNALS, linksUnder, studyGroup } from "../fitting/studied-group.js";

const TOPIC_WORDS = 5;
/** Of the first five words, on the scale from 1 to 3. */
const WELL_RATED = 2.5;
const PUZZLES_A_TOPIC = 3;

export interface Puzzle {
  words: string[];
  odd: string;
}

type Solver = (words: string[]) => Promise<string | null>;

/** The odd word leads another well-rated topic of the same domain, and is not among this one's twenty. */
export function puzzlesFrom(topics: readonly RatedTopic[], random: Random): Puzzle[] {
  const good = topics.filter(({ ratings }) => ratings[0]! >= WELL_RATED);
  return good.flatMap(({ domain, words }) => {
    const leading = good.flatMap((other) => (other.domain === domain ? other.words.slice(0, TOPIC_WORDS) : []));
    const strangers = leading.filter((word) => !words.includes(word));
    return random
      .sample(strangers, PUZZLES_A_TOPIC)
      .map((odd) => ({ words: random.sample([...words.slice(0, TOPIC_WORDS), odd]), odd }));
  });
}

const lowest = (words: readonly string[], scores: number[]) => words[scores.indexOf(Math.min(...scores))] ?? null;

const leastRelated = (words: readonly string[], related: (i: number, j: number) => number | null) =>
  lowest(
    words,
    words.map((_, i) => sum(words.map((_, j) => (i === j ? 0 : (related(i, j) ?? 0))))),
  );

function byOutlier(resources: Resources): Solver {
  const scorer = createScorer(resources);
  return async (words) => (await scorer.group(words, { measures: ["homogeneity"] })).outlier;
}

const byLinks =
  (resources: Resources, link: GroupModel["link"]): Solver =>
  async (words) => {
    const group = await studyGroup(resources, words);
    return (
      group &&
      lowest(
        group.members.map(({ term }) => term.typed),
        linksUnder(group, link).fits(),
      )
    );
  };

const byNpmi =
  ({ counts }: Resources): Solver =>
  async (words) => {
    const found = await cooccurrence(counts, words, { chain: false });
    return leastRelated(found.terms, (i, j) => pairNpmi(found, i, j));
  };

const byCosine =
  ({ lexicon }: Resources): Solver =>
  async (words) => {
    const known = words.filter((word) => lexicon.wordVectors.of(word));
    const vectors = known.map((word) => lexicon.wordVectors.of(word)!.vector);
    return leastRelated(known, (i, j) => dot(vectors[i]!, vectors[j]!));
  };

const byLin =
  (resources: Resources): Solver =>
  async (words) => {
    const { terms } = await readGroup(resources, words);
    const typed = terms.map((term) => term.typed);
    return leastRelated(typed, (i, j) => wordSimilarity(resources.lexicon, "lin", terms[i]!.senses, terms[j]!.senses));
  };

export const oddWordOut: Experiment = {
  title: "The odd word out",
  description: "Among five words of a well-rated topic and one of another, is the outlier the one?",
  needs: ["coherence"],
  counts: true,
  async run(context) {
    const builtin = await context.builtinResources();
    const { link } = groupModel(builtin.lexicon.wordVectors);
    const puzzles = puzzlesFrom(await context.data.ratedTopics(), context.random());
    const allKnown = puzzles.map(({ words }) =>
      words.every((word) => builtin.lexicon.morphology.lookup(word).length > 0),
    );
    const indexes = (await context.countSources()).filter(({ counts }) => kindOf(counts) !== "web");
    const bySource = (name: string, solver: (resources: Resources) => Solver) =>
      indexes.map(({ label, counts }) => [`${name} (${label})`, solver({ ...builtin, counts })] as const);
    const solvers = [
      ...bySource("outlier", byOutlier),
      ...LINK_SIGNALS.map(
        (signal) => [`outlier without ${signal}`, byLinks(builtin, { ...link, [signal]: 0 })] as const,
      ),
      ...bySource("lowest mean NPMI", byNpmi),
      ["lowest mean cosine of the word vectors", byCosine(builtin)] as const,
      ["lowest mean lin", byLin(builtin)] as const,
    ];
    const rows: Cell[][] = [];
    for (const [name, solve] of solvers) {
      const right = await context.map(name, "lists", puzzles, async ({ words, odd }) =>
        Number((await solve(words)) === odd),
      );
      rows.push([name, average(right), average(right.filter((_, i) => allKnown[i]))]);
    }
    return [
      {
        kind: "table",
        title: "Accuracy",
        columns: ["Method", "All lists", "All six in WordNet"],
        rows,
        digits: 3,
        caption:
          "Chance is .167, and no answer is a wrong one. The links' weights were fitted on Wikipedia, not on these topics, but the vectors' settings and the signals were chosen with them in view.",
      },
    ];
  },
};
