export type * from "./findings.js";
export { withCorpusLinks } from "./focus/corpus-links.js";
export { type Grounds, percentile, type TextFocus, textFocus } from "./focus/text-focus.js";
export { type GroupFit, type GroupFitOptions, groupFit, NO_TOPIC_NOTES } from "./groups/group-fit.js";
export { isCorpus } from "./groups/members.js";
export { type Group, readGroup } from "./groups/read-group.js";
export { modelFit } from "./models/model-fit.js";
export { invertedRbo, uniqueWords } from "./models/shared-words.js";
export { type Segment, type SegmentOptions, type SegmentResult, segment } from "./segments/segment.js";
