import { Random } from "@ontopic/core";
import { describeCases, fitHomogeneity, ratingCases } from "@ontopic/evaluation/fitting";
import { openLexicon } from "@ontopic/lexicon";
import { builtinCounts } from "@ontopic/similarity";
import type { Recipe } from "../recipe.js";
import { writeModel } from "../write-model.js";
import { fitLink } from "./link.js";

const ARTICLES = 1500;

export const train: Recipe = async ({ data, output, log }) => {
  const lexicon = await openLexicon();
  const articles = await data.articles("fitting", 2 * ARTICLES);
  const link = await fitLink(lexicon, articles.slice(0, ARTICLES), articles.slice(ARTICLES));
  const cases = await ratingCases({ lexicon, counts: builtinCounts(lexicon) }, await data.ratedTopics(), new Random(1));
  const model = await writeModel(
    output("topics", "groups.json"),
    { link, homogeneity: fitHomogeneity(describeCases(cases, link)) },
    lexicon.vectors,
  );
  log(`${model}\nFor cross-validated figures: ontopic evaluate coherence`);
};
