// The level below the models, which experiments and recipes need. Not a stable interface.
export { Sentences } from "./content/sentences.js";
export { type NamedValues, type SegmenterModel, segmenterModel, type TextModel } from "./fitted.js";
export { AGREEMENT_SHARES } from "./focus/agreement.js";
export { homogeneityOn, TextFocus } from "./focus/text-focus.js";
export { type GroupEvidence, groupEvidence, type LinkEvidence } from "./groups/evidence.js";
export { type Members, membersOf } from "./groups/members.js";
export {
  creditOf,
  featuresOf,
  fitsOf,
  type GroupFeatures,
  type GroupModel,
  homogeneityOf,
  linksOf,
  shippedModel as groupModel,
} from "./groups/model.js";
export { PASSAGES_FORMAT } from "./groups/passages.js";
export { spansFrom } from "./segments/cuts.js";
export { FEATURE_NAMES, StepFeatures } from "./segments/features.js";
export { findSegments } from "./segments/find-segments.js";
export { posterior } from "./segments/lattice.js";
export { REACH, ROW } from "./segments/pair-sums.js";
export { SearchWindow } from "./segments/search-window.js";
