import { Random } from "@ontopic/core";
import {
  CLASSED_CORPORA,
  type CorpusCase,
  corpusCases,
  describeCases,
  fitCorpusSignals,
  fitHomogeneity,
  modelLists,
  ratingCases,
  withCorpus,
} from "@ontopic/evaluation/fitting";
import { openLexicon } from "@ontopic/lexicon";
import { builtinCounts } from "@ontopic/similarity";
import type { Recipe } from "../recipe.js";
import { writeModel } from "../write-model.js";
import { fitLink } from "./link.js";

const ARTICLES = 1500;
const TOPICAL_COSINE = 0.2;

export const train: Recipe = async ({ data, output, log }) => {
  const lexicon = await openLexicon();
  const resources = { lexicon, counts: builtinCounts(lexicon) };
  // The word vectors have learned which words share the other articles, so links would look too sure there.
  const link = await fitLink(resources, await data.articles("testing", ARTICLES), new Random(1));
  const cases = await ratingCases(resources, await data.ratedTopics(), new Random(1));
  const builtin = { link, homogeneity: fitHomogeneity(describeCases(cases, link)) };
  const informed: CorpusCase[] = [];
  for (const name of CLASSED_CORPORA) {
    const lists = await modelLists(name, new Random(2));
    informed.push(...(await withCorpus(data, resources, name, (own) => corpusCases(own, lists))));
  }
  const fitted = fitCorpusSignals(builtin, informed);
  // Jargon has no cosine, so one that meets another beyond doubt is given that of two words of a topic.
  const model = { ...fitted, link: { ...fitted.link, jargon: TOPICAL_COSINE * link.cosine } };
  log(await writeModel(output("topics", "groups.json"), model, lexicon.wordVectors));
  log("For cross-validated figures: ontopic evaluate coherence todays-lists");
};
