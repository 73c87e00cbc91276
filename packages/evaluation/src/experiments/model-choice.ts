import { fileURLToPath } from "node:url";
import { readTextFile } from "@ontopic/core";
import { createScorer } from "@ontopic/measures";
import type { Resources } from "@ontopic/similarity";
import { type Cell, pearson, spearman, type Table } from "@ontopic/statistics";
import type { Context } from "../context.js";
import { CLASSED_CORPORA, type ClassedCorpus, classedTexts } from "../data/classed-corpora.js";
import type { Experiment } from "../experiment.js";
import { average } from "../figures.js";
import { withIndex } from "../temporary-index.js";

/** A line of what bench/peers/train_topic_models.py prints. */
interface Contest {
  corpus: ClassedCorpus;
  seed: number;
  classes: string[];
  models: { method: string; agreement: number; topics: string[] }[];
}

const CONTESTS = new URL("../../data/model-contests.jsonl", import.meta.url);
/** `quality` was designed on the models of this seed. */
const SEEN_SEED = 1;

/** Each measure's score for each model. The windows are gensim's. */
async function scoresOf(context: Context, { corpus, classes, models }: Contest): Promise<Record<string, number[]>> {
  const builtin = await context.builtinResources();
  const texts = (await classedTexts(context.data, corpus)).filter(({ label }) => classes.includes(label));
  async function judge(resources: Resources, measures: string) {
    const scorer = createScorer(resources);
    return context.map("Model choice", "models", models, ({ topics }) =>
      scorer.topics(
        topics.map((words, id) => ({ id: `${id}`, words: words.split(" ") })),
        { measures },
      ),
    );
  }
  const onCorpus = (measures: string, window?: number) =>
    withIndex(builtin.lexicon, texts, "document", (counts) => judge({ ...builtin, counts }, measures), window);
  const [alone, informed] = [await judge(builtin, "npmi,c-v"), await onCorpus("npmi")];
  const [narrow, wide] = [await onCorpus("npmi", 10), await onCorpus("c-v", 110)];
  const measure = (results: typeof alone, name: string) => results.map(({ measures }) => measures[name]!);
  return {
    "quality, with the corpus": informed.map(({ quality }) => quality!),
    "NPMI, documents": measure(informed, "npmi"),
    "NPMI, windows of 10": measure(narrow, "npmi"),
    "C_v, windows of 110": measure(wide, "c-v"),
    "NPMI × unique words": informed.map(({ measures }) => measures.npmi! * measures["unique-words"]!),
    "quality, without": alone.map(({ quality }) => quality!),
    "NPMI, built-in counts": measure(alone, "npmi"),
    "C_v, built-in counts": measure(alone, "c-v"),
    "Fewer topics": models.map(({ topics }) => -Math.log(topics.length)),
  };
}

type Statistic = (scores: number[], agreements: number[]) => number | null;

const STATISTICS: Record<string, Statistic> = {
  "Pearson's r with the models' agreement": (scores, agreements) => pearson(scores, agreements)?.r ?? null,
  "Spearman's ρ": (scores, agreements) => spearman(scores, agreements)?.r ?? null,
  "Agreement lost by choosing the top-scoring model": (scores, agreements) =>
    Math.max(...agreements) - agreements[scores.indexOf(Math.max(...scores))]!,
};

export const modelChoice: Experiment = {
  title: "Choosing between topic models",
  description: "Does a measure rank NMF and LDA models of 5 to 80 topics as their agreement with known classes does?",
  needs: CLASSED_CORPORA,
  async run(context) {
    const lines = (await readTextFile(fileURLToPath(CONTESTS))).trim().split("\n");
    const contests = lines.map((line): Contest => JSON.parse(line));
    const scores: Record<string, number[]>[] = [];
    for (const contest of contests) scores.push(await scoresOf(context, contest));
    const names = contests.map(
      ({ corpus, classes, seed }) => `${corpus}, ${classes.length} classes${seed === SEEN_SEED ? " (seen)" : ""}`,
    );
    const tables = Object.entries(STATISTICS).map(([title, statistic]): Table => {
      const rows = Object.keys(scores[0]!).map((measure): Cell[] => {
        const values = contests.map(({ models }, i) =>
          statistic(
            scores[i]![measure]!,
            models.map(({ agreement }) => agreement),
          ),
        );
        const unseen = average(values.filter((_, i) => contests[i]!.seed !== SEEN_SEED));
        return [measure, unseen, ...values.map((value) => ({ value }))];
      });
      return { kind: "table", title, columns: ["Measure", "Mean of the unseen", ...names], rows };
    });
    tables[0]!.caption =
      "Each column has ten models. Agreement is the adjusted mutual information of the documents' leading topics and " +
      "their classes. The formula of quality was chosen on the columns marked as seen. The others are models of other " +
      "seeds, on the same two corpora or on some of their classes, so they are no test on another kind of text. " +
      "Both corpora were also in view when the homogeneity of lists was designed, and its use of a corpus was fitted on them.";
    return tables;
  },
};
