import { createRequire } from "node:module";
import { fileURLToPath } from "node:url";
import { lazy, OntopicError } from "@ontopic/core";
import type { WordVectors } from "./word-vectors.js";

type Named = Pick<WordVectors, "checksum">;

/** A model as its JSON file holds it: with the checksums of the vectors that it was fitted on. */
export const stamped = <Model extends object>(model: Model, ...vectors: Named[]): Model & { vectors: string } => ({
  vectors: vectors.map(({ checksum }) => checksum).join(" "),
  ...model,
});

/** Reads the model in `file` when first asked, and gives it only to those who have the vectors that it was fitted on. */
export function fittedModel<Model>(file: URL): (...vectors: Named[]) => Model {
  const path = fileURLToPath(file);
  const read = lazy((): Model & { vectors: string } => createRequire(file)(path));
  return (...vectors) => {
    const [model, given] = [read(), stamped({}, ...vectors).vectors];
    if (model.vectors === given) return model;
    const cause = `${path} was fitted on the vectors ${model.vectors}, and these are ${given}`;
    throw new OntopicError("VERSION_MISMATCH", `${cause}. Install all the ontopic packages in one version.`);
  };
}
