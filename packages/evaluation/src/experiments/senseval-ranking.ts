import type { Cell, Figure, Table } from "@ontopic/statistics";
import { ranks, spearman } from "@ontopic/statistics";
import { accuracy } from "@ontopic/wsd";
import { homogeneities, observedSenseval, webSims } from "../blocks/observe.js";
import { blockVerdicts } from "../blocks/outcomes.js";
import type { Experiment } from "../experiment.js";
import { average, correlationFigure, type Values } from "../figures.js";

/** Senseval-2's texts and then Senseval-3's, as the paper names them, with their mean `web-sim` on Yahoo. */
const TEXTS = [
  { name: "d00, change-ringing", yahoo: 1.52 },
  { name: "d01, cancer research", yahoo: 1.19 },
  { name: "d02, education", yahoo: 1.36 },
  { name: "d000, fiction", yahoo: 1.55 },
  { name: "d001, elections", yahoo: 1.29 },
  { name: "d002, earthquake", yahoo: 1.63 },
];
const METHODS = ["first-sense", "lesk", "jcn", "mihalcea", "default"];

/** One figure a text. */
interface Column {
  name: string;
  figures: Figure[];
}

const valuesOf = ({ figures }: Column): Values => figures.map(({ value }) => value);

const byText = (title: string, columns: Column[], caption: string): Table => ({
  kind: "table",
  title,
  columns: ["Text", ...columns.map(({ name }) => name)],
  rows: TEXTS.map(({ name }, text): Cell[] => [name, ...columns.map(({ figures }) => figures[text]!)]),
  caption,
});

/** 1 for the most homogeneous. `sign` is 1 where that is the lowest value, and −1 where it is the highest. */
function ranking(column: Column, sign: number): Values {
  const values = valuesOf(column);
  return values.includes(null) ? values.map(() => null) : ranks(values.map((value) => sign * value!));
}

export const sensevalRanking: Experiment = {
  title: "The six Senseval texts, ranked",
  description: "Is the scientific text the most focused, and are its senses the easiest? Similarity paper, Table 7.",
  needs: ["wsd"],
  counts: true,
  async run(context) {
    const corpus = await context.shared(observedSenseval);
    const documents = [...new Set(corpus.blocks.map(({ document }) => document))];
    const split = <Value>(values: readonly Value[]) =>
      documents.map((document) => values.filter((_, i) => corpus.blocks[i]!.document === document));

    const counted = (await webSims(context, corpus)).map(({ source, values }) => ({
      name: `web-sim (${source})`,
      figures: split(values).map((own, text) => average(own, TEXTS[text]!.yahoo)),
    }));
    const ours = {
      name: "homogeneity",
      figures: split(await homogeneities(context, corpus)).map((own) => average(own)),
    };
    const methods: Column[] = [];
    for (const name of METHODS) {
      const totals = split(await blockVerdicts(context, corpus, name)).map((own) => accuracy(own.flat()));
      methods.push({ name, figures: totals.map(({ recall, total }) => ({ value: recall, n: total })) });
    }

    const paper = ranks(TEXTS.map(({ yahoo }) => yahoo));
    const rankings = [
      { name: "The paper's", places: paper },
      ...counted.map((column) => ({ name: column.name, places: ranking(column, 1) })),
      { name: ours.name, places: ranking(ours, -1) },
    ];
    const agreement: Table = {
      kind: "table",
      title: "Rankings, and Spearman's rho with the paper's and with each method's",
      columns: ["Ranking", ...TEXTS.map(({ name }) => name.split(",")[0]!), "Paper", ...METHODS],
      rows: rankings.map(({ name, places }) => [
        name,
        ...places,
        places === paper ? null : correlationFigure(spearman(places, paper)),
        ...methods.map((method) => correlationFigure(spearman(places, ranking(method, -1)))),
      ]),
      caption: "1 is the most homogeneous, or the most accurate. Six texts settle little: see the intervals.",
    };
    return [
      byText("Mean score of the blocks", [...counted, ours], "Lower web-sim is more similar. Published: Yahoo's."),
      byText("WSD accuracy", methods, "The share of the topic words that get the right sense."),
      agreement,
    ];
  },
};
