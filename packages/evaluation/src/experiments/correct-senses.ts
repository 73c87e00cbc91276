import type { Table } from "@ontopic/statistics";
import { adjustedOn } from "../adjustment.js";
import { observedSemcor, observedSenseval, SENSE_READERS } from "../blocks/observe.js";
import type { Experiment } from "../experiment.js";
import { againstPublished, correlation } from "../figures.js";

/** On SemCor, then on Senseval. */
const PUBLISHED = {
  "avg-sim-lesk": [0.814, 0.834],
  "avg-sim-jcn": [0.491, 0.61],
  "avg-sim-lch": [0.569, 0.474],
  "dom-entropy": [0.575, 0.371],
  "dom-top3": [0.535, 0.444],
  "lex-chain": [0.659, 0.967],
};

export const correctSenses: Experiment = {
  title: "All senses against the correct ones",
  description: "Does a measure survive not knowing which sense is meant? Homogeneity paper, Table 2.",
  needs: ["semcor", "wsd"],
  batch: "blocks",
  async run(context) {
    const corpora = [await context.shared(observedSemcor), await context.shared(observedSenseval)];
    const readings = corpora.map(({ blocks }) => ({
      all: adjustedOn(blocks.map(({ all }) => all)),
      gold: adjustedOn(blocks.map(({ gold }) => gold)),
    }));
    const table: Table = {
      kind: "table",
      title: "Correlation of a measure over all senses with itself over the gold senses",
      columns: ["Measure", ...corpora.map(({ name }) => name)],
      rows: SENSE_READERS.map((measure) => [
        measure,
        ...readings.map(({ all, gold }, i) => correlation(all(measure), gold(measure), PUBLISHED[measure][i])),
      ]),
      caption: "By block. Both sides are adjusted for polysemy and sense entropy.",
    };
    return [table, againstPublished([table])];
  },
};
