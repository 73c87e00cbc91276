import type { LayoutBlock, Structure, TextRange } from "../document.js";
import { StructureBuilder } from "../structure/structure-builder.js";
import { markTurns } from "../structure/turns.js";
import {
  type HtmlElement,
  type HtmlText,
  INLINE,
  isElement,
  NOT_PROSE,
  names,
  parseHtml,
  textOf,
} from "./html-tree.js";
import { mainContent } from "./main-content.js";

const INLINE_CODE = names("code kbd samp tt");
/** Their tags belong to the blocks that they hold. */
const MARKS_BLOCKS = names("h1 h2 h3 h4 h5 h6 p li dt dd ul ol dl blockquote");
const FOOTNOTE_MARK = /^\s*(?:\[[^\]]{1,30}\]|[\d\s,*†‡–-]+|[a-z])\s*$/;

type Kind = Pick<LayoutBlock, "kind" | "level">;

/** Such as <relative-time> or Word's <o:p>, which a browser sets within the line. */
const isCustomPhrase = ({ name, children }: HtmlElement) =>
  /[-:]|^(?:picture|input|ruby)$/.test(name) && children.every((child) => !isElement(child) || INLINE.has(child.name));

/** Old pages are set out in tables, whose cells hold whole articles. */
function holdsData({ children }: HtmlElement): boolean {
  return children.filter(isElement).every((child) => {
    if (/^(?:table|h\d|pre|blockquote)$/.test(child.name)) return false;
    return (child.name !== "td" || child.end - child.start < 600 || textOf(child).length < 600) && holdsData(child);
  });
}

/** Walks a tree, keeping its prose and noting its blocks. */
class HtmlLayout {
  /** The block that further text continues. */
  private open: LayoutBlock | undefined;
  /** Where the inline markup before the next text begins. */
  private markup: number | undefined;
  private lastText = 0;
  /** Whether what parts the last text from the next takes no room. */
  private adjoins = false;
  private inTable = false;
  private lineBreaks = 0;

  constructor(private readonly builder: StructureBuilder) {}

  visit(node: HtmlElement | HtmlText, kind: Kind): void {
    if (!isElement(node)) this.addText(node, kind);
    else if (NOT_PROSE.has(node.name)) this.adjoins = false;
    else if (node.name === "br") this.addLineBreak(node);
    else if (INLINE.has(node.name) || (this.open && isCustomPhrase(node))) this.addInline(node, kind);
    else this.addBlock(node, kind);
  }

  private addText(node: HtmlText, kind: Kind): void {
    const { builder } = this;
    if (this.adjoins && this.lastText < node.start) builder.blankInline(this.lastText, node.start);
    builder.keep(node.start, node.end, node.text.replace(/[\r\n]/g, " "));
    [this.lastText, this.adjoins] = [node.end, true];
    const [lead, length] = [node.text.search(/\S/), node.text.trimEnd().length];
    if (lead >= 0) this.reach({ start: node.start + lead, end: node.end - (node.text.length - length) }, kind);
  }

  /** Two in a row end a paragraph. */
  private addLineBreak({ start }: HtmlElement): void {
    this.adjoins = false;
    if (++this.lineBreaks > 1) this.close(start);
    else this.builder.keep(start, start + 1, "\n");
  }

  private addInline(element: HtmlElement, kind: Kind): void {
    const { name, start, end } = element;
    const isSilent =
      INLINE_CODE.has(name) || (name === "sup" && end - start < 2000 && FOOTNOTE_MARK.test(textOf(element)));
    const isPhrase = element.children.every((child) => !isElement(child) || INLINE.has(child.name));
    if (isSilent || (name === "a" && isPhrase && element.children.length > 0)) this.builder.keepUnbroken(start, end);
    if (isSilent || name === "img") this.adjoins = false;
    if (isSilent) {
      this.reach(element, kind);
      return;
    }
    const outermost = this.markup === undefined;
    if (outermost) this.markup = start;
    for (const child of element.children) this.visit(child, kind);
    if (outermost) this.markup = undefined;
    if (this.open) this.open.end = Math.max(this.open.end, end);
  }

  private addBlock(element: HtmlElement, outer: Kind): void {
    const { name, start, end } = element;
    const { layout } = this.builder;
    this.close(start);
    const count = layout.length;
    if (name === "pre") {
      if (!this.inTable) layout.push({ kind: "code", start, end });
    } else if (name === "table" && !this.inTable && holdsData(element)) {
      layout.push({ kind: "table", start, end });
      this.inTable = true;
      for (const child of element.children) this.visit(child, outer);
      this.inTable = false;
    } else {
      let kind = outer;
      if (/^h[1-6]$/.test(name)) kind = { kind: "heading", level: Number(name[1]) };
      else if (name === "li") kind = { kind: "item", level: outer.kind === "item" ? outer.level! + 1 : 1 };
      for (const child of element.children) this.visit(child, kind);
      if (MARKS_BLOCKS.has(name) && layout.length > count) [layout[count]!.start, layout.at(-1)!.end] = [start, end];
    }
    this.close(end > this.lastText ? end - 1 : undefined);
  }

  private reach({ start, end }: TextRange, kind: Kind): void {
    this.lineBreaks = 0;
    if (this.inTable) return;
    if (this.open) this.open.end = end;
    else {
      this.open = { ...kind, start: this.markup ?? start, end };
      this.builder.layout.push(this.open);
    }
  }

  /** `at` is in a tag, where there is one. */
  private close(at: number | undefined): void {
    if (at !== undefined) this.builder.endBlock(at);
    [this.open, this.markup, this.adjoins] = [undefined, undefined, false];
  }
}

export function addHtml(builder: StructureBuilder, { children }: HtmlElement): void {
  const layout = new HtmlLayout(builder);
  for (const node of children) layout.visit(node, { kind: "paragraph" });
}

export function readMarkup(html: string, place: string): Structure {
  const builder = new StructureBuilder(html, "blank");
  addHtml(builder, mainContent(parseHtml(html, { start: 0, end: html.length }, place)));
  markTurns(builder);
  return builder.finish();
}
