import type { Extent } from "@ontopic/topics";
import type { Places } from "../findings/places.js";
import type { MarkedText } from "./marked-text.js";
import { type Content, html } from "./markup.js";
import { meter, toned } from "./parts.js";

export interface ShadedPart extends Extent {
  score: number | null;
  /** Shown above it. */
  head?: Content;
  /** Shown beside it. */
  margin?: Content;
}

/** A part, widened so that the parts cover the text. */
export interface Stretch extends ShadedPart {
  /** The id of the element that shows it. */
  anchor: string;
  /** "line 41", or failing that its number. */
  name: string;
}

/** What lies between two parts goes with the first. Without parts, the text is one stretch. */
export function stretchesOf(parts: readonly ShadedPart[], anchor: string, places: Places, length: number): Stretch[] {
  const all = parts.length > 0 ? parts : [{ start: 0, end: length, score: null }];
  const starts = all.map(({ start }, i) => (i === 0 ? 0 : Math.max(places.withMarkup(start), all[i - 1]!.end)));
  return all.map((part, i) => ({
    ...part,
    start: starts[i]!,
    end: starts[i + 1] ?? Math.max(length, part.end),
    anchor: `${anchor}-${i + 1}`,
    name: places.of(part).at || String(i + 1),
  }));
}

/** The text, cut into shaded passages. */
export function passages(stretches: readonly Stretch[], text: MarkedText): Content {
  const scored = stretches.some(({ score }) => score !== null);
  const sections = stretches.map(
    ({ start, end, score, head, margin, anchor, name }) => html`<section id="${anchor}" ${toned("passage", score)}>
${head && html`<header>${head}</header>`}<div class="gutter"><small>${name}</small>${scored && meter(score)}</div>
${text.stretch(start, end)}${margin && html`<aside>${margin}</aside>`}</section>\n`,
  );
  return text.length > 0 && sections;
}
