import type { LayoutBlock } from "@ontopic/corpus";
import type { Extent } from "@ontopic/topics";
import type { Source } from "../commands.js";
import { type Content, html } from "./markup.js";

export interface Mark extends Extent {
  wrap(content: Content): Content;
}

/** What the prose has in place of all that is not scored. */
const BLANK = /[\s\u2060]+/g;
const VISIBLE = /[^\s\u2060]/;
const RIGHT_TO_LEFT = /[\p{sc=Hebrew}\p{sc=Arabic}\p{sc=Syriac}\p{sc=Thaana}]/gu;
/** What lies between blocks, such as a page's menus, is folded away when it is longer than this. */
const LONGEST_UNFOLDED = 300;

/** By most of the letters. A browser would go by the first. */
function directionOf(text: string): string {
  const leftward = text.match(RIGHT_TO_LEFT)?.length ?? 0;
  return leftward > 0 && 2 * leftward > (text.match(/\p{L}/gu)?.length ?? 0) ? "rtl" : "ltr";
}

/** Keeps paragraph breaks, and line breaks after a sentence. Any other comes from hard wrapping. */
function flowed(text: string, before: string): string {
  return text.replace(/\s+/g, (space, at: number) => {
    if (space.includes("\u2029") || space.indexOf("\n") !== space.lastIndexOf("\n")) return "\n\n";
    return space.includes("\n") && /[.!?:"”]/.test(text[at - 1] ?? before) ? "\n" : " ";
  });
}

/**
 * The user's text in its own blocks, with what was not scored greyed, and layers of marks on it, the outermost layer
 * first. It is read in stretches, from start to end.
 */
export class MarkedText {
  readonly length: number;
  private readonly shown: string;
  private readonly prose: string;
  private readonly layout: readonly LayoutBlock[];
  private readonly layers: { marks: Mark[]; next: number }[];
  private nextBlock = 0;
  private keepsLines = false;

  constructor(
    { text = "", shown = text, prose = shown, layout }: Partial<Source>,
    layers: readonly (readonly Mark[])[],
  ) {
    [this.length, this.shown, this.prose] = [text.length, shown, prose];
    this.layout = layout ?? [{ kind: "paragraph", start: 0, end: text.length }];
    this.layers = layers.map((marks) => ({ marks: marks.toSorted((a, b) => a.start - b.start), next: 0 }));
  }

  /** A block or a mark that crosses an end is cut there. */
  stretch(start: number, end: number): Content {
    const parts: Content[] = [];
    let at = start;
    for (let block = this.layout[this.nextBlock]; block && block.start < end; block = this.layout[++this.nextBlock]) {
      const [from, to] = [Math.max(block.start, at), Math.min(block.end, end)];
      if (from < to) {
        parts.push(this.between(at, from), this.block(block, from, to));
        at = to;
      }
      if (block.end > end) break;
    }
    return html`<div class="prose">${parts}${this.between(at, end)}</div>`;
  }

  private between(start: number, end: number): Content {
    const block = this.block({ kind: "paragraph" }, start, end);
    const isLong = block && this.shown.slice(start, end).replace(BLANK, "").length > LONGEST_UNFOLDED;
    return isLong ? html`<details><summary></summary>${block}</details>` : block;
  }

  /** Without the white space at its ends; nothing if that is all. */
  private block({ kind, level = 1 }: Pick<LayoutBlock, "kind" | "level">, start: number, end: number): Content {
    const text = this.shown.slice(start, end);
    const first = text.search(VISIBLE);
    if (first < 0) return null;
    let last = text.length;
    while (!VISIBLE.test(text[last - 1]!)) last--;
    this.keepsLines = kind === "code" || kind === "table";
    const content = this.read(start + first, start + last, 0);
    const role = kind === "heading" && html` role="heading" aria-level="${Math.min(level + 2, 6)}"`;
    const traits = html`${role}${level > 1 && html` style="--level:${Math.min(level, 4)}"`}`;
    return html`<p class="is-${kind}"${traits}${directionOf(text) === "rtl" && html` dir="rtl"`}>${content}</p>`;
  }

  private read(start: number, end: number, depth: number): Content {
    const layer = this.layers[depth];
    if (!layer) return this.greyed(start, end);
    const parts: Content[] = [];
    let at = start;
    for (let mark = layer.marks[layer.next]; mark && mark.start < end; mark = layer.marks[++layer.next]) {
      const [from, to] = [Math.max(mark.start, at), Math.min(mark.end, end)];
      if (from < to) {
        parts.push(this.read(at, from, depth + 1), mark.wrap(this.read(from, to, depth + 1)));
        at = to;
      }
      if (mark.end > end) break;
    }
    return [parts, this.read(at, end, depth + 1)];
  }

  private greyed(start: number, end: number): Content {
    const parts: Content[] = [];
    let at = start;
    for (const { index, 0: blank } of this.prose.slice(start, end).matchAll(BLANK)) {
      const [from, to] = [start + index, start + index + blank.length];
      if (!VISIBLE.test(this.shown.slice(from, to))) continue;
      parts.push(this.plain(at, from), html`<span class="unscored">${this.plain(from, to)}</span>`);
      at = to;
    }
    return [parts, this.plain(at, end)];
  }

  private plain(start: number, end: number): string {
    const text = this.shown.slice(start, end).replaceAll("\u2060", "");
    if (this.keepsLines) return text.replace(/\r\n?/g, "\n").replaceAll("\t", "    ");
    return flowed(text, this.shown.charAt(start - 1));
  }
}
