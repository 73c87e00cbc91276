import type { RawText } from "./document.js";
import { checkDocumentSize } from "./limits.js";

export const TEXT_FORMATS = ["text", "markdown", "html"] as const;
export type TextFormat = (typeof TEXT_FORMATS)[number];

/** Text in memory, with the structure of Markdown or HTML picked out. */
export async function rawText(id: string, text: string, format: TextFormat = "text"): Promise<RawText> {
  if (format === "text") return { id, text };
  checkDocumentSize(text.length, id);
  const { readMarkup } = await (format === "html" ? import("./formats/html.js") : import("./formats/markdown.js"));
  return { id, text, ...(format === "html" && { origin: format }), ...readMarkup(text, id) };
}

/** A text as its reader sees it, at the same offsets: of a page, the words without the tags. U+2060 fills the gaps. */
export async function shownText({ text, origin }: RawText): Promise<string> {
  return origin === "html" ? (await import("./formats/visible-text.js")).visibleText(text) : text;
}
