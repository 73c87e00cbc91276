import { createRequire } from "node:module";
import { OntopicError } from "@ontopic/core";
import type { Transformers } from "./onnx-encoder.js";
import { findOptional, inCache } from "./optional.js";

const PACKAGE = "@huggingface/transformers";

export function loadRuntime(): Transformers {
  const path = findOptional(PACKAGE);
  if (path) return createRequire(import.meta.url)(path);
  const install = `npm install --ignore-scripts ${PACKAGE}@4`;
  const message = [
    "an encoder needs transformers.js, which takes about 475 MB and so is not installed with ontopic.",
    `In a project that has ontopic as a package or from its git address, run: ${install}`,
    `For a clone, a global install or the Python client, run: ${install} --prefix "${inCache()}"`,
  ];
  throw new OntopicError("MISSING_DATA", message.join("\n"));
}
