import { Random } from "@ontopic/core";
import { describeCases, fitHomogeneity, GROUP_FEATURES, halfOf, ratingCases } from "@ontopic/evaluation/fitting";
import { openLexicon } from "@ontopic/lexicon";
import { builtinCounts } from "@ontopic/similarity";
import { ENGLISH_TOPICS, foreignReader, groupModel } from "@ontopic/topics/research";
import type { Recipe } from "../recipe.js";
import { writeModel } from "../write-model.js";
import { fitLink } from "./link.js";

const ARTICLES = 800;

/** The model for lists in other languages is fitted on English ones, which the encoder reads unaided. */
export const train: Recipe = async ({ data, output, log, encoder: open }) => {
  const [lexicon, encoder] = [await openLexicon(), await open()];
  const readerOf = (words: readonly string[]) => foreignReader(encoder, words, {}, ENGLISH_TOPICS);
  const resources = { lexicon, counts: builtinCounts(lexicon), readerOf };
  const articles = await data.articles("testing", ARTICLES);
  const { intercept, cosine } = await fitLink(resources, articles, new Random(1), ["cosine"]);
  // A corpus counts as it does in English.
  const english = groupModel(lexicon.wordVectors).link;
  const link = { ...english, intercept, cosine, glosses: 0, overruled: (english.overruled * cosine) / english.cosine };
  const cases = await ratingCases(resources, halfOf(await data.ratedTopics(), "fitting"), new Random(1));
  const homogeneity = fitHomogeneity(describeCases(cases, link), [...GROUP_FEATURES, "together"]);
  log(await writeModel(output("topics", "foreign-groups.json"), { link, homogeneity }, lexicon.wordVectors));
};
