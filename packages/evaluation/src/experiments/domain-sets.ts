import type { Cell, Table } from "@ontopic/statistics";
import type { Context } from "../context.js";
import { type DomainSet, drawDomainSets } from "../domain-levels.js";
import type { Experiment } from "../experiment.js";
import { againstPublished, average, correlation } from "../figures.js";
import { scoreGroups, seriesName } from "../series.js";

/** All sets, then the extremes. Table 3 gives magnitudes; the signs here are those of each measure's direction. */
const PUBLISHED: Record<string, [number, number]> = {
  "web-sim": [-0.46, -0.8],
  "avg-sim-lesk": [0.23, 0.15],
  "avg-sim-jcn": [0.47, 0.45],
  "avg-sim-lch": [0.35, 0.25],
  "dom-entropy": [-0.7, -0.75],
  "dom-top3": [0.75, 0.83],
  "lex-chain": [0.42, 0.4],
};
const LEVELS = [0, 1, 2, 3];

/** Most of WordNet's words are rare, and a source that has hardly seen them can say little about them. */
async function coverage(context: Context, sets: DomainSet[]): Promise<Table> {
  const rows: Cell[][] = [];
  for (const { label, counts } of await context.countSources()) {
    const row: Cell[] = [label];
    for (const level of LEVELS) {
      const queries = sets.filter((set) => set.level === level).flatMap(({ words }) => words.map((word) => [word]));
      row.push(average((await counts.count(queries, context.options)).map((hits) => Number(hits > 0))));
    }
    rows.push(row);
  }
  const columns = ["Counts", ...LEVELS.map((level) => `Level ${level}`)];
  return { kind: "table", title: "Share of the words that have any hits", columns, rows };
}

export const domainSets: Experiment = {
  title: "Sets drawn from ever narrower domains",
  description:
    "Does the score rise with the depth of the domain that ten random words share? " +
    "Homogeneity paper, Table 3; similarity paper, Table 6.",
  needs: [],
  counts: true,
  async run(context) {
    const sets = drawDomainSets(await context.lexicon(), context.random());
    const series = await scoreGroups(
      context,
      "Domain sets",
      sets.map(({ words }) => words),
      {
        counted: ["web-sim"],
        lexical: Object.keys(PUBLISHED).filter((name) => name !== "web-sim"),
        product: ["homogeneity"],
      },
    );
    const all = sets.map(({ level }) => level);
    const extremes = all.map((level) => (level === 0 || level === 3 ? level : null));
    const table: Table = {
      kind: "table",
      title: "Correlation with the level",
      columns: ["Measure", "All sets", "Levels 0 and 3"],
      rows: series.map((one) => [
        seriesName(one),
        ...[all, extremes].map((levels, i) => correlation(levels, one.values, PUBLISHED[one.measure]?.[i])),
      ]),
      caption:
        "Lower web-sim and dom-entropy are more homogeneous. The domain measures read the labels that the sets were " +
        "drawn from. The published web-sim is Yahoo's; Google gave −.42 and −.71, Live Search −.06 and −.23.",
    };
    return [table, await coverage(context, sets), againstPublished([table])];
  },
};
