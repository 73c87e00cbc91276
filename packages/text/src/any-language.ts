import { createRequire } from "node:module";
import { lazy } from "@ontopic/core";
import { type Document, DocumentBuilder, Tag, type TextRange } from "@ontopic/corpus";

/** In characters. `Intl.Segmenter` takes time for the whole string at each step, so it is given no more than this. */
const STRETCH = /[^\u2029]{1,4000}(?=\u2029|$)|[^\u2029]{1,4000}[.!?。](?=\s)|[^\u2029]{1,4000}/gu;
/** A stop after an ordinal, an initial or a short title, as in "3. Mai", "z. B." or "Dr. Roth". */
const NO_END = /(?:^|[\s(.])(?:\d{1,2}|\p{L}|\p{Lu}\p{Ll}|[IVX]+)\.\s*$/u;
const CHARACTERS_SAMPLED = 20_000;

const stopLists = lazy(() =>
  Object.entries<string[]>(createRequire(import.meta.url)("stopwords-iso"))
    .filter(([language]) => language !== "en")
    .map(([, words]) => new Set(words)),
);
// One locale for all, so that results do not depend on the machine's.
const segmenters = lazy(() => ({
  sentence: new Intl.Segmenter("en", { granularity: "sentence" }),
  word: new Intl.Segmenter("en", { granularity: "word" }),
}));

function* sentencesOf(prose: string): Generator<TextRange> {
  // A line break within a paragraph ends no sentence.
  for (const { 0: stretch, index } of prose.replace(/[\r\n]/g, " ").matchAll(STRETCH)) {
    let start = index;
    for (const { segment, index: at } of segmenters().sentence.segment(stretch)) {
      const end = index + at + segment.length;
      if (end < index + stretch.length && NO_END.test(segment.trimEnd().slice(-8))) continue;
      yield { start, end };
      start = end;
    }
  }
}

function* linesOf(prose: string): Generator<TextRange> {
  for (const { 0: line, index } of prose.matchAll(/.+/g)) yield { start: index, end: index + line.length };
}

function* tokensOf(text: string): Generator<{ at: number; written: string }> {
  for (const { 0: stretch, index } of text.matchAll(STRETCH)) {
    for (const { segment, index: at } of segmenters().word.segment(stretch))
      if (/[^\s\p{Cf}]/u.test(segment)) yield { at: index + at, written: segment };
  }
}

/** Without an elided article, as in "l'eau". */
const keyOf = (written: string) =>
  written
    .normalize()
    .toLowerCase()
    .replace(/\p{Cf}|^\p{L}{1,4}['’](?=\p{L}{2})/gu, "");

/** The function words of the language that most of a text's words are function words of. */
function stopWordsFor(prose: string): ReadonlySet<string> {
  const words = Array.from(tokensOf(prose.slice(0, CHARACTERS_SAMPLED)), ({ written }) => keyOf(written));
  const spoken = words.filter((word) => /\p{L}/u.test(word));
  const hits = stopLists().map((list) => spoken.filter((word) => list.has(word)).length);
  return stopLists()[hits.indexOf(Math.max(...hits))]!;
}

function tagOf(written: string, key: string, stopWords: ReadonlySet<string>): Tag {
  if (!/\p{L}/u.test(key)) return /\p{N}/u.test(key) ? Tag.number : Tag.punctuation;
  if (stopWords.has(key)) return Tag.other;
  return /^\p{Lu}/u.test(written) ? Tag.properNoun : Tag.noun;
}

/**
 * The same text, cut by Unicode's rules and not as English. Its words are not lemmatised, and are only told apart as
 * function words, capitalised words and others. `language` is a text in its language, where it is too short to tell.
 */
export function inAnyLanguage(
  document: Document,
  { sentencePerLine = false, language = document.prose }: { sentencePerLine?: boolean; language?: string } = {},
): Document {
  const { id, text, prose } = document;
  const [builder, stopWords] = [new DocumentBuilder(text.length / 4), stopWordsFor(language)];
  for (const { start, end } of (sentencePerLine ? linesOf : sentencesOf)(prose)) {
    for (const { at, written } of tokensOf(prose.slice(start, end))) {
      const key = keyOf(written);
      builder.add(start + at, start + at + written.length, tagOf(written, key, stopWords), key);
    }
    builder.endSentence();
  }
  return { ...builder.finish(id, text, document), isForeign: true };
}
