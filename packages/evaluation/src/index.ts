export type { EvaluationResults, Exhibit, ExperimentResult } from "@ontopic/statistics";
export { DataFolder, PAIR_SETS, WSD_SETS } from "./data/data-folder.js";
export { DATA_NAMES } from "./data/data-sets.js";
export { type FetchOptions, fetchData } from "./data/fetch/fetch-data.js";
export { type DataStatus, listData } from "./data/list-data.js";
export { type EvaluateOptions, evaluate } from "./evaluate.js";
export { EXPERIMENTS } from "./experiments/table.js";
export { crossValidate, labelledWords, learnFilter, textCounts } from "./topic-filter/labelled-words.js";
