import type { Exhibit } from "@ontopic/statistics";
import { mean, pearson, withSignificance } from "@ontopic/statistics";
import { estimatedSteps } from "../estimated-steps.js";
import type { Experiment } from "../experiment.js";
import { correlationFigure, points, type Values } from "../figures.js";
import { type Family, handMadeMixes } from "../hand-made-sets.js";
import { COUNT_LIFT, findSeries, scoreGroups, seriesName } from "../series.js";

const DRAWS = 20;

/** With the paper's r for Yahoo's counts. */
const COLUMNS: { families: Family[]; published: number }[] = [
  { families: ["ABCDE", "FGHJK"], published: -0.8 },
  { families: ["ABCDE", "FGHJK", "ADHMN"], published: -0.68 },
];

export const manualSets: Experiment = {
  title: "Hand-made sets, mixed by degrees",
  description: "Does the score fall as more unrelated words enter a set of ten? Similarity paper, Tables 4 and 5.",
  needs: [],
  counts: true,
  async run(context) {
    const mixes = Array.from({ length: DRAWS }, (_, draw) =>
      handMadeMixes(COLUMNS[1]!.families, context.random(draw)).map((mix) => ({ ...mix, draw })),
    ).flat();
    const series = await scoreGroups(
      context,
      "Hand-made sets",
      mixes.map(({ words }) => words),
      {
        counted: ["web-sim", COUNT_LIFT, "npmi"],
        lexical: ["avg-sim-jcn", "dom-top3", "lex-chain"],
        product: ["homogeneity"],
      },
    );
    const expected = (draw: number, families: Family[]) =>
      mixes.map((mix) => (mix.draw === draw && families.includes(mix.family) ? mix.expected : null));
    const meanCorrelation = (values: Values, families: Family[]) => {
      const found = Array.from({ length: DRAWS }, (_, draw) => pearson(expected(draw, families), values) ?? []).flat();
      if (found.length === 0) return null;
      return withSignificance(mean(found.map(({ r }) => r)), Math.min(...found.map(({ n }) => n)));
    };
    const plots = ["web-sim", "homogeneity"].map((measure): Exhibit => {
      const one = findSeries(series, measure);
      const describe = (i: number) => ({ label: mixes[i]!.words.join(", "), series: mixes[i]!.family });
      return {
        kind: "scatter",
        title: `${seriesName(one)} on the first draw`,
        x: "Expected score",
        y: measure,
        points: points(expected(0, COLUMNS[0]!.families), one.values, describe),
        guide: "fit",
      };
    });
    return [
      {
        kind: "table",
        title: "Correlation with the expected score",
        columns: ["Measure", ...COLUMNS.map(({ families }) => families.join(" + "))],
        rows: series.map((one) => [
          seriesName(one),
          ...COLUMNS.map(({ families, published }) =>
            correlationFigure(meanCorrelation(one.values, families), one.measure === "web-sim" ? published : undefined),
          ),
        ]),
        caption:
          `The mean r of ${DRAWS} draws of the words that stay and enter; n, p and the interval are those of one draw. ` +
          "Lower web-sim is more similar; count lift is web-sim with word frequency taken out, and higher is more similar. " +
          "The published figures are Yahoo's; Google gave −.70 and −.64, Live Search −.65 and −.57. " +
          "Not held out: the smoothing of web-sim and count lift, and the units of the built-in counts, were chosen with " +
          "these sets in view.",
      },
      await estimatedSteps(
        context,
        mixes.map(({ words }) => words),
      ),
      ...plots,
    ];
  },
};
