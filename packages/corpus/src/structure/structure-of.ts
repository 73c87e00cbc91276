import type { RawText, Structure } from "../document.js";
import { plainStructure } from "./plain-text.js";
import { isSubtitles, subtitleStructure } from "./subtitles.js";

/** The structure that a text's reader found or, for plain text, the one that its lines show. */
export function structureOf({ text, prose = text, layout, unbroken = [] }: RawText): Structure {
  if (layout) return { prose, layout, unbroken };
  return isSubtitles(prose) ? subtitleStructure(prose) : plainStructure(prose);
}
