import { type HtmlElement, INLINE, textOf } from "./html-tree.js";
import { Content, elementsIn, find, holds } from "./page-content.js";
import { hiddenSelectors, isAppendage, isFurniture, isNamedAsFurniture, wordsOf } from "./page-furniture.js";

/** In characters. With less text than this beside its comments, a page is a discussion. */
const SHORTEST_ARTICLE = 400;
const BOX = /^(?:div|t[dr]|table|center|header)$/;
const SMALL_PRINT =
  /©|Copyright (?:\(c\) )?\d|All [Rr]ights [Rr]eserved|^\W*(?:This \w+ was g|G)enerated (?:by|on)|[Pp]owered by [A-Z]|(?:We|site) uses? cookies/;

const isMain = ({ name, attributes }: HtmlElement) => name === "main" || attributes.role === "main";
const isArticle = ({ name, attributes }: HtmlElement) =>
  name === "article" ||
  attributes.itemprop === "articleBody" ||
  /(?:^|\s)(?:hentry|(?:entry|post|article|story)[-_]{1,2}(?:content|body|text))(?:\s|$)/.test(attributes.class ?? "");
const isHeading = ({ name }: HtmlElement) => /^h[1-6]$/.test(name);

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
  const isHeadline = (heading: HtmlElement) =>
    content.size(heading).text === 0 &&
    content.size(heading).links > 20 &&
    leadsOut.slice(0, 5).some((link) => holds(link, heading) || holds(heading, link));
  return find(element, isHeading).some(isHeadline) && content.share(element) < 0.3;
}

/** Drops menus and teasers, unless they are what the page is for, as in an index. */
function dropLinkLists(content: Content, isDeclared: boolean): void {
  const lists = find(content.root, (element) => leadsElsewhere(content, element));
  const rest = content.total([content.root]) - content.total(lists);
  const paragraphs = find(content.root, (element) => content.isParagraph(element));
  if (paragraphs.length > (isDeclared ? 3 : 0) || rest > content.total(lists)) content.drop(lists);
}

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
      const isPeer =
        attributes.class === most.attributes.class && (attributes.class !== undefined || content.isParagraph(most));
      const isOutside = holds(most, title) && (child.start < most.start || name === "td");
      if (isOutside || !(isPeer || content.hasProse(child) || content.share(child) > 0.15)) beside.push(child);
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
    !content.hasProse(element);
  const above = find(content.root, isAbove);
  if (content.total(above) < 0.3 * content.total([content.root])) content.drop(above);
  const blocks = find(content.root, (element) => content.total([element]) < 300 && !INLINE.has(element.name));
  const last = blocks.filter((block) => content.total([block]) > 0).slice(-3);
  const isSmallPrint = (block: HtmlElement) => SMALL_PRINT.test(textOf(block));
  content.drop(last.filter((block) => content.share(block) < 0.3 && isSmallPrint(block)));
  content.drop(besideTheArticle(content, title));
}

const titleIn = (element: HtmlElement) => find(element, ({ name }) => name === "h1")[0];

/** A wrapper of the article may bear any name, and so may each of its paragraphs. */
function dropNamedFurniture(content: Content): void {
  const [article] = content.largestFirst(find(content.root, isArticle));
  const isSure = article !== undefined && titleIn(article) !== undefined && content.hasProse(article);
  const wraps = (element: HtmlElement) => {
    if (holds(element, article) && (isSure || content.share(article!) > 0.25)) return true;
    if (isSure && !holds(article, element)) return false;
    return content.share(element) > (titleIn(element) && content.hasProse(element) ? 0.25 : 0.5);
  };
  const named = new Set(find(content.root, (element) => isNamedAsFurniture(element) && !wraps(element)));
  const leavesProse = find(content.root, (element) => named.has(element) || content.isParagraph(element)).some(
    (element) => !named.has(element),
  );
  const takesAll = !leavesProse && content.total([...named]) > 0.85 * content.total([content.root]);
  content.drop([...named].filter((element) => !takesAll || !content.hasProse(element)));
}

/** The posts of a forum are articles too, but of like sizes, and none holds the title. */
function soleArticle(content: Content): HtmlElement | undefined {
  const [article, second] = content.largestFirst(find(content.root, isArticle));
  if (!article) return undefined;
  const [least, mostOfSecond] = titleIn(article) && content.hasProse(article) ? [0.25, 0.5] : [0.5, 0.15];
  const share = content.share(article);
  return share > least && (!second || content.share(second) < mostOfSecond * share) ? article : undefined;
}

/**
 * The element that holds a page's article, with menus, asides, footers, banners and hidden text emptied. What the page
 * declares is believed first, then its names for things, then where its text lies.
 */
export function mainContent(page: HtmlElement): HtmlElement {
  const hidden = hiddenSelectors(page);
  const content = new Content(page);
  const [main] = content.largestFirst(
    find(page, (element) => isMain(element) && element.attributes.hidden === undefined),
  );
  if (main && content.total([main]) > 0) content.root = main;
  const wraps = (element: HtmlElement) =>
    /^(?:html|body)$/.test(element.name) ||
    (content.share(element) > 0.95 && elementsIn(element).some(({ name }) => !INLINE.has(name)));

  content.drop(find(content.root, (element) => isFurniture(element, hidden) && !wraps(element)));
  const appendages = find(content.root, isAppendage);
  if (content.total([content.root]) - content.total(appendages) >= SHORTEST_ARTICLE) content.drop(appendages);
  dropNamedFurniture(content);
  content.root = soleArticle(content) ?? content.root;
  dropLinkLists(content, content.root !== page);
  if (content.root === page) dropSurroundings(content);
  return content.root;
}
