import { firstWhere, lazy } from "@ontopic/core";
import type { LayoutBlock } from "@ontopic/corpus";
import type { Extent } from "@ontopic/topics";
import type { Source } from "../commands.js";
import { quoted } from "./wording.js";

/** Where a stretch of text is, in terms by which its author can find it. */
export interface Place {
  /** "line 41" or "12:05". Empty where the text has no lines or times to go by. */
  at: string;
  /** The nearest heading above it, or "". */
  heading: string;
  /** Its first words. */
  opening: string;
}

/** The number of a longer line, as of a minified page, does not tell where to look. */
const LONGEST_LINE = 3000;
const OPENING = { characters: 200, words: 5 };

const lastBy = (blocks: readonly LayoutBlock[], offset: number) =>
  blocks[firstWhere(blocks.length, (block) => blocks[block]!.start > offset) - 1];

/** "4:05", or "1:04:05". */
export function clock(seconds: number): string {
  const [hours, minutes, rest] = [seconds / 3600, (seconds / 60) % 60, seconds % 60].map(Math.floor);
  const two = (part?: number) => String(part).padStart(2, "0");
  return hours ? `${hours}:${two(minutes)}:${two(rest)}` : `${minutes}:${two(rest)}`;
}

const oneLine = (text: string) => text.replaceAll("\u2060", "").replace(/\s+/g, " ").trim();

/** Finds places in one text. */
export class Places {
  private readonly shown: string;
  private readonly prose: string;
  private readonly layout: LayoutBlock[];
  private readonly headings: LayoutBlock[];
  private readonly timed: LayoutBlock[];
  private readonly lineStarts = lazy(() => [
    0,
    ...Array.from((this.source.text ?? "").trimEnd().matchAll(/\r\n?|\n/g), (end) => end.index + end[0].length),
  ]);

  constructor(private readonly source: Partial<Source>) {
    const { text = "", shown = text, prose = shown, layout = [] } = source;
    [this.shown, this.prose, this.layout] = [shown, prose, layout];
    this.headings = layout.filter(({ kind }) => kind === "heading");
    this.timed = layout.filter(({ startTime }) => startTime !== undefined);
  }

  of({ start, end }: Extent): Place {
    const heading = lastBy(this.headings, start);
    // A file of subtitles may have a header before its first time.
    const time = lastBy(this.timed, start === 0 ? this.firstWord(start, end) : start)?.startTime;
    return {
      at: time === undefined ? this.line(start) : clock(time),
      heading: heading ? this.title(heading) : "",
      opening: this.opening(heading && start < heading.end && heading.end < end ? heading.end : start, end),
    };
  }

  /** Where to show a stretch from, that begins at `offset`: with the markup, label or time that opens its block. */
  withMarkup(offset: number): number {
    const block = lastBy(this.layout, offset);
    return block && offset < block.end && this.firstWord(block.start, block.end) >= offset ? block.start : offset;
  }

  /** Whether nothing but headings, tables and code lies between two offsets. */
  adjoin(end: number, start: number): boolean {
    const { prose, layout } = this;
    const words = /[\p{L}\p{N}]/gu;
    for (words.lastIndex = end; ; ) {
      const at = words.exec(prose)?.index ?? start;
      if (at >= start) return true;
      const block = lastBy(layout, at);
      if (!block || at >= block.end || !["heading", "table", "code"].includes(block.kind)) return false;
      words.lastIndex = block.end;
    }
  }

  private line(offset: number): string {
    if (this.source.origin === "extracted") return "";
    const starts = this.lineStarts();
    const line = firstWhere(starts.length, (next) => starts[next]! > offset);
    const length = (starts[line] ?? this.shown.length) - starts[line - 1]!;
    return starts.length > 1 && length <= LONGEST_LINE ? `line ${line}` : "";
  }

  /** Without Markdown's marks. */
  private title({ start, end }: Extent): string {
    const line = oneLine(this.shown.slice(start, Math.min(end, start + 10 * OPENING.characters)));
    return line.replace(/^#+ | [#=-]+$|`/g, "").slice(0, OPENING.characters);
  }

  private firstWord(start: number, end: number): number {
    return start + Math.max(this.prose.slice(start, end).search(/[^\s\u2060]/), 0);
  }

  /** From the first scored word. A cue's times would fill it, so of subtitles it has only what is said. */
  private opening(start: number, end: number): string {
    const from = this.firstWord(start, end);
    const words = (this.timed.length > 0 ? this.prose : this.shown).slice(
      from,
      Math.min(end, from + 10 * OPENING.characters),
    );
    return oneLine(words).slice(0, OPENING.characters);
  }
}

/** "at line 41", "under “Set-up”" or "at “The first few words…”". */
export function pointTo({ at, heading, opening }: Place): string {
  if (at) return `at ${at}`;
  if (heading) return `under ${quoted(heading)}`;
  return `at ${quoted(`${opening.split(" ", OPENING.words).join(" ").slice(0, 60)}…`)}`;
}
