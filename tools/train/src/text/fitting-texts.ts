import type { DataFolder } from "@ontopic/evaluation";
import { readShelves } from "@ontopic/evaluation/fitting";
import { openLexicon } from "@ontopic/lexicon";
import { createTagger } from "@ontopic/text";

const ARTICLES = 1200;

/** What the models of focus and relevance learn from. */
export async function readFitting(data: DataFolder) {
  const lexicon = await openLexicon();
  const tag = createTagger(lexicon);
  return { lexicon, tag, shelves: await readShelves(data, tag, "fitting", ARTICLES) };
}
