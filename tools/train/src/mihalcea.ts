import { openLexicon } from "@ontopic/lexicon";
import { accuracy, createDisambiguator, judge } from "@ontopic/wsd";
import { writeClueTable } from "@ontopic/wsd/training";
import type { Recipe } from "./recipe.js";

const PROCEDURES = [1, 2, 3, 4, 5, 6, 7, 8];

/** Counts the clues around SemCor's senses, then measures each procedure's precision, which becomes its confidence. */
export const train: Recipe = async ({ data, output, log }) => {
  const path = output("wsd", "mihalcea.bin");
  const lexicon = await openLexicon({ wordnet: data.path("wordnet") });
  const fullyTagged = await data.semcor();
  const documents = [...fullyTagged, ...(await data.semcorVerbs())];
  await writeClueTable(path, lexicon.wordnet, documents, { precision: [] });

  const disambiguate = createDisambiguator(lexicon, "mihalcea");
  const verdicts = fullyTagged.flatMap((text) => judge(text, disambiguate(text, { leaveOut: text })));
  const precision = PROCEDURES.map((procedure) => {
    const { precision, answered } = accuracy(verdicts.filter(({ answer }) => answer?.procedure === procedure));
    log(`Procedure ${procedure}: precision ${precision?.toFixed(3)} on ${answered} words`);
    return precision === null ? null : Number(precision.toFixed(3));
  });
  const all = accuracy(verdicts);
  log(`All, each text left out: precision ${all.precision?.toFixed(3)} at coverage ${all.coverage?.toFixed(3)}`);
  await writeClueTable(path, lexicon.wordnet, documents, { precision });
};
