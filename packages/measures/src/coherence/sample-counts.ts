import { type Cooccurrence, type CountNeeds, cooccurrence, countNotes, kindOf } from "@ontopic/search";
import { webSim } from "@ontopic/similarity";
import type { Sample } from "../sample.js";

const asking =
  (needs: CountNeeds) =>
  async ({ kind, resources, queries, notes, options }: Sample) => {
    const counts = await cooccurrence(resources.counts, queries, { ...options, ...needs });
    // All the blocks of a text share its notes, so those name no words.
    for (const note of countNotes(counts, { nameWords: kind === "group" })) notes.add(note);
    return counts;
  };

const ASK = { all: asking({}), pairs: asking({ chain: false }), chain: asking({ pairs: false }) };

/** A sample's hit counts, shared by its measures. A web service is asked only for the part that is `needed`. */
export function sampleCounts(sample: Sample, needed: "pairs" | "chain"): Promise<Cooccurrence> {
  return sample.once(kindOf(sample.resources.counts) === "web" ? ASK[needed] : ASK.all);
}

/** Every pair's counts, if a measure has had them counted. */
export const countsSoFar = (sample: Sample): Promise<Cooccurrence> | undefined => sample.known(ASK.all);

/** A group's notes say how many steps were observed, unless all were. */
export async function sampleWebSim(sample: Sample): Promise<number | null> {
  const counts = await sampleCounts(sample, "chain");
  if (counts.tooFewUnits) return null;
  const [score, observed, steps] = [webSim(counts), counts.chain.length, counts.terms.length];
  if (sample.kind === "group" && score !== null && observed < steps)
    sample.notes.add(`web-sim observed ${observed} of its ${steps} steps, and estimated the rest from pairs.`);
  return score;
}
