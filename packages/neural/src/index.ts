export { type OnnxOptions, onnxEncoder, type Transformers } from "./onnx-encoder.js";
