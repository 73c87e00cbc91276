export type { Analyzer, AnalyzerRecipe } from "./analyzer.js";
export { jointChance, pairNpmi } from "./cooccurrence/association.js";
export { type Cooccurrence, type CountNeeds, cooccurrence } from "./cooccurrence/cooccurrence.js";
export { countNotes } from "./cooccurrence/count-notes.js";
export type { CorpusText } from "./corpus-texts.js";
export {
  type CountResult,
  type CountSource,
  costOf,
  countTogether,
  countWords,
  type Forecast,
  kindOf,
  type Query,
  type SourceCost,
  type SourceKind,
} from "./count-source.js";
export { type BuildOptions, buildIndex } from "./embedded/build.js";
export { type LinkedUnit, openLinkedIndex, writeLinkedIndex } from "./embedded/linked-index.js";
export { type IndexInfo, type IndexOptions, indexInfo, openIndex } from "./embedded/open.js";
export { openSource, type SourceOptions } from "./open-source.js";
export { plainAnalyzer } from "./plain-analyzer.js";
export type { LoadOptions } from "./remote/opensearch/load.js";
export type { OpenSearchInfo } from "./remote/opensearch/metadata.js";
export type { Patience, ServiceOptions } from "./remote/options.js";
export {
  isService,
  loadOpenSearch,
  openDownloader,
  openSearchInfo,
  openService,
  SERVICE_NAMES,
} from "./remote/services.js";
export { checkRequests, limitRequests } from "./request-budget.js";
export { cutUnits, UNITS, type Unit } from "./units.js";
