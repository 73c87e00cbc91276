import { existsSync } from "node:fs";
import { createRequire } from "node:module";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { OntopicError, userFolder } from "@ontopic/core";
import type { Transformers } from "./onnx-encoder.js";

const PACKAGE = "@huggingface/transformers";

/** transformers.js: from the project that holds this package, or else from the user's cache. */
export function loadRuntime(): Transformers {
  const [require, folder] = [createRequire(import.meta.url), join(userFolder("cache"), "runtime")];
  const paths = [fileURLToPath(new URL(".", import.meta.url))];
  if (existsSync(join(folder, "node_modules", PACKAGE))) paths.push(folder);
  let path: string;
  try {
    path = require.resolve(PACKAGE, { paths });
  } catch (cause) {
    const install = `npm install --ignore-scripts ${PACKAGE}@4`;
    const message = [
      "an encoder needs transformers.js, which takes about 475 MB and so is not installed with ontopic.",
      `In a project that has ontopic as a package or from its git address, run: ${install}`,
      `For a clone, a global install or the Python client, run: ${install} --prefix "${folder}"`,
    ];
    throw new OntopicError("MISSING_DATA", message.join("\n"), { cause });
  }
  return require(path);
}
