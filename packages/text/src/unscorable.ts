import { type Document, isContent } from "@ontopic/corpus";
import { isStopWord } from "@ontopic/lexicon";
import { languageOf } from "./language.js";

const REASONS = {
  english: null,
  foreign: "The text does not seem to be English. Other languages need a multilingual model: see --encoder.",
  code: "The text seems to be program code, not English prose.",
};

/** Why no measure can mean anything for the document, if that is so. */
export function whyUnscorable(document: Document, words: readonly number[]): string | null {
  const { text, tags, lemmas, vocabulary } = document;
  if (tags.length === 0) return text.trim() === "" ? "The text is empty." : "The text has no prose.";
  const isWord = (token: number) => isContent(tags[token]!) && !isStopWord(vocabulary[lemmas[token]!]!);
  const first = lemmas.find((_, token) => isWord(token));
  if (first === undefined) return "The text has no content words.";
  if (!lemmas.some((lemma, token) => lemma !== first && isWord(token))) return "The text has only one content word.";
  return document.isForeign ? null : REASONS[languageOf(document, words)];
}
