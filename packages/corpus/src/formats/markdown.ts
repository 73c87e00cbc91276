import { decodeHTML } from "entities/decode";
import type { LayoutBlock, Structure } from "../document.js";
import { checkDepth } from "../limits.js";
import { StructureBuilder } from "../structure/structure-builder.js";
import { markTurns } from "../structure/turns.js";
import { addHtml } from "./html.js";
import { parseHtml } from "./html-tree.js";
import { parseMarkdown } from "./markdown-parser.js";

const PROSE_BLOCK = /^(?:Paragraph|Task)$|Heading/;
const CONTAINER = /^(?:ListItem|Blockquote)$/;
const UNBROKEN = /^(?:Link|Image|Autolink|URL|InlineCode|HTMLTag)$/;
const TAKES_NO_ROOM = /^(?:Emphasis|Strikethrough|Link)Mark$/;
const NOT_PROSE = /Mark$|Code|Comment|^(?:URL|Autolink|Image|HTMLTag|TaskMarker|Link(?:Label|Title))$/;
/** Paragraphs that are a footnote, a formula or MDX's code. */
const ASIDE = /^(?:\[\^[^\]]+\]:|\$\$|import (?:[{*]|\w+ from ["'])|export (?:const|default) )/;
/** The tags of site generators, and GitHub's alerts. */
const DIRECTIVE = /\{\{[^{}\n]{0,300}\}\}|\{%[^%\n]{0,300}%\}|\{#[\w-]{1,100}\}|\[![A-Z]{1,12}\]|^:::.{0,40}$/gm;
const FOOTNOTE_MARK = /^\[(?:\^[^\]]+|\\?\[?\d{1,3}\\?\]?)\]/;

export function readMarkup(markdown: string, place: string): Structure {
  const builder = new StructureBuilder(markdown, "blank");
  const { body, tree } = parseMarkdown(markdown, place);
  let [depth, items] = [0, 0];
  /** Where the markers of the lists and quotations that open with the next block begin. */
  let markers: number | undefined;
  const add = (block: LayoutBlock) => {
    const end = block.start + body.slice(block.start, block.end).trimEnd().length;
    if (end > block.start) builder.layout.push({ ...block, start: markers ?? block.start, end });
    builder.endBlock(block.end);
    markers = undefined;
  };
  tree.iterate({
    enter({ name, from: start, to: end }) {
      if (UNBROKEN.test(name)) builder.keepUnbroken(start, end);
      if (CONTAINER.test(name)) {
        checkDepth(++depth, place);
        if (name === "ListItem") items++;
        markers ??= start;
      } else if (PROSE_BLOCK.test(name)) {
        const isAside = ASIDE.test(body.slice(start, start + 100));
        if (!isAside) builder.keep(start, end);
        if (name.includes("Heading")) add({ kind: "heading", level: Number(name.at(-1)), start, end });
        else add(items > 0 ? { kind: "item", level: items, start, end } : { kind: "paragraph", start, end });
        return !isAside;
      } else if (name === "Table") add({ kind: "table", start, end });
      else if (name === "TableCell") {
        builder.keep(start, end);
        builder.endBlock(end);
      } else if (name === "FencedCode" || name === "CodeBlock") {
        add({ kind: "code", start, end });
        return false;
      } else if (name === "HTMLBlock") {
        addHtml(builder, parseHtml(markdown, { start, end }, place));
        builder.endBlock(end);
        markers = undefined;
        return false;
      } else if (name === "Entity") builder.keep(start, end, decodeHTML(body.slice(start, end)));
      else if (name === "Escape") builder.blankInline(start, start + 1);
      else if (TAKES_NO_ROOM.test(name)) builder.blankInline(start, end);
      else if (NOT_PROSE.test(name) || (name === "Link" && FOOTNOTE_MARK.test(body.slice(start, end)))) {
        builder.blank(start, end);
        return false;
      }
      return true;
    },
    leave({ name }) {
      if (!CONTAINER.test(name)) return;
      depth--;
      if (name === "ListItem") items--;
      markers = undefined;
    },
  });
  for (const { 0: tag, index } of body.matchAll(DIRECTIVE)) builder.blank(index, index + tag.length);
  markTurns(builder);
  return builder.finish();
}
