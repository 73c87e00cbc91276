import { readdir } from "node:fs/promises";
import { join } from "node:path";
import { readTextFile } from "@ontopic/core";
import { type Document, offsets, type RawText, type Span } from "@ontopic/corpus";
import type { Tagger } from "@ontopic/text";
import { spansFrom } from "@ontopic/topics/research";

/** A text, and the parts that it is known to have. */
export interface Segmented {
  document: Document;
  segments: Span[];
}

/** A text on one subject to draw passages from. Its segments are its sections. */
export interface Source extends Segmented {
  /** The first sentence of each paragraph. */
  paragraphs: number[];
}

/** WikiExtractor writes a heading as a line with a full stop. Other short lines are captions and items of lists. */
const LONGEST_HEADING = 8;
const SHORTEST_PARAGRAPH = 15;
export const isHeadingLine = (line: string) => line.endsWith(".") && line.split(" ").length <= LONGEST_HEADING;
export const isProseLine = (line: string) => /[.!?"]$/.test(line) && line.split(" ").length >= SHORTEST_PARAGRAPH;
/** In characters: about a hundred sentences. */
const LONGEST_SOURCE = 15_000;

/** The first paragraphs of an article, without its title, headings and lists. */
function articleSource(tag: Tagger, { id, text }: RawText): Source {
  const [paragraphs, sections] = [new Set<number>(), new Set([0])];
  let prose = "";
  for (const line of text.split("\n").slice(1)) {
    if (prose.length > LONGEST_SOURCE) break;
    if (isHeadingLine(line)) sections.add(prose.length);
    if (!isProseLine(line)) continue;
    paragraphs.add(prose.length);
    prose += `${line.trim()}\n\n`;
  }
  const document = tag({ id, text: prose });
  const starts = Array.from(document.sentences.subarray(0, -1), (token) => document.starts[token]!);
  const sentencesAt = (places: Set<number>) => starts.flatMap((start, sentence) => (places.has(start) ? sentence : []));
  return { document, paragraphs: sentencesAt(paragraphs), segments: spansFrom(sentencesAt(sections), starts.length) };
}

/** In sentences: under this, an article is a list or a stub. */
const SHORTEST_SOURCE = 12;

export const articleSources = (tag: Tagger, articles: readonly RawText[]): Source[] =>
  articles
    .map((article) => articleSource(tag, article))
    .filter(({ document }) => document.sentences.length > SHORTEST_SOURCE);

/** An annotated text as the tagger reads it, so that it is like a user's. Its paragraphs are not known. */
export function retaggedSource(tag: Tagger, annotated: Document): Source {
  const lines = Array.from(annotated.sentences.subarray(1), (_, first) => {
    const { start, end } = offsets(annotated, { first, end: first + 1 });
    return annotated.text.slice(start, end);
  });
  const { document, segments } = tagSegments(tag, annotated.id, [lines]);
  return { document, segments, paragraphs: lines.map((_, sentence) => sentence) };
}

function tagSegments(tag: Tagger, id: string, segments: string[][]): Segmented {
  let end = 0;
  return {
    document: tag({ id, text: segments.flat().join("\n") }, { sentencePerLine: true }),
    segments: segments.map(({ length }) => {
      end += length;
      return { first: end - length, end };
    }),
  };
}

const hasText = (text: string) => text.trim() !== "";

/** Choi's format: a sentence a line, and `==========` between segments. */
export const linesBySegment = (text: string): string[][] =>
  text
    .split(/^={10}\s*$/m)
    .filter(hasText)
    .map((part) => part.split("\n").filter(hasText));

/** The files of a folder in that format, by name. */
export async function readSegmented(tag: Tagger, folder: string): Promise<Segmented[]> {
  const texts: Segmented[] = [];
  for (const name of (await readdir(folder)).sort())
    texts.push(tagSegments(tag, name, linesBySegment(await readTextFile(join(folder, name)))));
  return texts;
}
