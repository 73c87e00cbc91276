import { Parser } from "htmlparser2";
import type { TextRange } from "../document.js";
import { checkDepth } from "../limits.js";

export interface HtmlText extends TextRange {
  /** Decoded. Each entity is a node of its own. */
  text: string;
}

export interface HtmlElement extends TextRange {
  name: string;
  attributes: Record<string, string | undefined>;
  children: (HtmlElement | HtmlText)[];
}

export const isElement = (node: HtmlElement | HtmlText): node is HtmlElement => "name" in node;

export const names = (list: string): Set<string> => new Set(list.split(" "));

export const INLINE = names(
  "a abbr acronym b bdi bdo big cite code data del dfn em font i img ins kbd label mark nobr q s samp small span strike strong sub sup time tt u var wbr",
);

export const NOT_PROSE = names(
  "script style svg math template noscript title select textarea iframe object rt video audio canvas",
);

export const textOf = (node: HtmlElement | HtmlText): string =>
  isElement(node) ? node.children.map(textOf).join("") : node.text;

/** Old pages leave many inline elements unclosed, so these count for less against the limit on nesting. */
const depthOf = (name: string) => (INLINE.has(name) ? 0.1 : 1);

/** The HTML between two offsets of a text, as a tree whose nodes know where they lie in it. */
export function parseHtml(source: string, { start: from, end: to }: TextRange, place: string): HtmlElement {
  const open: HtmlElement[] = [{ name: "", attributes: {}, children: [], start: from, end: to }];
  let [depth, reached] = [0, from];
  const parser = new Parser(
    {
      onopentag(name, attributes) {
        depth += depthOf(name);
        checkDepth(depth, place);
        const start = Math.max(reached, from + parser.startIndex);
        reached = Math.min(to, from + parser.endIndex + 1);
        const element = { name, attributes, children: [], start, end: reached };
        open.at(-1)!.children.push(element);
        open.push(element);
      },
      ontext(text) {
        const start = Math.max(reached, from + parser.startIndex);
        reached = Math.min(to, from + parser.endIndex + 1);
        if (start < reached) open.at(-1)!.children.push({ text, start, end: reached });
      },
      onclosetag(name, implied) {
        if (open.length === 1 || open.at(-1)!.name !== name) return;
        depth -= depthOf(name);
        if (!implied) reached = Math.min(to, from + parser.endIndex + 1);
        open.pop()!.end = reached;
      },
    },
    { recognizeSelfClosing: true },
  );
  parser.end(source.slice(from, to));
  return open[0]!;
}
