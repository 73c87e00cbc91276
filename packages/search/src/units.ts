export const UNITS = ["document", "paragraph", "line"] as const;

/** What an index counts. */
export type Unit = (typeof UNITS)[number];

/** What the Markdown and HTML readers put at the end of a block. */
const PARAGRAPH_SEPARATOR = "\u2029";
const LINE_END = /[\r\n\u2029]/;
const BLANK_LINE = /\n[^\S\n]*\n/;
/** Editors wrap well before this many characters. */
const LONGEST_WRAPPED_LINE = 120;

function paragraphs(text: string): string[] {
  if (text.includes(PARAGRAPH_SEPARATOR)) return text.split(PARAGRAPH_SEPARATOR);
  const lines = text.split("\n");
  const hardWrapped = lines.every((line) => line.length <= LONGEST_WRAPPED_LINE) && BLANK_LINE.test(text.trim());
  return hardWrapped ? text.split(BLANK_LINE) : lines;
}

/** A document's units: itself, its lines or its paragraphs. A paragraph is a line, unless the text marks them otherwise. */
export function cutUnits(text: string, unit: Unit): string[] {
  if (unit === "document") return [text];
  return (unit === "line" ? text.split(LINE_END) : paragraphs(text)).filter((part) => part.trim() !== "");
}
