export { type Cases, learnTree, rulesOf, type Tally } from "./decision-tree.js";
export { fitNetwork, type NetworkTraining } from "./fit-network.js";
export { fitPerceptron } from "./fit-perceptron.js";
export { type Example, fitWeights } from "./fit-weights.js";
export { logisticRegression } from "./logistic-regression.js";
export { minimise } from "./minimise.js";
export type { LabelledSequence } from "./network-gradient.js";
export { linearRegression, type Regression, ridgeRegression } from "./regression.js";
