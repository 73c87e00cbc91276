export { mean, median, quantile, sampleStandardDeviation, sum } from "simple-statistics";
export { auc } from "./auc.js";
export { type Correlation, pearson, spearman, withSignificance } from "./correlation.js";
export type * from "./exhibits.js";
export { ranks } from "./ranks.js";
export { type Difference, kFolds, pairedBootstrap } from "./resampling.js";
