export { type Cases, learnTree, rulesOf, type Tally } from "./decision-tree.js";
export { type Example, fitWeights } from "./fit-weights.js";
export { logisticRegression } from "./logistic-regression.js";
export { minimise } from "./minimise.js";
export { linearRegression, type Regression, ridgeRegression } from "./regression.js";
