export { mihalceaProcedures } from "./baselines/mihalcea/mihalcea.js";
export {
  createDisambiguator,
  createPagedDisambiguator,
  type Disambiguator,
  type PagedDisambiguator,
  type WsdResult,
  type WsdToken,
} from "./disambiguate.js";
export { createEncodedDisambiguator, type EncodedDisambiguator } from "./encoded/disambiguate.js";
export type { Answer, Answers, Question, Solver, WsdMethod } from "./method.js";
export { WSD_METHODS, type WsdMethodName } from "./methods.js";
export type { Passage } from "./passage.js";
export { createRanker, type RankerName } from "./ranking/ranker.js";
export { FIXED_SCOPES, type Scopes } from "./ranking/scopes.js";
export { type Accuracy, accuracy, accuracyByPos, judge, type Verdict } from "./scorer.js";
