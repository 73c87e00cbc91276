import type { RawText, Structure } from "../document.js";
import { plainStructure } from "./plain-text.js";
import { isSubtitles, subtitleStructure } from "./subtitles.js";

/** Colour codes and non-breaking spaces. */
// biome-ignore lint/suspicious/noControlCharactersInRegex: text saved from a terminal has them
const AS_SPACE = /\x1b\[[\d;]{0,30}m|[\u00a0\u202f]/g;

/** The structure that a text's reader found or, for plain text, the one that its lines show. */
export function structureOf({ text, prose = text, layout, unbroken = [] }: RawText): Structure {
  if (layout) return { prose, layout, unbroken };
  const shown = prose.replace(AS_SPACE, ({ length }) => " ".repeat(length));
  return isSubtitles(shown) ? subtitleStructure(shown) : plainStructure(shown);
}
