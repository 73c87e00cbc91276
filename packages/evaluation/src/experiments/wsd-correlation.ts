import type { Cell, Exhibit, Table } from "@ontopic/statistics";
import { accuracy, type Verdict } from "@ontopic/wsd";
import { type ObservedCorpus, observedSemcor, observedSenseval } from "../blocks/observe.js";
import { adjustedByBlock, ambiguityBaselines, blockVerdicts, recall } from "../blocks/outcomes.js";
import { type Predictor, predictors } from "../blocks/predictors.js";
import { BASELINES, published } from "../blocks/published.js";
import { readingsOfNames } from "../blocks/readings.js";
import type { Context } from "../context.js";
import type { Experiment } from "../experiment.js";
import { againstPublished, correlation, points, type Values } from "../figures.js";
import { findSeries, seriesName } from "../series.js";

/** The precision of fewer answers than this is mostly noise. */
const FEWEST_ANSWERS = 3;

/** One method's verdicts, by block. */
interface Run {
  method: string;
  verdicts: Verdict[][];
}

type Metric = (verdicts: Verdict[]) => number | null;
const precision: Metric = (verdicts) => {
  const { answered, precision } = accuracy(verdicts);
  return answered < FEWEST_ANSWERS ? null : precision;
};

/** One corpus: what might predict WSD accuracy, and the tables that test whether it does. */
class Study {
  constructor(
    private readonly corpus: ObservedCorpus,
    private readonly predictors: Predictor[],
  ) {}

  /** `compared` says whether the published figures stand beside ours. */
  table(title: string, runs: Run[], metric: Metric, compared: boolean): Table {
    const { name } = this.corpus;
    const row = (part: Parameters<typeof published>[1], measure: string, values: Values, outcomes: Values[]) =>
      runs.map(({ method }, i) =>
        correlation(values, outcomes[i]!, compared ? published(name, part, measure, method) : undefined),
      );
    const raw = runs.map(({ verdicts }) => verdicts.map(metric));
    const adjusted = raw.map((values) => adjustedByBlock(this.corpus, values));
    return {
      kind: "table",
      title: `${name}: ${title}`,
      columns: ["Senses", "Measure", ...runs.map(({ method }) => method)],
      rows: [
        ...this.predictors.map((one) => [
          one.senses,
          seriesName(one),
          ...row(one.senses, one.measure, one.values, adjusted),
        ]),
        ...Object.entries(ambiguityBaselines(this.corpus)).map(([measure, values]) => [
          "baseline",
          measure,
          ...row("baseline", measure, values, raw),
        ]),
      ],
    };
  }

  heatMap(runs: Run[]): Exhibit {
    const shown = this.predictors.filter(({ senses }) => senses === "all");
    const outcomes = runs.map(({ verdicts }) => adjustedByBlock(this.corpus, verdicts.map(recall)));
    return {
      kind: "heat-map",
      title: `${this.corpus.name}: measures against WSD accuracy`,
      rows: shown.map(seriesName),
      columns: runs.map(({ method }) => method),
      values: shown.map(({ values }) => outcomes.map((outcome) => correlation(values, outcome).value)),
    };
  }

  scatter(measure: string, { method, verdicts }: Run): Exhibit {
    const predictor = findSeries(this.predictors, measure);
    return {
      kind: "scatter",
      title: `${this.corpus.name}: ${method} against ${seriesName(predictor)}`,
      x: measure,
      y: "Adjusted accuracy",
      points: points(predictor.values, adjustedByBlock(this.corpus, verdicts.map(recall))),
      guide: "fit",
    };
  }
}

async function runMethods(context: Context, corpus: ObservedCorpus, methods: string[], leaky = false): Promise<Run[]> {
  const runs: Run[] = [];
  for (const method of methods)
    runs.push({ method, verdicts: await blockVerdicts(context, corpus, method, { leaky }) });
  return runs;
}

function totals(runsByCorpus: Record<string, Run[]>): Table {
  const rows = Object.entries(runsByCorpus).flatMap(([corpus, runs]) =>
    runs.map(({ method, verdicts }): Cell[] => {
      const all = accuracy(verdicts.flat());
      return [corpus, method, verdicts.length, all.total, all.coverage, all.precision, all.recall];
    }),
  );
  const columns = ["Corpus", "Method", "Blocks", "Words", "Coverage", "Precision", "Accuracy"];
  return { kind: "table", title: "How the methods do on the blocks' topic words", columns, rows };
}

const HOW_TO_READ =
  "Each cell is Pearson's r, by block, between a measure and the share of the topic words that a method gets right; " +
  "an unanswered word is wrong. Both are adjusted for polysemy and sense entropy, except in the baseline rows and for " +
  "word-entropy and homogeneity. Lower word-entropy, dom-entropy and web-sim are more homogeneous. first-sense reads " +
  "no context, so it is a control. default is trained on SemCor, and runs on Senseval only. No text can be left out of " +
  "WordNet's sense order and tag counts, or of the topic-word filter, which also come from SemCor.";

export const wsdCorrelation: Experiment = {
  title: "Homogeneity against WSD accuracy",
  description: "Are word senses easier to find in a block that sticks to one topic? Homogeneity paper, Table 4.",
  needs: ["semcor", "wsd"],
  counts: true,
  batch: "blocks",
  async run(context) {
    const [semcor, senseval] = [await context.shared(observedSemcor), await context.shared(observedSenseval)];
    const onSemcor = new Study(semcor, await predictors(context, semcor));
    const onSenseval = new Study(senseval, await predictors(context, senseval));
    const clean = await runMethods(context, semcor, [...BASELINES, "first-sense"]);
    const leaky = await runMethods(context, semcor, BASELINES.slice(0, 3), true);
    const unseen = await runMethods(context, senseval, [...BASELINES, "first-sense", "default"]);

    const main = [onSemcor.table("accuracy", clean, recall, true), onSenseval.table("accuracy", unseen, recall, true)];
    const leak: Table = {
      ...onSemcor.table("accuracy, leaky", leaky, recall, true),
      caption: "Not a fair test: the text being scored is left in the SemCor counts of procedures 3 and 4.",
    };
    // The other methods answer every word, so their precision is their accuracy.
    const precise = (study: Study, runs: Run[]): Table => ({
      ...study.table("precision", runs.slice(0, 3), precision, false),
      caption: `The share of the answers that are right, over the blocks with at least ${FEWEST_ANSWERS}.`,
    });
    return [
      { kind: "note", text: HOW_TO_READ },
      ...main,
      ...(await readingsOfNames(context, semcor.blocks)),
      leak,
      precise(onSemcor, clean),
      precise(onSenseval, unseen),
      totals({ SemCor: clean, "SemCor, leaky": leaky, Senseval: unseen }),
      onSemcor.heatMap(clean),
      onSemcor.scatter("combined", clean[0]!),
      againstPublished([...main, leak]),
    ];
  },
};
