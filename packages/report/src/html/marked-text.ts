import type { Extent } from "@ontopic/topics";
import { type Content, html } from "./markup.js";

export interface Mark extends Extent {
  wrap(content: Content): Content;
}

/** Keeps paragraph breaks, and line breaks after a sentence. Any other comes from hard wrapping. */
function flowed(text: string, start: number, end: number): string {
  return text.slice(start, end).replace(/\s+/g, (space, at: number) => {
    if (space.includes("\u2029") || space.indexOf("\n") !== space.lastIndexOf("\n")) return "\n\n";
    return space.includes("\n") && /[.!?:"”]/.test(text.charAt(start + at - 1)) ? "\n" : " ";
  });
}

/** A text with layers of marks on it, the outermost layer first. It is read in stretches, from start to end. */
export class MarkedText {
  private readonly layers: { marks: Mark[]; next: number }[];

  constructor(
    private readonly text: string,
    layers: readonly (readonly Mark[])[],
  ) {
    this.layers = layers.map((marks) => ({ marks: marks.toSorted((a, b) => a.start - b.start), next: 0 }));
  }

  /** Without the white space at its ends. A mark that crosses an end is cut there. */
  paragraph(start: number, end: number): Content {
    const stretch = this.text.slice(start, end);
    const from = end - stretch.trimStart().length;
    return html`<p class="prose" dir="auto">${this.read(from, from + stretch.trim().length, 0)}</p>`;
  }

  private read(start: number, end: number, depth: number): Content {
    const layer = this.layers[depth];
    if (!layer) return flowed(this.text, start, end);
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
}
