import { type HtmlElement, INLINE, isElement, NOT_PROSE } from "./html-tree.js";

/** In characters. */
const SHORTEST_PARAGRAPH = 100;

/** How many characters an element shows, outside links and in them. */
interface Size {
  text: number;
  links: number;
}

export const elementsIn = (element: HtmlElement) => element.children.filter(isElement);

/** The outermost elements under `root` that pass a test. */
export function find(
  root: HtmlElement,
  test: (element: HtmlElement) => boolean,
  found: HtmlElement[] = [],
): HtmlElement[] {
  for (const child of root.children)
    if (!isElement(child)) continue;
    else if (test(child)) found.push(child);
    else find(child, test, found);
  return found;
}

export const holds = (outer: HtmlElement, inner: HtmlElement | undefined) =>
  inner !== undefined && outer.start <= inner.start && inner.end <= outer.end;

/** A part of a page, from which what is not the article is taken away step by step. */
export class Content {
  private readonly sizes = new Map<HtmlElement, Size>();

  constructor(public root: HtmlElement) {
    this.measure(root, false);
  }

  private measure(element: HtmlElement, inLink: boolean): Size {
    const size = { text: 0, links: 0 };
    const isLink = inLink || (element.name === "a" && element.attributes.href !== undefined);
    for (const child of NOT_PROSE.has(element.name) ? [] : element.children) {
      if (isElement(child)) {
        const { text, links } = this.measure(child, isLink);
        size.text += text;
        size.links += links;
      } else size[isLink ? "links" : "text"] += child.text.trim().length;
    }
    this.sizes.set(element, size);
    return size;
  }

  size(element = this.root): Size {
    return this.sizes.get(element) ?? { text: 0, links: 0 };
  }

  /** Of the text that is left. */
  share(element: HtmlElement): number {
    return this.size(element).text / (this.size().text || 1);
  }

  largestFirst(elements: HtmlElement[]): HtmlElement[] {
    return elements.sort((a, b) => this.size(b).text - this.size(a).text);
  }

  total(elements: HtmlElement[]): number {
    return elements.reduce((sum, element) => sum + this.size(element).text + this.size(element).links, 0);
  }

  isParagraph(element: HtmlElement): boolean {
    const { text, links } = this.size(element);
    if (text < SHORTEST_PARAGRAPH || links > text / 3) return false;
    const own = element.children.reduce((sum, child) => sum + (isElement(child) ? 0 : child.text.trim().length), 0);
    return element.name === "p" || own >= SHORTEST_PARAGRAPH;
  }

  hasProse(element: HtmlElement): boolean {
    return this.isParagraph(element) || find(element, (inner) => this.isParagraph(inner)).length > 0;
  }

  /** The elements stay, empty, so that the text on their two sides is still parted as it was. */
  drop(elements: HtmlElement[]): void {
    for (const element of elements)
      Object.assign(element, { name: INLINE.has(element.name) ? "span" : "div", attributes: {}, children: [] });
    if (elements.length > 0) this.measure(this.root, false);
  }
}
