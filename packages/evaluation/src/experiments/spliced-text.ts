import { createScorer, MEASURES } from "@ontopic/measures";
import { cooccurrence } from "@ontopic/search";
import { countLift } from "@ontopic/similarity";
import type { Table } from "@ontopic/statistics";
import { auc, quantile, sum } from "@ontopic/statistics";
import { textFocus } from "@ontopic/topics";
import type { Context } from "../context.js";
import type { Experiment } from "../experiment.js";
import { average } from "../figures.js";
import { plainVectors, tfIdf } from "../focus/baselines.js";
import { loadArticles } from "../topics/articles.js";
import type { Segmented } from "../topics/sources.js";
import { plant, splice } from "../topics/splice.js";

const each = (count: number, length: number) => new Array<number>(count).fill(length);
/** Each sets `count` splices of passages of these `lengths` against as many intact passages of the same size. */
const TASKS = [
  { name: "4 against 2 + 2", lengths: [2, 2], count: 600 },
  { name: "6 against 6 × 1", lengths: each(6, 1), count: 150 },
  { name: "50 against 10 × 5", lengths: each(10, 5), count: 40 },
  { name: "50 against 25 + 25", lengths: [25, 25], count: 40 },
];
const BASELINES = ["word-entropy", "avg-sim-jcn", "dom-top3", "lex-chain", "web-sim", "npmi"];
const [GRADED, PLANTED] = [40, 200];

interface Studied extends Segmented {
  homogeneity: number | null;
  /** The baselines and count lift, each turned so that higher is more homogeneous. */
  others: Record<string, number | null>;
}

async function studier(context: Context): Promise<(text: Segmented) => Promise<Studied>> {
  const resources = await context.builtinResources();
  const scorer = createScorer(resources);
  return async (text) => {
    const { homogeneity, measures, topics } = await scorer.score(text.document, {
      measures: ["homogeneity", ...BASELINES],
    });
    const turned = Object.entries(measures).map(([name, value]) => [
      name,
      value !== null && MEASURES[name]!.direction === "lower" ? -value : value,
    ]);
    const lift = countLift(await cooccurrence(resources.counts, topics.words));
    return { ...text, homogeneity, others: { ...Object.fromEntries(turned), "count lift": lift } };
  };
}

async function separationTable(context: Context): Promise<Table> {
  const { lexicon, testing } = await context.shared(loadArticles);
  const [study, random] = [await studier(context), context.random()];
  const draw = (task: string, count: number, make: () => Segmented) =>
    context.map(task, "passages", Array.from({ length: count }, make), study);
  const contrasts: Studied[][][] = [];
  for (const { name, lengths, count } of TASKS) {
    const intact = await draw(name, count, () => splice(testing, [sum(lengths)], random));
    contrasts.push([intact, await draw(name, count, () => splice(testing, lengths, random))]);
  }
  const [byWords, byVectors] = [tfIdf(testing.map(({ document }) => document)), plainVectors(lexicon)];
  const row = (name: string, score: (text: Studied) => number | null) => [
    name,
    ...contrasts.map((sides) => {
      const [intact, spliced] = sides.map((texts) => texts.map(score).filter((value) => value !== null));
      return { value: auc(intact!, spliced!), n: intact!.length + spliced!.length };
    }),
  ];

  return {
    kind: "table",
    title: "Intact against spliced passages, AUC",
    columns: ["Score", ...TASKS.map(({ name }) => name)],
    rows: [
      row("homogeneity", ({ homogeneity }) => homogeneity),
      row("TF-IDF", ({ document }) => byWords(document).meanCosine()),
      row("Plain cosine", ({ document }) => byVectors(document).meanCosine()),
      ...Object.keys(contrasts[0]![0]![0]!.others).map((name) => row(name, ({ others }) => others[name]!)),
    ],
    digits: 3,
    caption:
      "Sentences of one Wikipedia article against as many from several, all from articles that no model has seen. TF-IDF and the plain cosine are means over pairs of sentences.",
  };
}

async function gradeTable(context: Context): Promise<Table> {
  const { lexicon, testing } = await context.shared(loadArticles);
  const random = context.random(1);
  const sizes = [6, 18, 48];
  const mixes: [string, (size: number) => number[]][] = [
    ["one article", (size) => [size]],
    ["five sixths from one", (size) => [(5 * size) / 6, size / 6]],
    ["two thirds from one", (size) => [(2 * size) / 3, size / 3]],
    ["two halves", (size) => each(2, size / 2)],
    ["six articles", (size) => each(6, size / 6)],
    ["an article a sentence", (size) => each(size, 1)],
  ];
  const middle = (lengths: number[]) => {
    const scores = Array.from(
      { length: GRADED },
      () => textFocus(lexicon, splice(testing, lengths, random).document).homogeneity()!,
    );
    return { value: quantile(scores, 0.5), n: GRADED };
  };
  return {
    kind: "table",
    title: "Median homogeneity by mixture and length",
    columns: ["Sentences from", ...sizes.map((size) => `${size} sentences`)],
    rows: mixes.map(([name, lengths]) => [name, ...sizes.map((size) => middle(lengths(size)))]),
  };
}

async function offTopicTable(context: Context): Promise<Table> {
  const { lexicon, testing } = await context.shared(loadArticles);
  const random = context.random(2);
  const trials = (length: number, planted: number) =>
    Array.from({ length: PLANTED }, () => {
      const { document, strays } = plant(testing, length, planted, random);
      return textFocus(lexicon, document)
        .offTopic()
        .map(({ sentence }) => sentence >= strays.first && sentence < strays.end);
    });
  const rows = [6, 20].map((length) => {
    const [planted, intact] = [trials(length, 1), trials(length, 0)];
    return [
      length,
      average(planted.map((named) => Number(named.includes(true)))),
      average(planted.flat().map(Number)),
      average(intact.map((named) => Number(named.length === 0))),
    ];
  });
  return {
    kind: "table",
    title: "A sentence of another article, planted in a passage",
    columns: ["Sentences", "It is named", "A named one is it", "None is named if none was planted"],
    rows,
  };
}

export const splicedText: Experiment = {
  title: "Homogeneity of text",
  description: "Does homogeneity tell an intact passage from one spliced out of several articles, and by degrees?",
  needs: ["wikipedia"],
  batch: "topics",
  run: async (context) => [await separationTable(context), await gradeTable(context), await offTopicTable(context)],
};
