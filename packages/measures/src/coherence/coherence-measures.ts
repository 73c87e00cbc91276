import { type Cooccurrence, kindOf } from "@ontopic/search";
import type { Measure } from "../sample.js";
import { cV, npmi, umass } from "./coherence.js";
import { sampleCounts } from "./sample-counts.js";

function coherence(
  description: string,
  formula: (counts: Cooccurrence, source: { sparse: boolean }) => number | null,
): Measure {
  return {
    description,
    direction: "higher",
    async compute(sample) {
      const source = sample.resources.counts;
      // Checked first, so that no request is spent on pairs that cannot be used.
      if ((await source.total(sample.options)) === null)
        return sample.undefinedBecause(`npmi, umass and c-v need the number of units, which ${source.name} lacks.`);
      const counts = await sampleCounts(sample, "pairs");
      // A user's corpus gets the published formulas, so that its scores can be set beside other tools'.
      return counts.tooFewUnits ? null : formula(counts, { sparse: kindOf(source) === "builtin" });
    },
  };
}

export const COHERENCE_MEASURES = {
  npmi: coherence("Mean normalised PMI of the word pairs' hit counts, −1 to 1", npmi),
  umass: coherence("Mean log probability of each word given each earlier one, 0 at most", umass),
  "c-v": coherence("Mean cosine between each word's NPMI vector and the group's, 1 at most", cV),
};
