import { isContent, offsets } from "@ontopic/corpus";
import { openLexicon } from "@ontopic/lexicon";
import { createTagger } from "../dist/index.js";

export const lexicon = await openLexicon();
export const tagger = createTagger(lexicon);
export const tag = (text, options?) => tagger({ id: "", text }, options);

export const lemmasOf = ({ lemmas, vocabulary }) => Array.from(lemmas, (id: number) => vocabulary[id]);
export const contentOf = (document) => lemmasOf(document).filter((_, i) => isContent(document.tags[i]));

export function sentences(text, options?) {
  const document = tag(text, options);
  return [...document.sentences.subarray(1)].map((_, first) => {
    const { start, end } = offsets(document, { first, end: first + 1 });
    return text.slice(start, end);
  });
}
