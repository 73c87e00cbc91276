export { encodeDocument, percentile, type SegmentResult, segment, textFocus } from "@ontopic/topics";
export { cV, npmi, umass } from "./coherence/coherence.js";
export type * from "./results.js";
export { BLOCK_CHOICES, type ScoreOptions } from "./score-document.js";
export type { GroupOptions } from "./score-group.js";
export { MODEL_MEASURES } from "./score-model.js";
export { createScorer, type Scorer } from "./scorer.js";
export { DEFAULT_MEASURES, MEASURES, type MeasureName } from "./table.js";
export { SENSE_CHOICES } from "./topic-words.js";
