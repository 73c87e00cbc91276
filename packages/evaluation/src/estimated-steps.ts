import { cooccurrence } from "@ontopic/search";
import type { Cell, Table } from "@ontopic/statistics";
import type { Context } from "./context.js";
import { average } from "./figures.js";

/** How much of `web-sim` rests on counts, and how much on estimates, for each source. */
export async function estimatedSteps(context: Context, groups: readonly (readonly string[])[]): Promise<Table> {
  const rows: Cell[][] = [];
  for (const { label, counts } of await context.countSources()) {
    const found = await context.map("Counting steps", "lists", groups, async (words) => {
      const { chain, terms } = await cooccurrence(counts, words, { ...context.options, pairs: false });
      return { observed: chain.length, steps: terms.length };
    });
    const scored = found.filter(({ steps }) => steps > 1);
    rows.push([
      label,
      average(scored.map(({ steps }) => steps)),
      average(scored.map(({ observed }) => observed)),
      average(scored.map(({ observed, steps }) => Number(observed === steps))),
    ]);
  }
  return {
    kind: "table",
    title: "How much of web-sim is estimated",
    columns: ["Counts", "Steps", "Observed", "Share of lists with none estimated"],
    rows,
    caption:
      "Means by list. Each word with hits is a step, and the first is always observed. Once the conjunction has no " +
      "hits, the other steps are estimated from pair counts.",
  };
}
