import type { MeasureInfo } from "@ontopic/core";
import { type Cooccurrence, cooccurrence, countNotes } from "@ontopic/search";
import type { Pair, PairMeasure } from "../pair.js";
import { smoothedPair, webSim } from "./web-sim.js";

const asked = new WeakMap<Pair, Promise<Cooccurrence>>();

/** The counts of a comparison's two terms, asked once however many measures read them. */
function pairCounts(pair: Pair): Promise<Cooccurrence> {
  const counts = asked.get(pair) ?? cooccurrence(pair.resources.counts, [pair.a.text, pair.b.text], pair.options);
  asked.set(pair, counts);
  return counts;
}

/** A term beside itself: the units that hold both are those that hold it. */
function doubled({ terms: [term], counts: [count], ...rest }: Cooccurrence): Cooccurrence {
  const counts = [count!, count!];
  return { ...rest, terms: [term!, term!], counts, order: [0, 1], chain: counts, pair: () => count! };
}

function fromCounts(info: MeasureInfo, formula: (c: Cooccurrence) => number | null): PairMeasure {
  return {
    ...info,
    byDefault: false,
    async score(pair) {
      const c = await pairCounts(pair);
      const isOneTerm = c.terms.length === 1 && c.missing.length === 0;
      const compared = isOneTerm ? doubled(c) : c;
      for (const note of countNotes(compared)) pair.notes.add(note);
      if (c.missing.length > 0 || c.tooFewUnits) return null;
      if (pair.a.specific || pair.b.specific) pair.notes.add("Count measures count words, in all their senses.");
      const score = formula(compared);
      if (score === null) pair.notes.add(`pmi needs the number of units, which ${c.source} lacks.`);
      return score;
    },
  };
}

const ratio = (description: string, formula: (both: number, a: number, b: number) => number) =>
  fromCounts({ description, direction: "higher" }, (c) => formula(c.pair(0, 1), c.counts[0]!, c.counts[1]!));

/** Words that are never together have no PMI, so they get their smoothed count, which puts them below 0. */
function pmi(c: Cooccurrence): number | null {
  if (c.total === null) return null;
  const both = c.pair(0, 1) || smoothedPair(c, 0, 1);
  return Math.log2((both * c.total) / (c.counts[0]! * c.counts[1]!));
}

/** The page-count measures of Bollegala, Matsuo and Ishizuka (2007), and the paper's own. */
export const PAGE_COUNT_MEASURES = {
  jaccard: ratio("Units with both words, over units with either", (both, a, b) => both / (a + b - both)),
  dice: ratio("Units with both words, over the mean of the words' counts", (both, a, b) => (2 * both) / (a + b)),
  overlap: ratio("Units with both words, over the rarer word's count", (both, a, b) => both / Math.min(a, b)),
  pmi: fromCounts({ description: "Pointwise mutual information of hit counts, in bits", direction: "higher" }, pmi),
  "web-sim": fromCounts(
    { description: "Fall in log hits when the words are joined by AND", direction: "lower" },
    webSim,
  ),
};
