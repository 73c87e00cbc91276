import { type HtmlElement, INLINE, isElement, NOT_PROSE, textOf } from "./html-tree.js";
import { hiddenSelectors, isAppendage, isFurniture, isNamedAsFurniture, wordsOf } from "./page-furniture.js";

/** In characters. With less text than this beside its comments, a page is a discussion. */
const SHORTEST_ARTICLE = 400;
const SHORTEST_PARAGRAPH = 100;
const BOX = /^(?:div|t[dr]|table|center|header)$/;
const SMALL_PRINT =
  /©|Copyright (?:\(c\) )?\d|All [Rr]ights [Rr]eserved|^\W*(?:This \w+ was g|G)enerated (?:by|on)|[Pp]owered by [A-Z]|(?:We|site) uses? cookies/;

/** How many characters an element shows, outside links and in them. */
interface Size {
  text: number;
  links: number;
}

const elementsIn = (element: HtmlElement) => element.children.filter(isElement);

/** The outermost elements under `root` that pass a test. */
function find(root: HtmlElement, test: (element: HtmlElement) => boolean, found: HtmlElement[] = []): HtmlElement[] {
  for (const child of root.children)
    if (!isElement(child)) continue;
    else if (test(child)) found.push(child);
    else find(child, test, found);
  return found;
}

const holds = (outer: HtmlElement, inner: HtmlElement | undefined) =>
  inner !== undefined && outer.start <= inner.start && inner.end <= outer.end;
const isMain = ({ name, attributes }: HtmlElement) => name === "main" || attributes.role === "main";
const isArticle = ({ name, attributes }: HtmlElement) =>
  name === "article" ||
  attributes.itemprop === "articleBody" ||
  /(?:^|\s)(?:hentry|(?:entry|post|article|story)[-_]{1,2}(?:content|body|text))(?:\s|$)/.test(attributes.class ?? "");
const isHeading = ({ name }: HtmlElement) => /^h[1-6]$/.test(name);

/** A part of a page, from which what is not the article is taken away step by step. */
class Content {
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

  /** The elements stay, empty, so that the text on their two sides is still parted as it was. */
  drop(elements: HtmlElement[]): void {
    for (const element of elements)
      Object.assign(element, { name: INLINE.has(element.name) ? "span" : "div", attributes: {}, children: [] });
    if (elements.length > 0) this.measure(this.root, false);
  }
}

/** A menu, or a teaser: a headline that leads to another page, with a line or two under it. */
function leadsElsewhere(content: Content, element: HtmlElement): boolean {
  const { text, links } = content.size(element);
  if (links === 0 || text > 300 || !/^(?:ul|ol|li|dl|div|section|article|table|td|header|center)$/.test(element.name))
    return false;
  if (find(element, ({ name }) => name === "h1" || name === "pre").length > 0) return false;
  const isMenu = text < 80 && links > 2 * text && find(element, ({ name }) => name === "a").length > 1;
  return isMenu || isTeaser(content, element);
}

function isTeaser(content: Content, element: HtmlElement): boolean {
  const leadsOut = find(element, ({ name, attributes }) => name === "a" && /^[^#]+$/.test(attributes.href ?? ""));
  const isHeadline = (heading: HtmlElement) => content.size(heading).text === 0 && content.size(heading).links > 20;
  return leadsOut.length > 0 && find(element, isHeading).some(isHeadline) && content.share(element) < 0.3;
}

/** Drops menus and teasers, unless they are what the page is for, as in an index. */
function dropLinkLists(content: Content, isDeclared: boolean): void {
  const lists = find(content.root, (element) => leadsElsewhere(content, element));
  const rest = content.total([content.root]) - content.total(lists);
  const paragraphs = find(content.root, (element) => isParagraph(content, element));
  if (paragraphs.length > (isDeclared ? 3 : 0) || rest > content.total(lists)) content.drop(lists);
}

function isParagraph(content: Content, element: HtmlElement): boolean {
  const { text, links } = content.size(element);
  if (text < SHORTEST_PARAGRAPH || links > text / 3) return false;
  return (
    element.name === "p" ||
    element.children.reduce((sum, child) => sum + (isElement(child) ? 0 : child.text.trim().length), 0) >=
      SHORTEST_PARAGRAPH
  );
}

const hasProse = (content: Content, element: HtmlElement) =>
  isParagraph(content, element) || find(element, (inner) => isParagraph(content, inner)).length > 0;

/** Where one box holds most of the text, the boxes beside it that do not go on with it. */
function besideTheArticle(content: Content, title: HtmlElement | undefined): HtmlElement[] {
  const beside: HtmlElement[] = [];
  for (let parent = content.root; ; ) {
    const children = elementsIn(parent);
    const most = children.find((child) => content.share(child) > 0.6);
    const isProse = (element: HtmlElement) =>
      /^(?:p|pre|dl|[uo]l|h[2-6])$/.test(element.name) && content.share(element) > 0;
    if (!most || children.some(isProse)) return beside;
    for (const child of children) {
      const { name, attributes } = child;
      if (child === most || holds(child, title) || !BOX.test(name)) continue;
      const isPeer = attributes.class !== undefined && attributes.class === most.attributes.class;
      const isOutside = holds(most, title) && (child.start < most.start || name === "td");
      if (isOutside || !(isPeer || hasProse(content, child) || content.share(child) > 0.15)) beside.push(child);
    }
    parent = most;
  }
}

/** What a page without landmarks has above, beside and below its article. */
function dropSurroundings(content: Content): void {
  const headings = find(content.root, isHeading).filter((heading) => content.size(heading).text > 0);
  const isHeader = (element: HtmlElement) => element.name === "header" || wordsOf(element).includes("header");
  const [header] = find(content.root, isHeader);
  // A site's name is often the first h1, and the article's title the second.
  const titles = headings.filter(({ name }) => name === "h1");
  const title = (header && holds(header, titles[0]) ? titles[1] : undefined) ?? titles[0] ?? headings[0];
  if (header && content.share(header) < 0.3 && header.end <= (title?.start ?? header.end)) content.drop([header]);
  const isAbove = (element: HtmlElement) =>
    BOX.test(element.name) &&
    element.end <= (title?.start ?? 0) &&
    content.share(element) < 0.15 &&
    !hasProse(content, element);
  content.drop(find(content.root, isAbove));
  const blocks = find(content.root, (element) => content.total([element]) < 300 && !INLINE.has(element.name));
  const last = blocks.filter((block) => content.total([block]) > 0).slice(-3);
  const isSmallPrint = (block: HtmlElement) => SMALL_PRINT.test(textOf(block));
  content.drop(last.filter((block) => content.share(block) < 0.3 && isSmallPrint(block)));
  content.drop(besideTheArticle(content, title));
}

/**
 * The element that holds a page's article, with menus, asides, footers, banners and hidden text emptied. What the page
 * declares is believed first, then its names for things, then where its text lies. Whatever holds most of the text is
 * kept, since a wrapper may bear any name.
 */
export function mainContent(page: HtmlElement): HtmlElement {
  const hidden = hiddenSelectors(page);
  const content = new Content(page);
  const [main] = content.largestFirst(
    find(page, (element) => isMain(element) && element.attributes.hidden === undefined),
  );
  if (main && content.total([main]) > 0) content.root = main;
  const wraps = (element: HtmlElement, share: number) =>
    /^(?:html|body)$/.test(element.name) ||
    (content.share(element) > share && elementsIn(element).some(({ name }) => !INLINE.has(name)));

  content.drop(find(content.root, (element) => isFurniture(element, hidden) && !wraps(element, 0.95)));
  const appendages = find(content.root, isAppendage);
  if (content.total([content.root]) - content.total(appendages) >= SHORTEST_ARTICLE) content.drop(appendages);
  const [longest] = content.largestFirst(find(content.root, isArticle));
  const holdsArticle = (element: HtmlElement) => holds(element, longest) && content.share(longest!) > 0.25;
  content.drop(
    find(
      content.root,
      (element) => isNamedAsFurniture(element) && !holdsArticle(element) && content.share(element) <= 0.5,
    ),
  );

  // The posts of a forum are articles too, but of like sizes.
  const [article, second] = content.largestFirst(find(content.root, isArticle));
  if (article && content.share(article) > 0.5 && (!second || content.share(second) < 0.15 * content.share(article)))
    content.root = article;
  dropLinkLists(content, content.root !== page);
  if (content.root === page) dropSurroundings(content);
  return content.root;
}
