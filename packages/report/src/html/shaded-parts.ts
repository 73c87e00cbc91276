import type { Extent } from "@ontopic/topics";
import { curve } from "./curve.js";
import type { MarkedText } from "./marked-text.js";
import { type Content, html } from "./markup.js";
import { meter, toned } from "./parts.js";

export interface ShadedPart extends Extent {
  homogeneity: number | null;
  /** Shown beside it. */
  margin: Content;
}

interface Reading {
  /** Starts the id of each passage. */
  anchor: string;
  text: MarkedText;
  length: number;
  flags?: readonly Extent[];
}

/** The curve, then the text cut into shaded passages. What lies between two passages goes with the first. */
export function passages(list: readonly ShadedPart[], { anchor, text, length, flags = [] }: Reading): Content {
  const covering = list.length > 0 ? list : [{ start: 0, end: length, homogeneity: null, margin: null }];
  const stretches = covering.map((passage, i) => ({
    ...passage,
    start: i === 0 ? 0 : passage.start,
    end: covering[i + 1]?.start ?? Math.max(length, passage.end),
    anchor: `${anchor}-${i + 1}`,
  }));
  const scored = list.some(({ homogeneity }) => homogeneity !== null);
  const rows = stretches.map(
    ({ start, end, homogeneity, margin, anchor }, i) => html`<section id="${anchor}" ${toned("passage", homogeneity)}>
<div class="gutter"><small>${i + 1}</small>${scored && meter(homogeneity)}</div>
${text.paragraph(start, end)}<aside>${margin}</aside></section>\n`,
  );
  return [scored && list.length > 1 && curve(stretches, flags), length > 0 && rows];
}
