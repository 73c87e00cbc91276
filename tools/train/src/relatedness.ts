import { fitRelatedness, ratedPairs } from "@ontopic/evaluation/fitting";
import { openLexicon } from "@ontopic/lexicon";
import type { Recipe } from "./recipe.js";
import { writeModel } from "./write-model.js";

export const train: Recipe = async ({ data, output, log }) => {
  const lexicon = await openLexicon();
  const fitted = fitRelatedness(await ratedPairs(data, lexicon));
  const model = await writeModel(
    output("similarity", "relatedness.json"),
    fitted,
    lexicon.vectors,
    lexicon.wordVectors,
  );
  log(`${model}\nFor cross-validated figures: ontopic evaluate relatedness`);
};
