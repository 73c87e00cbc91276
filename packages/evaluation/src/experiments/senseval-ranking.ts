import type { Cell, Figure, Table } from "@ontopic/statistics";
import { ranks, spearman } from "@ontopic/statistics";
import { accuracy } from "@ontopic/wsd";
import { homogeneities, webSims } from "../blocks/observe.js";
import { blockVerdicts } from "../blocks/outcomes.js";
import { sensevalBlocks } from "../blocks/sample.js";
import type { Experiment } from "../experiment.js";
import { average, correlationFigure, type Values } from "../figures.js";
import { byGoldSenses } from "../topic-filter/topic-word-rules.js";

/** Senseval-2's texts and then Senseval-3's, as the paper names them. */
const TEXTS = [
  "d00, change-ringing",
  "d01, cancer research",
  "d02, education",
  "d000, fiction",
  "d001, elections",
  "d002, earthquake",
];
/** Their mean `web-sim`, by search engine. */
const PUBLISHED = {
  Yahoo: [1.52, 1.19, 1.36, 1.55, 1.29, 1.63],
  Google: [1.1, 0.93, 1.05, 1.18, 0.96, 1.32],
  MSN: [1.11, 0.89, 1.03, 1.03, 0.85, 1.13],
};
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
  rows: TEXTS.map((name, text): Cell[] => [name, ...columns.map(({ figures }) => figures[text]!)]),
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
  needs: ["semcor", "wsd"],
  counts: true,
  async run(context) {
    const corpus = { name: "Senseval", blocks: await sensevalBlocks(context, await byGoldSenses(context)) } as const;
    const documents = [...new Set(corpus.blocks.map(({ document }) => document))];
    const split = <Value>(values: readonly Value[]) =>
      documents.map((document) => values.filter((_, i) => corpus.blocks[i]!.document === document));

    const counted = (await webSims(context, corpus)).map(({ source, values }) => ({
      name: `web-sim (${source})`,
      figures: split(values).map((own) => average(own)),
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

    const engines = Object.entries(PUBLISHED).map(([engine, values]) => ({
      name: `${engine}, published`,
      figures: values.map((value) => ({ value })),
    }));
    const rankings = [
      ...[...engines, ...counted].map((column) => ({ name: column.name, places: ranking(column, 1) })),
      { name: ours.name, places: ranking(ours, -1) },
    ];
    const yahoo = rankings[0]!.places;
    const agreement: Table = {
      kind: "table",
      title: "Rankings, and Spearman's rho with Yahoo's and with each method's",
      columns: ["Ranking", ...TEXTS.map((name) => name.split(",")[0]!), "Yahoo", ...METHODS],
      rows: rankings.map(({ name, places }) => [
        name,
        ...places,
        places === yahoo ? null : correlationFigure(spearman(places, yahoo)),
        ...methods.map((method) => correlationFigure(spearman(places, ranking(method, -1)))),
      ]),
      caption: "1 is the most homogeneous, or the most accurate. Six texts settle little.",
    };
    return [
      byText(
        "Mean score of the blocks",
        [...engines, ...counted, ours],
        "Lower web-sim is more similar. As in the paper's footnote 4, its words are those whose gold sense has a domain " +
          "and that at most 25% of SemCor's texts hold. homogeneity reads no gold sense.",
      ),
      byText("WSD accuracy", methods, "The share of those words that get the right sense."),
      agreement,
    ];
  },
};
