import { quantile } from "@ontopic/statistics";
import { linearRegression } from "@ontopic/statistics/learners";
import { PAPER_MEASURES, type PaperMeasureName } from "../paper/paper-measures.js";
import type { Ambiguity } from "./ambiguity.js";
import { type Adjustment, adjusted, type Calibration, type Observation } from "./calibration.js";

const SIGNIFICANT = 0.05;
/** A measure is fitted only if this share of the set has it: the rest would not be typical. */
const LEAST_DEFINED = 0.5;

/** Regresses `values` on the ambiguity of their words, and keeps the significant slopes. */
export function fitAdjustment(values: readonly number[], ambiguities: readonly Ambiguity[]): Adjustment {
  const rows = ambiguities.map(({ polysemy, senseEntropy }) => [polysemy, senseEntropy]);
  const { weights, p } = linearRegression(rows, values);
  const slope = (term: number) => (p[term]! < SIGNIFICANT ? weights[term]! : 0);
  return { polysemy: slope(0), senseEntropy: slope(1) };
}

/** Fits the adjustments and quintiles of the measures that a set of blocks or groups was observed with. */
export function fitCalibration(observations: readonly Observation[]): Calibration {
  const calibration: Calibration = {};
  for (const name of Object.keys(observations[0]?.scores ?? {}) as PaperMeasureName[]) {
    const defined = observations.filter(({ scores }) => scores[name] !== null);
    if (defined.length < LEAST_DEFINED * observations.length) continue;
    const { uses } = PAPER_MEASURES[name];
    const values = defined.map(({ scores }) => scores[name]!);
    const ambiguities = uses && defined.map(({ ambiguity }) => ambiguity[uses]);
    const adjustment = ambiguities ? fitAdjustment(values, ambiguities) : { polysemy: 0, senseEntropy: 0 };
    const corrected = defined.map((observation) => adjusted({ [name]: { adjustment } }, observation, name)!);
    calibration[name] = { adjustment, cuts: [0.2, 0.4, 0.6, 0.8].map((share) => quantile(corrected, share)) };
  }
  return calibration;
}
