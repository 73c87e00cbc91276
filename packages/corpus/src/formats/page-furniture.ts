import { type HtmlElement, INLINE, isElement, names, textOf } from "./html-tree.js";

const ELEMENTS = names("nav aside footer dialog menu button");
const ROLES = names(
  "navigation complementary contentinfo banner search dialog alertdialog menu menubar toolbar tooltip",
);
const HIDING_STYLE = /(?:^|[\s;])(?:display\s*:\s*none|visibility\s*:\s*hidden)/i;
const HIDING_CLASS =
  /^(?:hidden|hide|d-none|is-hidden|sr-only|visually-?hidden|screen-reader-text|noprint|headerlink|mw-editsection)$/;
/** Undoes a hiding class on a wide screen, in Bootstrap and Tailwind. */
const SHOWING_CLASS = /^(?:d-)?(?:sm|md|lg|xl)[-:](?:block|flex|grid|inline|table)/;
/** Words that sites use in the classes and ids of what surrounds an article. */
const WORDS = names(
  "nav navbar navigation navheader navfooter navbox subnav topnav sidenav menu menubar submenu toolbar topbar breadcrumb breadcrumbs pagination pager toc sidebar aside rail widget infobox hatnote catlinks footer printfooter masthead tagline banner copyright cookie cookies consent gdpr modal popup overlay newsletter subscribe subscription signup login ad ads advert advertisement sponsor sponsored promo outbrain taboola related recommended recommendations trending popular teaser share sharing sharedaddy social byline bio author meta tags signature postprofile skip",
);
/** A class that only tells a state or a subject, such as "has-sidebar" or "category-cookies". Elementor calls everything a widget. */
const NO_NAME = /^(?:has|no|with|without|is|tag|category|topic|elementor)[-_]|[:[]/;
const APPENDAGE =
  /^(?:(?:post|article|user|reader)[-_]?)?(?:comments?(?:[-_]?(?:area|list|section|container|wrap|wrapper|thread))?|disqus_thread|respond|footnotes|reflist|references)$/i;

const classesOf = ({ attributes }: HtmlElement) => attributes.class?.split(/\s+/) ?? [];

/** The id of a section is made from its heading, and so may be any word. */
function namesOf(element: HtmlElement): string[] {
  const { name, attributes } = element;
  if (INLINE.has(name)) return [];
  const isSection = /^(?:section|h\d|d[td]|li)$/.test(name) || /sect|chapter/.test(attributes.class ?? "");
  return attributes.id && !isSection ? [...classesOf(element), attributes.id] : classesOf(element);
}

/** The lone classes and ids, such as ".secret", that a page's own style sheets hide on every screen. */
export function hiddenSelectors(element: HtmlElement, found = new Set<string>()): Set<string> {
  if (element.name === "noscript") return found;
  if (element.name === "style" && !element.attributes.media) {
    const parts = textOf(element).split(/([{}])/);
    for (let [i, depth] = [1, 0]; i < parts.length; i += 2) {
      depth += parts[i] === "{" ? 1 : -1;
      if (parts[i] !== "{" || depth !== 1 || parts[i + 2] !== "}" || !HIDING_STYLE.test(parts[i + 1]!)) continue;
      for (const selector of parts[i - 1]!.split(",")) found.add(selector.trim());
    }
  }
  for (const child of element.children) if (isElement(child)) hiddenSelectors(child, found);
  return found;
}

/** Whether an element is hidden, or says by its tag or its role that it is not the article. */
export function isFurniture(element: HtmlElement, hidden: Set<string>): boolean {
  const { name, attributes } = element;
  if (ELEMENTS.has(name) || ROLES.has(attributes.role ?? "") || HIDING_STYLE.test(attributes.style ?? "")) return true;
  if (attributes.hidden !== undefined && attributes.hidden !== "until-found") return true;
  // On an inline element it marks what is seen but not read aloud, such as a drop cap.
  if (attributes["aria-hidden"] === "true" && !INLINE.has(name)) return true;
  const classes = classesOf(element);
  const hides =
    hidden.has(`#${attributes.id}`) || classes.some((own) => HIDING_CLASS.test(own) || hidden.has(`.${own}`));
  return hides && !classes.some((own) => SHOWING_CLASS.test(own));
}

export const wordsOf = (element: HtmlElement): string[] =>
  namesOf(element).flatMap((name) =>
    NO_NAME.test(name) ? [] : name.split(/[-_\d]+|(?<=[a-z])(?=[A-Z])/).map((word) => word.toLowerCase()),
  );

export const isNamedAsFurniture = (element: HtmlElement): boolean =>
  element.name === "form" || element.name === "address" || wordsOf(element).some((word) => WORDS.has(word));

/** Readers' comments, footnotes and lists of references, which may be far longer than their article. */
export const isAppendage = (element: HtmlElement): boolean => namesOf(element).some((name) => APPENDAGE.test(name));
