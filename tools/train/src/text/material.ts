import type { DataFolder } from "@ontopic/evaluation";
import { articleSources, retaggedSource } from "@ontopic/evaluation/fitting";
import { openLexicon } from "@ontopic/lexicon";
import { createTagger } from "@ontopic/text";

const ARTICLES = 1500;

/** What the text models learn from: Wikipedia for exposition, and SemCor for news, essays and fiction. */
export async function readMaterial(data: DataFolder) {
  const lexicon = await openLexicon();
  const tag = createTagger(lexicon);
  const articles = articleSources(tag, await data.articles("fitting", ARTICLES));
  const semcor = [...(await data.semcor()), ...(await data.semcorVerbs())].map((text) => retaggedSource(tag, text));
  return { lexicon, articles, semcor };
}
