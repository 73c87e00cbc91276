import { pearson, spearman } from "@ontopic/statistics";
import { PAIR_SETS } from "../data/data-folder.js";
import type { Experiment } from "../experiment.js";
import { correlationFigure } from "../figures.js";
import { crossValidatedRelatedness, PAIR_SIGNALS, ratedPairs } from "../fitting/relatedness.js";

const SETS = Object.keys(PAIR_SETS);

export const relatedness: Experiment = {
  title: "Relatedness, cross-validated",
  description:
    "How well does relatedness agree with people on pairs that it was not fitted on, and which signals help?",
  needs: ["word-pairs"],
  async run(context) {
    const pairs = await ratedPairs(context.data, await context.builtinLexicon());
    const row = (name: string, signals = PAIR_SIGNALS) => {
      const scores = crossValidatedRelatedness(pairs, context.random(), signals);
      const ratings = (set: string) => pairs.map((pair) => (pair.set === set ? pair.rating : null));
      const figures = (correlate: typeof pearson) =>
        SETS.map((set) => correlationFigure(correlate(ratings(set), scores)));
      return [name, ...figures(pearson), ...figures(spearman)];
    };
    return [
      {
        kind: "table",
        title: "Correlation with the ratings",
        columns: ["Model", ...SETS.map((set) => `${set} r`), ...SETS.map((set) => `${set} rho`)],
        rows: [
          row("relatedness"),
          ...PAIR_SIGNALS.map((left) =>
            row(
              `without ${left}`,
              PAIR_SIGNALS.filter((signal) => signal !== left),
            ),
          ),
        ],
        digits: 3,
        caption:
          "Ten folds. A pair that is in several sets is held out of all at once. The signals were chosen on these sets.",
      },
    ];
  },
};
