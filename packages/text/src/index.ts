export { inAnyLanguage } from "./any-language.js";
export { languageOf } from "./language.js";
export { Portions } from "./portions.js";
export { createTagger, type Tagger } from "./tagger.js";
export { createTopicFilter, type TopicFilter } from "./topic-filter.js";
export { whyUnscorable } from "./unscorable.js";
export { perLemma, posOfTag, wordIds } from "./words.js";
