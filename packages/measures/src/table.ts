import type { MeasureInfo } from "@ontopic/core";
import { COMBINED_PARTS } from "./calibration/calibration.js";
import { COMBINED } from "./calibration/combined-measure.js";
import { COHERENCE_MEASURES } from "./coherence/coherence-measures.js";
import { PAPER_MEASURES } from "./paper/paper-measures.js";
import type { Measure } from "./sample.js";

/** Adding a measure is one line here. */
const TABLE = {
  ...PAPER_MEASURES,
  combined: COMBINED,
  ...COHERENCE_MEASURES,
};

export type MeasureName = "homogeneity" | keyof typeof TABLE;

/** The measures of one block or one group. */
export const SAMPLE_MEASURES: Readonly<Record<string, Measure>> = TABLE;

/** Every name that `measures` may hold. `homogeneity` reads a whole text, and has a field of its own in results. */
export const MEASURES: Readonly<Record<string, MeasureInfo>> = {
  homogeneity: { description: "How much it sticks to one topic, 0 to 1: the one best answer", direction: "higher" },
  ...SAMPLE_MEASURES,
};

/** What is computed when no measures are named. */
export const DEFAULT_MEASURES: Readonly<Record<"score" | "group", readonly string[]>> = {
  score: ["homogeneity", "combined", ...COMBINED_PARTS],
  group: ["homogeneity", "web-sim", "avg-sim-jcn", "dom-top3", "lex-chain", "npmi"],
};
