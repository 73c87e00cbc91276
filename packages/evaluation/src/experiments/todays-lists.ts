import type { Lexicon } from "@ontopic/lexicon";
import { createScorer } from "@ontopic/measures";
import type { Resources } from "@ontopic/similarity";
import { auc, type Cell, type Table } from "@ontopic/statistics";
import { type GroupModel, groupModel } from "@ontopic/topics/research";
import type { Context } from "../context.js";
import { CLASSED_CORPORA, type ClassedCorpus } from "../data/classed-corpora.js";
import type { Experiment } from "../experiment.js";
import { average, meanCosine } from "../figures.js";
import {
  corpusCases,
  fitCorpusSignals,
  homogeneityUnder,
  type Lists,
  modelLists,
  withCorpus,
} from "../fitting/model-lists.js";
import { wordPools } from "../fitting/non-topics.js";
import { studyGroup } from "../fitting/studied-group.js";

const NOUN_PAIRS = 2000;

const plainCosine = ({ wordVectors }: Lexicon, words: readonly string[]) =>
  meanCosine(words.flatMap((word) => wordVectors.of(word)?.vector ?? [])) ?? 0;

function scored(context: Context, resources: Resources, lists: Lists, measures = ["homogeneity"]) {
  const scorer = createScorer(resources);
  return context.map("Today's lists", "lists", lists, (words) => scorer.group(words, { measures }));
}

const share = <Item>(items: readonly Item[], holds: (item: Item) => boolean) =>
  average(items.map((item) => Number(holds(item))));

/** Scores of the real topics, the shuffled ones and the merged ones. */
type Scored = (number | null)[][];

async function study(context: Context, name: ClassedCorpus) {
  const [builtin, lists] = [await context.builtinResources(), await modelLists(name, context.random())];
  const sets = [lists.real, lists.shuffled, lists.merged];
  const each = async <Result>(work: (lists: Lists) => Promise<Result>) => [
    await work(sets[0]!),
    await work(sets[1]!),
    await work(sets[2]!),
  ];
  return withCorpus(context.data, builtin, name, async (resources) => ({
    name,
    alone: await each((some) => scored(context, builtin, some)),
    cosines: sets.map((some) => some.map((words) => plainCosine(builtin.lexicon, words))),
    informed: await each((some) => scored(context, resources, some, ["homogeneity", "npmi"])),
    groups: await each((some) => context.map("Today's lists", "lists", some, (words) => studyGroup(resources, words))),
    cases: await corpusCases(resources, lists),
  }));
}
type Study = Awaited<ReturnType<typeof study>>;

function rowsOn({ name, alone, cosines, informed, groups }: Study, fittedElsewhere: GroupModel) {
  const homogeneities = (of: typeof alone) => of.map((results) => results.map(({ homogeneity }) => homogeneity));
  const products: [string, Scored][] = [
    ["homogeneity", homogeneities(alone)],
    [
      "with the corpus, fitted on the other",
      groups.map((some) => some.map((group) => group && homogeneityUnder(group, fittedElsewhere))),
    ],
    ["with the corpus, as shipped", homogeneities(informed)],
  ];
  const peers: [string, Scored][] = [
    ["mean cosine of the word vectors", cosines],
    ["NPMI on the corpus", informed.map((results) => results.map(({ measures }) => measures.npmi!))],
  ];
  const zeroed = (scores: Scored) =>
    scores.map((some) => some.map((score) => score ?? 0)) as [number[], number[], number[]];
  return {
    ranks: [...products, ...peers].map(([label, scores]): Cell[] => {
      const [real, ...made] = zeroed(scores);
      return [name, label, ...made.map((others) => auc(real, others))];
    }),
    bands: products.map(([label, scores]): Cell[] => {
      const [real, ...made] = zeroed(scores);
      return [
        name,
        label,
        share(real, (score) => score < 0.35),
        ...made.map((others) => share(others, (score) => score >= 0.6)),
      ];
    }),
    parts: Object.entries({ "built in": alone, "with the corpus": informed }).map(([label, results]): Cell[] => [
      name,
      label,
      ...[results[0]!, results[2]!].map((some) => share(some, ({ parts }) => parts.length > 0)),
    ]),
  };
}

async function unrelatedNouns(context: Context): Promise<Table> {
  const [resources, random] = [await context.builtinResources(), context.random(1)];
  const { nouns } = wordPools(resources.lexicon, []);
  const rows: Cell[][] = [];
  for (const size of [2, 3, 5]) {
    const results = await scored(
      context,
      resources,
      Array.from({ length: NOUN_PAIRS }, () => random.sample(nouns, size)),
    );
    rows.push([
      `${size}`,
      ...[0.35, 0.6].map((floor) => share(results, ({ homogeneity }) => (homogeneity ?? 0) >= floor)),
    ]);
  }
  const caption =
    "Some nouns drawn at random are related. Other draws of these nouns were among the lists that anchor the scale.";
  return {
    kind: "table",
    title: "Everyday nouns drawn at random",
    columns: ["Nouns", "0.35 or more", "0.6 or more"],
    rows,
    digits: 3,
    caption,
  };
}

export const todaysLists: Experiment = {
  title: "Today's word lists",
  description: "Are the topics of real models told from shuffles of their words, and from two topics merged?",
  needs: CLASSED_CORPORA,
  async run(context) {
    const studies: Study[] = [];
    for (const name of CLASSED_CORPORA) studies.push(await study(context, name));
    const shipped = groupModel((await context.builtinLexicon()).wordVectors);
    const found = studies.map((one) =>
      rowsOn(one, fitCorpusSignals(shipped, studies.find((other) => other !== one)!.cases)),
    );
    return [
      {
        kind: "table",
        title: "A real topic against a made one, AUC",
        columns: ["Corpus", "Measure", "Shuffled", "Two merged"],
        rows: found.flatMap(({ ranks }) => ranks),
        digits: 3,
        caption:
          "Only the four weights of a corpus's evidence were fitted on these lists; one row holds each corpus out. The vectors' " +
          "settings and the model's features were chosen with them in view. A real topic may itself be junk or merged, and a " +
          "list without a score counts as 0.",
      },
      {
        kind: "table",
        title: "Shares of lists",
        columns: ["Corpus", "Measure", "Real, under 0.35", "Shuffled, 0.6 or more", "Merged, 0.6 or more"],
        rows: found.flatMap(({ bands }) => bands),
      },
      {
        kind: "table",
        title: "Shares of lists with parts",
        columns: ["Corpus", "Counts", "Real", "Merged"],
        rows: found.flatMap(({ parts }) => parts),
      },
      await unrelatedNouns(context),
    ];
  },
};
