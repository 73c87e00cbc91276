import { Random } from "@ontopic/core";
import { readGenres, refitSegmenter, retaggedSource, segmenterLessons } from "@ontopic/evaluation/fitting";
import { openLexicon } from "@ontopic/lexicon";
import { createTagger } from "@ontopic/text";
import { segmenterModel, withVectors } from "@ontopic/topics/research";
import type { Recipe } from "../recipe.js";
import { writeModel } from "../write-model.js";

/** Encoding is slow, so this learns from a sample of what the segmenter did. */
const [ARTICLES, SPLICES] = [260, 900];
const oneIn = <Item>(step: number, items: readonly Item[], first = 0) => items.filter((_, i) => i % step === first);

/** The segmenter, taught further on English that is read as another language is: by an encoder and by spelling alone. */
export const train: Recipe = async ({ data, output, log, encoder: open }) => {
  const [lexicon, encoder] = [await openLexicon(), await open()];
  const [tag, random] = [createTagger(lexicon), new Random(1)];
  const all = await readGenres(data, "fitting", ARTICLES);
  const genres = {
    ...all,
    meetings: oneIn(20, all.meetings),
    pages: oneIn(4, all.pages),
    chapters: oneIn(12, all.chapters),
  };
  const others = oneIn(2, await data.semcor(), 1).map((text) => retaggedSource(tag, text));
  const lessons = await segmenterLessons(tag, genres, { others, splices: SPLICES, random });
  for (const lesson of lessons) lesson.document = { ...(await withVectors(lesson.document, encoder)), isForeign: true };
  const model = refitSegmenter(lexicon, segmenterModel(lexicon.wordVectors), lessons, random);
  await writeModel(output("topics", "foreign-segmenter.json"), model, lexicon.wordVectors);
  log(`Fitted on ${lessons.length} texts.`);
};
