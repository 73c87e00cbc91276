import { openEncoder, type Transformers } from "@ontopic/neural";
import { StandardEncoder } from "@ontopic/vectors";
import { glossReader, taughtKnowledge } from "@ontopic/wsd/training";
import type { Recipe } from "../recipe.js";
import { study } from "../senses/study.js";
import { writeFit } from "../senses/write-fit.js";
import { importOutside } from "../teacher.js";

/** The shipped weights are from a folder, with sentence-transformers/all-mpnet-base-v2 exported by optimum-onnx in 8 bits. */
const MODEL = process.env.ONTOPIC_GLOSS_MODEL ?? "Xenova/all-mpnet-base-v2";

/** The weights for encoders that have no table. The teacher cannot fit them, as `default` has heard its view of each gloss. */
export const train: Recipe = async (workshop) => {
  const runtime = await importOutside<Transformers>("@huggingface/transformers");
  const [model, material] = [await openEncoder(MODEL, { runtime, threads: 1 }), await study(workshop)];
  const { lexicon, unspoiled, heldOut } = material;
  const read = await glossReader(lexicon, new StandardEncoder(model), model);
  // The model is slow, so it reads every other text.
  const half = { ...material, heldOut: heldOut.filter((_, place) => place % 2 === 0) };
  await writeFit(workshop, "gloss", half, { ...taughtKnowledge(lexicon), read }, { ...unspoiled, read });
};
