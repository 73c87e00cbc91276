import type { LayoutBlock } from "../document.js";
import { hasStop } from "./lines.js";

const [LONGEST, MOST_WORDS] = [90, 12];
/** In characters. "Early life." is a heading only over a paragraph of this length, and with at most five words. */
const LONG_PARAGRAPH = 120;
const SECTION_NUMBER = /^\d{1,2}(?:\.\d{1,2}){0,5}(?=[.)]?\s)/;
const OF_A_SENTENCE =
  /\b(?:I|[Hh]e|[Ss]he|[Ii]t|[Ww]e|[Tt]hey|[Yy]ou|[Tt]h(?:is|at|ere)|is|are|was|were|has|have|had|did|not|will|said|Yes|No|Thanks?)\b|ed\.$|^The .* .* /;

/** A short turn of speech: it has only such words, or the detached stop of a tokenised transcript. */
const REPLY =
  /^(?:(?:yeah|ye[ps]|no|nope|ok(?:ay)?|(?:al)?right|all right|sure|well|so|oh|ah|u[hm]|huh|h?m+|exactly|good|great|fine|cool|sorry|hello|hi|bye)(?:[ ,.-]+|$))+$| \.$/i;

/** Makes headings of the short lines without a stop that stand over prose. */
export function markHeadings(text: string, layout: LayoutBlock[]): void {
  /** The length of the prose under the block in hand, with at most two headings between. */
  let [below, between] = [0, 0];
  for (let i = layout.length - 1; i >= 0; i--) {
    const block = layout[i]!;
    const own = text.slice(block.start, block.end);
    const number = SECTION_NUMBER.exec(own)?.[0];
    const inList = layout[i - 1]?.kind === "item" || layout[i + 1]?.kind === "item";
    const mayBe = block.kind === "paragraph" || (block.kind === "item" && number && !inList);
    if (mayBe && below > 0 && between < 3 && own.length <= LONGEST && /^[\p{Lu}\d][^\n\r]*[^,;:]$/u.test(own)) {
      const words = own.split(/\s+/).length;
      const isLabel = words <= 5 && own.endsWith(".") && below >= LONG_PARAGRAPH && !OF_A_SENTENCE.test(own);
      if (/\p{L}{2}/u.test(own) && !REPLY.test(own) && (hasStop(own) ? isLabel : words <= MOST_WORDS)) {
        Object.assign(block, { kind: "heading", level: number?.split(".").length ?? 1 });
      }
    }
    if (block.kind === "heading") between++;
    else
      [below, between] = [
        block.kind !== "paragraph" || hasStop(own) || own.endsWith(":") || own.length > LONGEST ? own.length : 0,
        0,
      ];
  }
}
