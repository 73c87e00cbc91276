// The parts that the recipes and experiments share with the rankers.
export { writeClueTable } from "./baselines/mihalcea/write-clue-table.js";
export { ENCODED_SENSES_FORMAT, EncodedSenses } from "./encoded/encoded-senses.js";
export { glossReader } from "./encoded/gloss-reader.js";
export { glossText } from "./encoded/gloss-vectors.js";
export { directionFrom, meanOf, type SenseReader, WordReader } from "./encoded/word-reader.js";
export { dictionaryKnowledge } from "./knowledge/dictionary.js";
export type { ContextWord, Knowledge } from "./knowledge/knowledge.js";
export { packVector, SenseRows } from "./knowledge/sense-rows.js";
export {
  SENSE_TABLE_FORMAT,
  type SenseRow,
  SenseTable,
  type SenseTableMeta,
  TOPIC_DIMENSIONS,
} from "./knowledge/sense-table.js";
export { type SenseTableFile, spreadOf, taughtKnowledge, todaysWords } from "./knowledge/taught.js";
export { AXES_FORMAT, topicVectors } from "./knowledge/topic-vectors.js";
export { Passage } from "./passage.js";
export { Blend, type BlendWeights, CONDITIONS, softmax } from "./ranking/blend.js";
export { addReading, type Case, CLUE_COUNT, Clue } from "./ranking/clues.js";
export { ClueGatherer } from "./ranking/evidence.js";
export { Mentions } from "./ranking/mentions.js";
export { chanceOfNewerUse, type NewerWeights } from "./ranking/newer-use.js";
export { goldCounts, priorOf } from "./ranking/prior.js";
export type { RankerFit } from "./ranking/ranker.js";
export { stretchesOf } from "./ranking/scopes.js";
export { TargetFinder } from "./ranking/targets.js";
export { TopicContext } from "./ranking/topic-context.js";
export { CueReader } from "./usage/cues.js";
export { Embedding } from "./usage/embedding.js";
export { mix, SenseTraits } from "./usage/sense-traits.js";
export { createProfiler } from "./usage/token-profile.js";
export { CUE_SHARE, traitShare, USAGE_FORMAT, type UsageMeta, UsageModel } from "./usage/usage-model.js";
