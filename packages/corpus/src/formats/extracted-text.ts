import type { LayoutBlock, RawText } from "../document.js";
import { checkDocumentSize } from "../limits.js";
import { markHeadings } from "../structure/plain-headings.js";
import { StructureBuilder } from "../structure/structure-builder.js";
import { markTurns } from "../structure/turns.js";

/** A block of a file that is not text itself. A table has a row a line, and tabs between its cells. */
export interface ExtractedBlock extends Pick<LayoutBlock, "kind" | "level"> {
  text: string;
}

/** The blocks written out with a blank line between them. */
export function extractedText(id: string, blocks: readonly ExtractedBlock[]): RawText {
  const text = blocks.map((block) => block.text).join("\n\n");
  checkDocumentSize(text.length, id);
  const builder = new StructureBuilder(text, "whole");
  let start = 0;
  for (const { text: own, ...traits } of blocks) {
    const end = start + own.length;
    builder.layout.push({ ...traits, start, end });
    if (traits.kind === "code") builder.blank(start, end);
    if (traits.kind === "table") for (const { index } of own.matchAll(/[\t\n]/g)) builder.endBlock(start + index);
    builder.endBlock(end);
    start = end + 2;
  }
  markTurns(builder);
  // Many writers make a heading by setting a line in bold.
  if (!blocks.some(({ kind }, i) => i > 0 && kind === "heading")) markHeadings(text, builder.layout);
  return { id, text, ...builder.finish() };
}
