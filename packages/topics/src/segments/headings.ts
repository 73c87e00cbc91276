import { firstWhere } from "@ontopic/core";
import type { Document, LayoutBlock } from "@ontopic/corpus";

const INLINE_CODE = /^(`+)(.*)\1$|^<(code|kbd|samp|tt)\b/s;
const ESCAPED: Readonly<Record<string, string>> = { "&lt;": "<", "&gt;": ">", "&amp;": "&", "&quot;": '"' };

/** A heading as its reader sees it: without markup, but with its inline code, which is no prose. */
function titleOf({ text, prose, unbroken }: Document, { start, end }: LayoutBlock): string {
  let [title, at] = ["", start];
  for (let i = firstWhere(unbroken.length, (place) => unbroken[place]!.start >= start); i < unbroken.length; i++) {
    const range = unbroken[i]!;
    if (range.end > end) break;
    const source = text.slice(range.start, range.end);
    const match = INLINE_CODE.exec(source);
    if (!match) continue;
    const code = match[2] ?? source.replace(/<[^<>]*>/g, "").replace(/&\w+;/g, (entity) => ESCAPED[entity] ?? entity);
    title += prose.slice(at, range.start) + code;
    at = range.end;
  }
  return (title + prose.slice(at, end)).replaceAll("\u2060", "").replace(/\s+/g, " ").trim();
}

/**
 * Returns what gives the titles of the headings over the text at an offset, the outermost first. Headings that the text
 * opens with are among them. It must be asked in order.
 */
export function headingPaths(
  document: Document,
  isHeading: (block: LayoutBlock) => boolean,
): (start: number, end: number) => string[] {
  const { layout } = document;
  const path: { level: number; title: string }[] = [];
  let next = 0;
  return (start, end) => {
    for (; next < layout.length && layout[next]!.start < end; next++) {
      const block = layout[next]!;
      if (!isHeading(block)) {
        if (block.end > start) break;
        continue;
      }
      const level = block.level ?? 1;
      while (path.length > 0 && path.at(-1)!.level >= level) path.pop();
      path.push({ level, title: titleOf(document, block) });
    }
    return path.map(({ title }) => title).filter(Boolean);
  };
}
