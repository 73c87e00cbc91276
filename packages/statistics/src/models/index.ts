// Applying what the learners fit. It loads no library, so it costs a command's start nothing.
export { type LinearModel, predict } from "./linear-model.js";
export { zeros } from "./matrix.js";
export { type Perceptron, perceive } from "./perceptron.js";
export { type NetworkShape, type Sequence, SequenceNetwork } from "./sequence-network.js";
export { decide, type Tree } from "./tree.js";
export { logistic, type Weights, weigh } from "./weights.js";
