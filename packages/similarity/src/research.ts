// What fitting and cross-validating `relatedness` needs. Not a stable interface.
export { type PairEvidence, type PairFindings, pairEvidence } from "./relatedness/evidence.js";
export { type RelatednessModel, relatednessFrom } from "./relatedness/relatedness.js";
