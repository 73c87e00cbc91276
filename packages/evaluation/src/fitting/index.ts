// Fitting that both the recipes and the cross-validated experiments do. Not a stable interface.

export { readChats } from "../data/chats.js";
export { CLASSED_CORPORA } from "../data/classed-corpora.js";
export { readManual } from "../data/manual.js";
export { readMeetings, spoken } from "../data/meetings.js";
export { readGenres } from "../sections/genres.js";
export { segmenterLessons } from "../sections/lessons.js";
export { deservedScore, INTACT, randomMixture, SCATTERED } from "../topics/mixtures.js";
export { articleSources, retaggedSource, type Source } from "../topics/sources.js";
export { plant } from "../topics/splice.js";
export { describeCases, fitHomogeneity, ratingCases } from "./homogeneity.js";
export { type CorpusCase, corpusCases, fitCorpusSignals, modelLists, withCorpus } from "./model-lists.js";
export { fitRelatedness, ratedPairs } from "./relatedness.js";
export { fitSegmenter } from "./segmenter.js";
export { LINK_SIGNALS, studyGroup } from "./studied-group.js";
