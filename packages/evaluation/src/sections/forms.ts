import {
  type Document,
  DocumentBuilder,
  isContent,
  type LayoutBlock,
  offsets,
  rawText,
  Tag,
  type TextFormat,
  whole,
} from "@ontopic/corpus";
import type { Tagger } from "@ontopic/text";
import { spansFrom } from "@ontopic/topics/research";
import type { Source } from "../topics/sources.js";

/** A paragraph or a turn, as it is written out. */
export interface Piece {
  text: string;
  opensSection: boolean;
}

/** A text with the sections that people gave it. Its `paragraphs` are its pieces that hold a sentence. */
export async function joinPieces(
  tag: Tagger,
  id: string,
  pieces: readonly Piece[],
  separator: string,
  format?: TextFormat,
): Promise<Source> {
  const document = tag(await rawText(id, pieces.map(({ text }) => text).join(separator), format));
  const [paragraphs, sections, count] = [new Set<number>(), [] as number[], whole(document).end];
  let [sentence, at] = [0, 0];
  for (const { text, opensSection } of pieces) {
    while (sentence < count && document.starts[document.sentences[sentence]!]! < at) sentence++;
    if (sentence < count) paragraphs.add(sentence);
    if (opensSection) sections.push(sentence);
    at += text.length + separator.length;
  }
  return { document, paragraphs: [...paragraphs], segments: spansFrom(sections, count) };
}

/** The same sentences, in blocks that begin at `firsts` and nowhere else. */
export function laidOut(
  document: Document,
  firsts: readonly number[],
  traitsOf: (block: number) => Pick<LayoutBlock, "kind" | "speaker"> = () => ({ kind: "paragraph" }),
): Document {
  const spans = spansFrom(firsts, whole(document).end);
  return { ...document, layout: spans.map((span, block) => ({ ...traitsOf(block), ...offsets(document, span) })) };
}

export const everySentence = (document: Document): number[] => Array.from(document.sentences.subarray(1).keys());

/** As if all its line breaks had been lost. */
export const runOn = <Text extends Source>(text: Text): Text => ({ ...text, document: laidOut(text.document, []) });

/** As if it had been saved a sentence a line. */
export const inLines = <Text extends Source>(text: Text): Text => ({
  ...text,
  document: laidOut(text.document, everySentence(text.document)),
});

/** What a terse sentence keeps, at most, besides its last token. */
const TERSE = { nouns: 2, others: 1, small: 2 };

/** The same sentences in a few words each, and with no content word used twice, as in notes or a child's reader. */
export function terse(document: Document): Document {
  const { sentences, starts, ends, tags, lemmas, vocabulary } = document;
  const [builder, used] = [new DocumentBuilder(), new Set<number>()];
  for (const sentence of everySentence(document)) {
    const [room, last] = [{ ...TERSE }, sentences[sentence + 1]! - 1];
    for (let token = sentences[sentence]!; token <= last; token++) {
      const [tag, lemma] = [tags[token]!, lemmas[token]!];
      const kind = tag === Tag.noun ? "nouns" : isContent(tag) ? "others" : "small";
      if (token < last && (used.has(lemma) || room[kind]-- <= 0)) continue;
      if (kind !== "small") used.add(lemma);
      builder.add(starts[token]!, ends[token]!, tag, vocabulary[lemma]!);
    }
    builder.endSentence();
  }
  return builder.finish(document.id, document.text);
}
