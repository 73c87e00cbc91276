import type { LayoutBlock, Structure, TextRange } from "../document.js";

const SPACE = 0x20;
const BLOCK_END = 0x2029;
/** Invisible, and no word boundary. */
const WORD_JOINER = 0x2060;
/** The character before some markup and the two after it, when they are of one word. "oneTwo" is two labels side by side. */
const ONE_WORD = /^(?!\p{Ll}\p{Lu})(?:[\p{L}\u2060](?:\p{L}|['’-]\p{L})|['’-]\p{L})/u;

/** Collects a text's structure. Its prose starts out blank, or as the whole text. */
export class StructureBuilder {
  readonly layout: LayoutBlock[] = [];
  private readonly unbroken: TextRange[] = [];
  private readonly inlineMarkup: TextRange[] = [];
  private readonly bytes: Buffer;
  private readonly units: Uint16Array;

  constructor(
    readonly source: string,
    prose: "blank" | "whole",
  ) {
    this.units = new Uint16Array(source.length);
    this.bytes = Buffer.from(this.units.buffer);
    if (prose === "whole") this.keep(0, source.length);
    else this.blank(0, source.length);
  }

  /** Puts back the source from `start` to `end`, or `decoded` in its place. */
  keep(start: number, end: number, decoded = this.source.slice(start, end)): void {
    const written = this.bytes.write(decoded, 2 * start, 2 * (end - start), "utf16le") / 2;
    this.units.fill(decoded.trim() === "" ? SPACE : WORD_JOINER, start + written, end);
  }

  blank(start: number, end: number): void {
    this.units.fill(SPACE, start, end);
  }

  /** Blanks markup that takes no room, and so does not split a word. Call it in the text's order. */
  blankInline(start: number, end: number): void {
    this.blank(start, end);
    const last = this.inlineMarkup.at(-1);
    if (last?.end === start) last.end = end;
    else this.inlineMarkup.push({ start, end });
  }

  /** Call it in the text's order, the outer before the inner. */
  keepUnbroken(start: number, end: number): void {
    if (start >= (this.unbroken.at(-1)?.end ?? 0)) this.unbroken.push({ start, end });
  }

  /** No sentence runs on past the character at `at`, which must not be prose. */
  endBlock(at: number): void {
    this.units[at] = BLOCK_END;
  }

  prose(start = 0, end = this.source.length): string {
    return this.bytes.toString("utf16le", 2 * start, 2 * end);
  }

  /** A turn whose end is not given lasts until the next that has a time. */
  private endTurns(): void {
    let next = -1;
    for (const block of this.layout.toReversed()) {
      if (block.startTime === undefined) continue;
      if (next >= block.startTime) block.endTime ??= next;
      next = block.startTime;
    }
  }

  finish(): Structure {
    this.endTurns();
    for (const { start, end } of this.inlineMarkup)
      if (start > 0 && ONE_WORD.test(this.prose(start - 1, start) + this.prose(end, end + 2)))
        this.units.fill(WORD_JOINER, start, end);
    return { prose: this.prose(), layout: this.layout, unbroken: this.unbroken };
  }
}
