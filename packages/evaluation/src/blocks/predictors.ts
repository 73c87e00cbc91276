import { combined, fitCalibration, type Observation } from "@ontopic/measures/research";
import { adjustedOn } from "../adjustment.js";
import type { Context } from "../context.js";
import type { Values } from "../figures.js";
import type { Series } from "../series.js";
import { homogeneities, SENSE_READERS, type TwiceObservedCorpus, webSims } from "./observe.js";

/** What might predict a block's WSD accuracy. */
export interface Predictor extends Series {
  senses: "all" | "gold";
}

/** The rows of the homogeneity paper's Table 4, fitted on the corpus at hand, and `homogeneity`. */
export async function predictors(context: Context, corpus: TwiceObservedCorpus): Promise<Predictor[]> {
  const bySource = await webSims(context, corpus);
  const found: Predictor[] = [];
  for (const senses of ["all", "gold"] as const) {
    const add = (measure: string, source: string | null, values: Values) =>
      found.push({ senses, measure, source, values });
    const observations = corpus.blocks.map((block) => block[senses]);
    const withWebSim = (values: Values): Observation[] =>
      observations.map((one, i) => ({ ...one, scores: { ...one.scores, "web-sim": values[i]! } }));
    const read = adjustedOn(observations);

    if (senses === "all") add("word-entropy", null, read("word-entropy"));
    for (const measure of SENSE_READERS) add(measure, null, read(measure));
    if (senses === "all") {
      for (const { source, values } of bySource) add("web-sim", source, adjustedOn(withWebSim(values))("web-sim"));
    }
    for (const { source, values } of bySource) {
      const complete = withWebSim(values);
      const calibration = fitCalibration(complete);
      add(
        "combined",
        source,
        complete.map((one) => combined(calibration, one)),
      );
    }
    if (senses === "all") add("homogeneity", null, await homogeneities(context, corpus));
  }
  return found;
}
