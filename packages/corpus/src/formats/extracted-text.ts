import type { LayoutBlock, RawText, TextRange } from "../document.js";
import { checkDocumentSize } from "../limits.js";
import { markHeadings } from "../structure/plain-headings.js";
import { StructureBuilder } from "../structure/structure-builder.js";
import { markTurns } from "../structure/turns.js";

/** A block of a file that is not text itself. A table has a row a line, and tabs between its cells. */
export interface ExtractedBlock extends Pick<LayoutBlock, "kind" | "level"> {
  text: string;
  /** Where `text` has inline code. */
  code?: TextRange[];
}

export interface Piece {
  text: string;
  isCode?: boolean;
}

/** Joins pieces of a block, without the white space at its ends. */
export function joinPieces(pieces: readonly Piece[]): { text: string; code: TextRange[] } {
  const code: TextRange[] = [];
  let text = "";
  for (const piece of pieces) {
    const start = text.length;
    text += start === 0 ? piece.text.trimStart() : piece.text;
    if (piece.isCode && piece.text.trim() !== "") code.push({ start, end: text.length });
  }
  text = text.trimEnd();
  return { text, code: code.map(({ start, end }) => ({ start, end: Math.min(end, text.length) })) };
}

/** The blocks written out with a blank line between them. */
export function extractedText(id: string, blocks: readonly ExtractedBlock[]): RawText {
  const text = blocks.map((block) => block.text).join("\n\n");
  checkDocumentSize(text.length, id);
  const builder = new StructureBuilder(text, "whole");
  let start = 0;
  for (const { text: own, code = [], ...traits } of blocks) {
    const end = start + own.length;
    builder.layout.push({ ...traits, start, end });
    if (traits.kind === "code") builder.blank(start, end);
    else
      for (const range of code) {
        builder.blank(start + range.start, start + range.end);
        builder.keepUnbroken(start + range.start, start + range.end);
      }
    if (traits.kind === "table") for (const { index } of own.matchAll(/[\t\n]/g)) builder.endBlock(start + index);
    builder.endBlock(end);
    start = end + 2;
  }
  markTurns(builder);
  // Many writers make a heading by setting a line in bold.
  if (!blocks.some(({ kind }, i) => i > 0 && kind === "heading")) markHeadings(text, builder.layout);
  return { id, text, origin: "extracted", ...builder.finish() };
}
