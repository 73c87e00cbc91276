export { type OnnxEncoder, type OnnxOptions, onnxEncoder, type Transformers } from "./onnx-encoder.js";
export { type EncoderOptions, openEncoder } from "./open-encoder.js";
