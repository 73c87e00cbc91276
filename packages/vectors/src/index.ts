export { addScaled, dot, normalise, vectorMaker } from "./algebra.js";
export { fittedModel, stamped } from "./fitted.js";
export type { WordVector, WordVectors } from "./word-vectors.js";
