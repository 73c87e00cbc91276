import { createRequire } from "node:module";
import { OntopicError } from "@ontopic/core";
import type { Transformers } from "./onnx-encoder.js";
import { findOptional, howToInstall } from "./optional.js";

const PACKAGE = "@huggingface/transformers";

export function loadRuntime(): Transformers {
  const path = findOptional(PACKAGE);
  if (path) return createRequire(import.meta.url)(path);
  const message = [
    "an encoder needs transformers.js, which takes about 475 MB and so is not installed with ontopic.",
    ...howToInstall(`--ignore-scripts ${PACKAGE}@4`),
  ];
  throw new OntopicError("MISSING_DATA", message.join("\n"));
}
