// The parts that training shares with the tagger and the topic-word filter.
export { type Form, type FormReader, formReader } from "./form.js";
export { LOG_ODDS_UNIT, logOdds } from "./hashed-weights.js";
export { STOP_BITS, STOPS_FORMAT, stopFeatures } from "./stop-model.js";
export { TAG_COUNT, TAGGER_FORMAT, TAGGER_ROWS, TagModel } from "./tag-model.js";
export { TermFinder } from "./terms.js";
export { Gap, type Token } from "./token.js";
export { Tokeniser } from "./tokeniser.js";
export { TOPIC_FILTER_FORMAT, traitsOf, type WordTraits } from "./topic-filter.js";
