// The parts that the rankers' training shares with the rankers.
export { writeClueTable } from "./baselines/mihalcea/write-clue-table.js";
export { Passage } from "./passage.js";
export { Blend, type BlendWeights, CONDITIONS, softmax } from "./ranking/blend.js";
export { type Case, CLUE_COUNT, Clue } from "./ranking/clues.js";
export { ClueGatherer } from "./ranking/evidence.js";
export { priorOf } from "./ranking/prior.js";
export type { RankerFit } from "./ranking/ranker.js";
export { AXES_FORMAT } from "./ranking/topic-vectors.js";
export { CueReader } from "./usage/cues.js";
export { Embedding } from "./usage/embedding.js";
export { SenseTraits } from "./usage/sense-traits.js";
export { createProfiler } from "./usage/token-profile.js";
export { CUE_SHARE, traitShare, USAGE_FORMAT, type UsageMeta, UsageModel } from "./usage/usage-model.js";
