import { Random } from "@ontopic/core";
import { fitSegmenter, readGenres, retaggedSource, segmenterLessons } from "@ontopic/evaluation/fitting";
import { openLexicon } from "@ontopic/lexicon";
import { createTagger } from "@ontopic/text";
import type { Recipe } from "../recipe.js";
import { writeModel } from "../write-model.js";

const [ARTICLES, SPLICES] = [2000, 4500];

export const train: Recipe = async ({ data, output, log }) => {
  const lexicon = await openLexicon();
  const [tag, random] = [createTagger(lexicon), new Random(1)];
  const others = [...(await data.semcor()), ...(await data.semcorVerbs())].map((text) => retaggedSource(tag, text));
  const genres = await readGenres(data, "fitting", ARTICLES);
  const lessons = await segmenterLessons(tag, genres, { others, splices: SPLICES, random });
  log(`Fitting on ${lessons.length} texts.`);
  const model = fitSegmenter(lexicon, lessons, { random, onEpoch: (loss) => log(`Loss ${loss.toFixed(0)}`) });
  await writeModel(output("topics", "segmenter.json"), model, lexicon.wordVectors);
};
