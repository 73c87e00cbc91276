// Fitting that both the recipes and the cross-validated experiments do. Not a stable interface.

export { readChats } from "../data/chats.js";
export { CLASSED_CORPORA } from "../data/classed-corpora.js";
export { readManual } from "../data/manual.js";
export { readMeetings, spoken } from "../data/meetings.js";
export { readRetrieval } from "../data/retrieval.js";
export { compose, excerpt, proseOf } from "../focus/lines.js";
export { INTACT, randomMixture, SCATTERED } from "../focus/mixture-lessons.js";
export { questionCases, relevanceCases, relevanceLesson } from "../focus/relevance-lessons.js";
export { readShelves, type Shelves } from "../focus/shelves.js";
export { randomPlanting, strayLessons } from "../focus/stray-lessons.js";
export { readGenres } from "../sections/genres.js";
export { segmenterLessons } from "../sections/lessons.js";
export { retaggedSource, type Source } from "../topics/sources.js";
export { describeCases, fitHomogeneity, GROUP_FEATURES, halfOf, ratingCases } from "./homogeneity.js";
export { type CorpusCase, corpusCases, fitCorpusSignals, modelLists, withCorpus } from "./model-lists.js";
export { fitRelatedness, ratedPairs } from "./relatedness.js";
export { fitSegmenter, refitSegmenter } from "./segmenter.js";
export { LINK_SIGNALS, type ListResources, studyGroup } from "./studied-group.js";
