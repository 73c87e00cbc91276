import { createRequire } from "node:module";
import { lazy } from "@ontopic/core";

/** Latin letters, dashes, quotes, arrows and bars: one cell each. Only other text pays for loading the tables. */
const NARROW = /^[ -~\u00a0-\u00ac\u00ae-\u024f\u2010-\u2027↑↓\u2580-\u259f]*$/;

const stringWidth = lazy((): ((text: string) => number) => createRequire(import.meta.url)("string-width").default);
const segmenter = lazy(() => new Intl.Segmenter());

/** The cells that a terminal gives a text: two for a Chinese character or an emoji, none for a combining accent. */
export const widthOf = (text: string): number => (NARROW.test(text) ? text.length : stringWidth()(text));

/** As a reader counts them: a letter with its accents is one. */
export function* characters(text: string): Generator<string> {
  if (NARROW.test(text)) yield* text;
  else for (const { segment } of segmenter().segment(text)) yield segment;
}

/** As many of the first as fit in `width` cells. */
export function charactersWithin(all: Iterable<string>, width: number): string[] {
  const kept: string[] = [];
  let left = width;
  for (const character of all) {
    left -= widthOf(character);
    if (left < 0) break;
    kept.push(character);
  }
  return kept;
}
