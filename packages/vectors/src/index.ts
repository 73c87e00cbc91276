export { addScaled, dot, normalise, vectorMaker } from "./algebra.js";
export { fittedModel, stamped } from "./fitted.js";
export { blend } from "./pieces.js";
export type { SentenceEncoder } from "./sentence-encoder.js";
export { StandardEncoder } from "./standard-encoder.js";
export { newerUse } from "./table-format.js";
export type { WordEncoder } from "./word-encoder.js";
export { WordTable } from "./word-table.js";
export type { WordVector, WordVectors } from "./word-vectors.js";
