// For users of this package alone: what goes with `Random` in a study. Commands never load it.
export * from "@ontopic/statistics";
export { linearRegression, logisticRegression, ridgeRegression } from "@ontopic/statistics/learners";
export { predict } from "@ontopic/statistics/models";
