import type { WorkOptions } from "@ontopic/core";
import { type Document, offsets, Tag, wordingOf } from "@ontopic/corpus";
import type { Lexicon } from "@ontopic/lexicon";
import { inAnyLanguage, languageOf, wordIds } from "@ontopic/text";
import type { StandardEncoder } from "@ontopic/vectors";

/** The least share of a language's tokens that are function words. */
const FUNCTION_WORDS = 0.05;

export interface EncodeOptions extends WorkOptions {
  sentencePerLine?: boolean;
  /** The document is only to be cut into segments. Of English, an encoder then helps with nothing but a short dialogue. */
  toSegment?: boolean;
}

/** In sentences. The chats that gained have up to about 170, and the meetings that did not have over 220. */
const LONGEST_CHAT = 200;

const isChat = ({ layout, sentences }: Document) =>
  sentences.length <= LONGEST_CHAT && 2 * layout.filter(({ kind }) => kind === "turn").length > layout.length;

/** To an encoder all gibberish is one topic. Unlike a language, it has neither function words nor letters beyond ASCII. */
const isLanguage = ({ tags, vocabulary }: Document) =>
  tags.filter((tag) => tag === Tag.other).length >= FUNCTION_WORDS * tags.length ||
  vocabulary.some((word) => /(?![a-z])\p{L}/u.test(word));

export async function withVectors(
  document: Document,
  encoder: StandardEncoder,
  options: WorkOptions = {},
): Promise<Document> {
  const texts = Array.from(document.sentences.subarray(1), (_, first) => {
    const { start, end } = offsets(document, { first, end: first + 1 });
    return wordingOf(document, start, end);
  });
  return { ...document, vectors: await encoder.encode(texts, options) };
}

/**
 * The document with a vector for each sentence, which the text models then read. One that is not English is cut
 * afresh, or left as it was if the encoder knows only English.
 */
export async function encodeDocument(
  { wordnet }: Lexicon,
  document: Document,
  encoder: StandardEncoder,
  options: EncodeOptions = {},
): Promise<Document> {
  const language = languageOf(document, wordIds(wordnet, document));
  if (language === "english")
    return options.toSegment && !isChat(document) ? document : withVectors(document, encoder, options);
  if (language === "code" || !(await encoder.isMultilingual(options))) return document;
  const foreign = inAnyLanguage(document, options);
  return isLanguage(foreign) ? withVectors(foreign, encoder, options) : document;
}

/** A title, question or prompt, read in the way that `text` was. */
export async function encodeTopic(
  topic: Document,
  text: Document,
  encoder: StandardEncoder,
  options: WorkOptions = {},
): Promise<Document> {
  if (!text.vectors) return topic;
  return withVectors(text.isForeign ? inAnyLanguage(topic, { language: text.prose }) : topic, encoder, options);
}
