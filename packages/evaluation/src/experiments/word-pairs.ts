import type { Exhibit, Table } from "@ontopic/statistics";
import { pearson, spearman } from "@ontopic/statistics";
import { PAIR_SETS } from "../data/data-folder.js";
import type { Experiment } from "../experiment.js";
import { correlationFigure, points } from "../figures.js";
import { findSeries, scorePairs, seriesName } from "../series.js";

type SetName = keyof typeof PAIR_SETS;
const SETS = Object.keys(PAIR_SETS) as SetName[];

/** `web-sim` on Yahoo; the rest on web counts, as the paper quotes them from Bollegala and others, and Strube and Ponzetto. */
const PUBLISHED: Record<string, Partial<Record<SetName, number>>> = {
  "web-sim": { "RG-65": -0.57, "MC-30": -0.55, "WS-353": -0.37 },
  jaccard: { "RG-65": 0.41, "MC-30": 0.26, "WS-353": 0.18 },
  dice: { "MC-30": 0.27 },
  overlap: { "MC-30": 0.38 },
  pmi: { "MC-30": 0.55 },
};
/** The papers' rows that have no counterpart here. */
const ONLY_PUBLISHED: Table = {
  kind: "table",
  title: "Published rows that are not rerun",
  columns: ["Measure", "Source", ...SETS],
  rows: [
    ["web-sim", "Live Search", -0.6, -0.53, -0.4],
    ["web-sim", "Google", -0.43, -0.39, -0.119],
    ["path", "Wikipedia's categories", 0.56, 0.49, null],
    ["wup", "Wikipedia's categories", 0.52, null, 0.48],
    ["lch", "Wikipedia's categories", 0.54, null, 0.48],
  ],
  caption: "Pearson's r. The last three are Strube and Ponzetto's (2006), as the paper quotes them.",
};
const LINEUP = {
  counted: Object.keys(PUBLISHED),
  lexical: ["path", "lch", "wup", "res", "lin", "jcn", "lesk"],
};

export const wordPairs: Experiment = {
  title: "Word pairs rated by people",
  description: "How well do hit counts and WordNet agree with human ratings? Similarity paper, Tables 1 to 3.",
  needs: ["word-pairs"],
  counts: true,
  async run(context) {
    const bySet = SETS.map(async (set) => (await context.data.wordPairs(set)).map((pair) => ({ ...pair, set })));
    const pairs = (await Promise.all(bySet)).flat();
    const series = await scorePairs(
      context,
      "Word pairs",
      pairs.map(({ a, b }) => [a, b]),
      LINEUP,
    );
    const ratings = (set: SetName) => pairs.map((pair) => (pair.set === set ? pair.rating : null));
    const table = (title: string, correlate: typeof pearson, published: typeof PUBLISHED, caption: string): Table => ({
      kind: "table",
      title,
      columns: ["Measure", ...SETS],
      rows: series.map((one) => [
        seriesName(one),
        ...SETS.map((set) => correlationFigure(correlate(ratings(set), one.values), published[one.measure]?.[set])),
      ]),
      caption,
    });
    const plots = ["web-sim", "pmi"].map((measure): Exhibit => {
      const one = findSeries(series, measure);
      return {
        kind: "scatter",
        title: `${seriesName(one)} on WS-353`,
        x: "Human rating",
        y: measure,
        points: points(ratings("WS-353"), one.values, (i) => ({ label: `${pairs[i]!.a}, ${pairs[i]!.b}` })),
        guide: "fit",
      };
    });
    return [
      table(
        "Pearson's r",
        pearson,
        PUBLISHED,
        "Lower web-sim is more similar. A pair that a measure cannot score is left out. The published web-sim is " +
          "Yahoo's. The published jaccard on RG-65 and WS-353 is Strube and Ponzetto's, and the rest Bollegala and " +
          "others'. These sets were in view when the units of the built-in counts were chosen.",
      ),
      ONLY_PUBLISHED,
      table("Spearman's rho", spearman, {}, "The fair test of jcn, whose huge values for synonyms decide its r."),
      { kind: "note", text: "relatedness is fitted on these sets, so it has a cross-validated experiment of its own." },
      ...plots,
    ];
  },
};
