import { firstWhere } from "@ontopic/core";
import type { Document, LayoutBlock, TextRange } from "@ontopic/corpus";
import type { Outline } from "./outline.js";

/** Where a cut would break no sentence, link, table or block of code. */
export interface Place {
  /** The offset at which the next segment would begin, give or take white space. */
  at: number;
  /** The first sentence after it. */
  sentence: number;
  /** Whether a segment that opens with that sentence begins here. Code may come between, with places of its own. */
  opensSentence: boolean;
  /** The block that begins here, if one does. */
  block?: LayoutBlock;
  /** The heading that ends here, if one does. */
  heading?: LayoutBlock;
}

/** What stays with the sentence before: footnote marks, closing tags, and whatever no space parts from it. */
const TRAILING = /^(?:\s*\[(?:\^[^\]]+|\d+)\](?![(:])|\s*<sup\b[^\n]{0,500}?<\/sup>|<\/[^<>]*>|[^\s<]){0,2000}/;

/** The one of `ranges`, which are in order, that a cut at `at` would break. */
export function rangeAround<Range extends TextRange>(ranges: readonly Range[], at: number): Range | undefined {
  const range = ranges[firstWhere(ranges.length, (place) => ranges[place]!.end > at)];
  return range && range.start < at ? range : undefined;
}

/** Where to cut the gap between two sentences of one block, unless a link spans it. */
function cutIn({ text, unbroken }: Document, start: number, end: number): number | undefined {
  const at =
    end === start + 1 && text[start] === " " ? start : start + TRAILING.exec(text.slice(start, end))![0].length;
  const range = rangeAround(unbroken, at);
  if (!range) return at;
  if (range.end <= end) return range.end;
  return range.start >= start ? range.start : undefined;
}

/** In order. None is at the very start. */
export function placesOf(document: Document, { blocks }: Outline): Place[] {
  const { text, layout, sentences, starts, ends } = document;
  const places: Place[] = [];
  const opening = text.search(/\S/);
  for (let sentence = 0, next = 0; sentence <= blocks.length; sentence++) {
    const start = sentence > 0 ? ends[sentences[sentence]! - 1]! : 0;
    const end = sentence < blocks.length ? starts[sentences[sentence]!]! : text.length;
    let opener: Place | undefined;
    for (; next < layout.length && layout[next]!.start <= end; next++) {
      const block = layout[next]!;
      // The first block keeps what comes before it, such as front matter.
      if (block.start < start || block.start <= opening || next === 0) continue;
      const before = layout[next - 1]!;
      places.push({
        at: block.start,
        sentence,
        opensSentence: false,
        block,
        ...(before.kind === "heading" && { heading: before }),
      });
      if (opener?.block?.kind !== "heading") opener = places.at(-1);
    }
    if (sentence === 0 || sentence === blocks.length) continue;
    if (opener) opener.opensSentence = true;
    else {
      const kind = layout[blocks[sentence]!]?.kind;
      const at = kind === "table" || kind === "heading" ? undefined : cutIn(document, start, end);
      if (at !== undefined) places.push({ at, sentence, opensSentence: true });
    }
  }
  return places;
}
