import { Random } from "@ontopic/core";
import { fitSegmenter, lessonOf, randomSplice, type Source } from "@ontopic/evaluation/fitting";
import type { SegmenterModel } from "@ontopic/topics/research";
import type { Recipe } from "../recipe.js";
import { writeModel } from "../write-model.js";
import { readMaterial } from "./material.js";

const SPLICES = 1600;
/** The model of sections learns from this many of the splices too, which sharpens what it knows of words. */
const SPLICES_AMONG_SECTIONS = 500;
/** In sentences. Articles with shorter sections are cut more finely than a reader would. */
const [SHORTEST_ARTICLE, SHORTEST_MEAN_SECTION] = [45, 9];

function hasLongSections({ segments }: Source): boolean {
  const { end } = segments.at(-1)!;
  return segments.length >= 3 && end > SHORTEST_ARTICLE && end / segments.length >= SHORTEST_MEAN_SECTION;
}

export const train: Recipe = async ({ data, output, log }) => {
  const { lexicon, articles, semcor } = await readMaterial(data);
  const random = new Random(1);
  const splices = Array.from({ length: SPLICES }, (_, index) =>
    lessonOf(lexicon, randomSplice(index % 5 < 2 ? semcor : articles, random)),
  );
  const sectioned = articles.filter(hasLongSections).map((article) => lessonOf(lexicon, article, true));
  const subjects = fitSegmenter(splices, { steps: 90 });
  const lessons = [...sectioned, ...splices.slice(0, SPLICES_AMONG_SECTIONS)];
  const model: SegmenterModel = { subjects, sections: fitSegmenter(lessons, { steps: 50, start: subjects }) };
  await writeModel(output("topics", "segmenter.json"), model, lexicon.wordVectors);
  log(`Fitted on ${splices.length} passages and splices, and on the sections of ${sectioned.length} articles.`);
};
