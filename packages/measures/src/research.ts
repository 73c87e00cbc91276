// The level below the scorer, for experiments and training: unadjusted values by block, and calibrations fitted on any set.
export type { Ambiguity } from "./calibration/ambiguity.js";
export {
  type Adjustment,
  adjust,
  adjusted,
  type Calibration,
  COMBINED_PARTS,
  combined,
  type Observation,
} from "./calibration/calibration.js";
export { fitAdjustment, fitCalibration } from "./calibration/fit.js";
export { type BlockObservation, createObserver, type Observer } from "./calibration/observer.js";
export { REFERENCE_FORMAT } from "./calibration/reference-blocks.js";
export { PAPER_MEASURES, type PaperMeasureName } from "./paper/paper-measures.js";
export type { FilteredSpan, SenseChoice } from "./topic-words.js";
