import { type HtmlElement, INLINE, isElement, NOT_PROSE, parseHtml } from "./html-tree.js";

/** Takes no room. */
const WORD_JOINER = "\u2060";

const isCell = ({ name }: HtmlElement) => name === "td" || name === "th";

/** All the words of a page, scored or not, each at its own offset. Tags give way to U+2060, or to the break that they make. */
export function visibleText(html: string): string {
  const pieces: string[] = [];
  let reached = 0;
  function put(start: number, text: string): void {
    if (start < reached || start + text.length > html.length) return;
    pieces.push(WORD_JOINER.repeat(start - reached), text);
    reached = start + text.length;
  }
  function visit({ children }: HtmlElement, keepsLines: boolean): void {
    let cells = 0;
    for (const node of children) {
      if (!isElement(node))
        put(
          node.start,
          keepsLines ? node.text : node.text.replace(/\s+/g, ({ length }) => " ".padEnd(length, WORD_JOINER)),
        );
      else if (!NOT_PROSE.has(node.name)) {
        const opening = isCell(node) ? (cells++ > 0 ? " | " : "") : INLINE.has(node.name) ? "" : "\n";
        // A tag that is only implied has no characters to give.
        if (html[node.start] === "<" && node.end - node.start >= opening.length) put(node.start, opening);
        visit(node, keepsLines || node.name === "pre");
      }
    }
  }
  visit(parseHtml(html, { start: 0, end: html.length }, "the page"), false);
  return pieces.join("").padEnd(html.length, WORD_JOINER);
}
