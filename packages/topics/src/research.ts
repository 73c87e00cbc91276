// The level below the models, which experiments and recipes need. Not a stable interface.

export { CENTRE_STEPS, type DomainCentres } from "./content/domains.js";
export { withVectors } from "./content/encoded.js";
export { DIMENSIONS } from "./content/lemma-content.js";
export { Role, rolesOf } from "./content/roles.js";
export { Sentences } from "./content/sentences.js";
export type { NamedValues, TextModel } from "./fitted.js";
export { Host } from "./focus/host.js";
export { findStrays, type StrayModel, suspectPassages } from "./focus/strays.js";
export { homogeneityOn, TextFocus } from "./focus/text-focus.js";
export { type GroupEvidence, groupEvidence, type LinkEvidence } from "./groups/evidence.js";
export { Links } from "./groups/links.js";
export { type Members, membersOf, whyNoScore } from "./groups/members.js";
export {
  creditOf,
  featuresOf,
  type GroupFeatures,
  type GroupModel,
  groupModel,
  homogeneityOf,
} from "./groups/model.js";
export { weakestCut } from "./groups/parts.js";
export { foreignReader, type ListReader } from "./groups/readers.js";
export { ENGLISH_TOPICS } from "./groups/reference-words.js";
export { relevanceEvidence } from "./relevance/evidence.js";
export { readTopic } from "./relevance/topic.js";
export { describe, OUTPUTS, type SegmenterModel, withoutCues } from "./segments/chances.js";
export { discounted, related, stemsOf } from "./segments/cohesion.js";
export { cueReader, symbolCount } from "./segments/cues.js";
export { spansFrom } from "./segments/cuts.js";
export { Boundaries, findSegments, segmenterModel } from "./segments/find-segments.js";
export { outlineOf } from "./segments/outline.js";
export { RunSums } from "./segments/run-sums.js";
