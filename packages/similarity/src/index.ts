export { comparePair, type SimilarityResult } from "./compare-pair.js";
export { builtinCounts } from "./counts/builtin-counts.js";
export { countLift, webSim } from "./counts/web-sim.js";
export type { Pair, PairMeasure, Resources } from "./pair.js";
export { PAIR_MEASURES, type PairMeasureName } from "./pair-measures.js";
export {
  SENSE_MEASURES,
  type SenseMeasure,
  type SenseMeasureName,
  termSimilarity,
  wordSimilarity,
} from "./sense-measures.js";
