import { createScorer } from "@ontopic/measures";
import type { Cell, Table } from "@ontopic/statistics";
import { mean } from "@ontopic/statistics";
import { groupModel } from "@ontopic/topics/research";
import type { Context } from "../context.js";
import type { RatedTopic } from "../data/data-folder.js";
import type { Experiment } from "../experiment.js";
import { average, correlation, points, type Values } from "../figures.js";
import {
  crossValidatedHomogeneity,
  type DescribedCase,
  describeCases,
  GROUP_FEATURES,
  RATED_LENGTHS,
  ratingCases,
} from "../fitting/homogeneity.js";
import { wordPools } from "../fitting/non-topics.js";
import { LINK_SIGNALS } from "../fitting/studied-group.js";
import { COUNT_LIFT, scoreGroups, seriesName } from "../series.js";

const DOMAINS = ["wiki", "news"];
const LENGTH = 10;
const LINEUP = {
  counted: ["homogeneity", "npmi", "web-sim", COUNT_LIFT],
  lexical: ["avg-sim-jcn", "dom-top3", "lex-chain"],
};
const BAND_FLOORS = [0.8, 0.6, 0.35, 0];
const CONTROL_SIZES = [2, 3, 5, 10, 30, 100];
/** In each cell of the table of controls. */
const CONTROL_WORDS = 600;

const ratingAt = ({ ratings }: RatedTopic, length: number) => ratings[RATED_LENGTHS.indexOf(length)]!;

/** The correlation in each domain, and their mean. */
function agreement(topics: readonly RatedTopic[], scores: Values, length = LENGTH): Cell[] {
  const ratings = (domain: string) => topics.map((topic) => (topic.domain === domain ? ratingAt(topic, length) : null));
  const figures = DOMAINS.map((domain) => correlation(ratings(domain), scores));
  return [...figures, figures.some(({ value }) => value === null) ? null : mean(figures.map(({ value }) => value!))];
}

const agreementTable = (title: string, label: string, rows: Cell[][], caption: string): Table => ({
  kind: "table",
  title,
  columns: [label, ...DOMAINS, "Mean"],
  rows,
  digits: 3,
  caption,
});

function bands(topics: readonly RatedTopic[], scores: Values): Table {
  const bandOf = (score: number | null) => (score === null ? -1 : BAND_FLOORS.findIndex((floor) => score >= floor));
  const rows = BAND_FLOORS.map((floor, band) => {
    const ratings = topics.filter((_, i) => bandOf(scores[i]!) === band).map((topic) => ratingAt(topic, LENGTH));
    return [
      `${floor} to ${BAND_FLOORS[band - 1] ?? 1}`,
      average(ratings),
      average(ratings.map((rating) => Number(rating >= 2.5))),
    ];
  });
  const columns = ["Homogeneity", "Mean rating, 1 to 3", "Share rated 2.5 or more"];
  return { kind: "table", title: "What people made of each band, cross-validated", columns, rows };
}

/** Whether the score stays low where there is no topic, and level where there is one, at any length. */
async function controls(context: Context, topics: readonly RatedTopic[]): Promise<Table> {
  const resources = await context.builtinResources();
  const [scorer, random] = [createScorer(resources), context.random(1)];
  const { topical, common, rare } = wordPools(resources.lexicon, topics);
  const best = topics.filter((topic) => ratingAt(topic, 20) >= 2.8);
  const pools: [string, () => string[]][] = [
    ["One topic rated 2.8 or more", () => random.pick(best).words],
    ["All topics' words", () => topical],
    ["The commonest words", () => common],
    ["All of WordNet", () => rare],
  ];
  const rows: Cell[][] = [];
  for (const [name, pool] of pools) {
    const row: Cell[] = [name];
    for (const size of CONTROL_SIZES) {
      const groups = Array.from({ length: CONTROL_WORDS / size }, () => random.sample(pool(), size));
      const score = async (words: string[]) => (await scorer.group(words, { measures: ["homogeneity"] })).homogeneity;
      row.push(groups[0]!.length < size ? null : average(await context.map("Random groups", "lists", groups, score)));
    }
    rows.push(row);
  }
  const columns = ["Drawn at random from", ...CONTROL_SIZES.map((size) => `${size} words`)];
  return { kind: "table", title: "Mean homogeneity by length", columns, rows };
}

export const coherence: Experiment = {
  title: "Topics rated by people",
  description: "Does homogeneity rank a topic model's word lists as people do? Lau and Baldwin's 600 topics.",
  needs: ["coherence"],
  counts: true,
  async run(context) {
    const topics = await context.data.ratedTopics();
    const { link } = groupModel((await context.builtinLexicon()).wordVectors);
    const cases = await ratingCases(await context.builtinResources(), topics, context.random());
    const described = describeCases(cases, link);
    /** Gives each topic's held-out score at a length. */
    const heldOut = (of: DescribedCase[], features = GROUP_FEATURES) => {
      const scores = crossValidatedHomogeneity(of, context.random(), features);
      return (length = LENGTH): Values => {
        const byTopic = new Map(
          of.flatMap(({ rated }, i) => (rated?.length === length ? [[rated.topic, scores[i]!]] : [])),
        );
        return topics.map((topic) => byTopic.get(topic) ?? null);
      };
    };
    const whole = heldOut(described);
    const lists = topics.map(({ words }) => words.slice(0, LENGTH));
    const series = await scoreGroups(context, "Rated topics", lists, LINEUP);
    return [
      agreementTable(
        "Pearson's r, first ten words",
        "Measure",
        [
          ["homogeneity, cross-validated", ...agreement(topics, whole())],
          ...series.map((one) => [seriesName(one), ...agreement(topics, one.values)]),
        ],
        "Nine of homogeneity's weights were fitted on these ratings: the first row holds each topic out, in five folds, " +
          "and the next use the shipped weights. Lower web-sim is more similar. A list without a score is left out.",
      ),
      agreementTable(
        "Homogeneity by length, cross-validated",
        "Words",
        RATED_LENGTHS.map((length) => [`${length}`, ...agreement(topics, whole(length), length)]),
        "People rated each topic at each length.",
      ),
      agreementTable(
        "Homogeneity without one part, cross-validated",
        "Without",
        [
          ...LINK_SIGNALS.map((signal) => [
            `${signal}, in links`,
            ...agreement(topics, heldOut(describeCases(cases, { ...link, [signal]: 0 }))()),
          ]),
          ...GROUP_FEATURES.map((left) => [
            left,
            ...agreement(
              topics,
              heldOut(
                described,
                GROUP_FEATURES.filter((name) => name !== left),
              )(),
            ),
          ]),
        ],
        "The group's weights are fitted again each time; the links' other weights stay.",
      ),
      bands(topics, whole()),
      await controls(context, topics),
      {
        kind: "scatter",
        title: "Cross-validated homogeneity, first ten words",
        x: "Human rating",
        y: "homogeneity",
        points: points(
          topics.map((topic) => ratingAt(topic, LENGTH)),
          whole(),
          (i) => ({ label: lists[i]!.join(" "), series: topics[i]!.domain }),
        ),
        guide: "fit",
      },
    ];
  },
};
