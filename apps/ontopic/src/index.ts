export { type ErrorCode, OntopicError, type Progress } from "@ontopic/core";
export {
  type Document,
  isFailure,
  type RawText,
  type Read,
  readDocuments,
  readGroups,
  readPairs,
} from "@ontopic/corpus";
export type { MeasureName, ScoreResult, SegmentResult } from "@ontopic/measures";
export type { CountResult, CountSource } from "@ontopic/search";
export type { PairMeasureName, SimilarityResult } from "@ontopic/similarity";
export type { SentenceEncoder } from "@ontopic/vectors";
export type { WsdMethodName, WsdResult } from "@ontopic/wsd";
export type { ListInput, ModelInput, PairInput, TextInput } from "./inputs.js";
export { type Ontopic, open } from "./open.js";
export type { CallOptions, OpenOptions, OptionsOf } from "./options/table.js";
export type { GroupResult, TopicsResult } from "./results.js";
