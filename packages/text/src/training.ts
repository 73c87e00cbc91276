// The parts that training shares with the tagger and the topic-word filter.
export { dropFalseCapitals } from "./capitals.js";
export { type Form, type FormReader, formReader } from "./form.js";
export { LOG_ODDS_UNIT, logOdds } from "./hashed-weights.js";
export { linesOf } from "./sentences.js";
export { STOP_BITS, STOPS_FORMAT, stopFeatures } from "./stop-model.js";
export { TAG_BITS, TAG_COUNT, TAGGER_FORMAT, TagModel } from "./tag-model.js";
export { TERM_BITS, termFeatures, termTraits } from "./term-model.js";
export { type Term, TermFinder } from "./terms.js";
export { Gap, type Token } from "./token.js";
export { Tokeniser } from "./tokeniser.js";
export { TOPIC_FILTER_FORMAT, traitsOf, type WordTraits } from "./topic-filter.js";
export { NEGATED } from "./word-parts.js";
export { openDigest } from "./wordnet-digest.js";
