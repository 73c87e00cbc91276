import type { getDocumentProxy } from "unpdf";
import { joinPieces, type Piece } from "./extracted-text.js";

type Page = Awaited<ReturnType<Awaited<ReturnType<typeof getDocumentProxy>>["getPage"]>>;
type TextContent = Awaited<ReturnType<Page["getTextContent"]>>;

/** Places and sizes are in points, from the page's top left corner. */
export interface PrintedLine {
  /** A wide gap is a tab. */
  text: string;
  pieces: Piece[];
  page: number;
  left: number;
  right: number;
  baseline: number;
  /** Of most of its letters. */
  size: number;
  /** Null if it mixes fonts. */
  font: string | null;
  isMonospaced: boolean;
}

export interface PdfPage {
  lines: PrintedLine[];
  height: number;
}

/** The value that has the most weight. */
export function commonest<Item, Value>(
  items: readonly Item[],
  of: (item: Item) => Value,
  weight: (item: Item) => number,
) {
  const sums = new Map<Value, number>();
  for (const item of items) sums.set(of(item), (sums.get(of(item)) ?? 0) + weight(item));
  return [...sums].sort((a, b) => b[1] - a[1])[0]?.[0];
}

export const usualSize = (lines: readonly PrintedLine[]): number =>
  commonest(
    lines,
    ({ size }) => size,
    ({ text }) => text.length,
  ) ?? 0;

function joinRuns(runs: PrintedLine[]): PrintedLine {
  const size = usualSize(runs);
  const { baseline, font, page } = runs.find((run) => run.size === size)!;
  const pieces = runs.flatMap((run, i) => {
    const gap = i === 0 ? 0 : (run.left - runs[i - 1]!.right) / size;
    const isFootnoteMark =
      i > 0 && run.size < 0.85 * size && run.baseline < baseline - 0.15 * size && /^[\d,*†‡ –-]+$/.test(run.text);
    return [
      { text: gap > 1.8 ? "\t" : gap > 0.12 ? " " : "" },
      ...(isFootnoteMark ? [] : [{ text: run.text, isCode: run.isMonospaced }]),
    ];
  });
  return {
    text: joinPieces(pieces).text,
    pieces,
    page,
    left: runs[0]!.left,
    right: runs.at(-1)!.right,
    baseline,
    size,
    font: runs.every((run) => run.font === font) ? font : null,
    isMonospaced: runs.every((run) => run.isMonospaced),
  };
}

/** A page's lines in the order that they were drawn, which is nearly always that of reading. `view` is the page's matrix. */
export function printedLines({ items, styles }: TextContent, view: number[], page: number): PrintedLine[] {
  const [a, b, c, d, e, f] = view as [number, number, number, number, number, number];
  const runs = items.flatMap((item) => {
    if (!("str" in item) || item.str.trim() === "") return [];
    const [alongX, alongY, upX, upY, x, y] = item.transform as [number, number, number, number, number, number];
    const left = a * x + c * y + e;
    const run: PrintedLine = {
      text: item.str.replace(/\p{Cc}/gu, ""),
      pieces: [],
      page,
      left,
      right: left + item.width,
      baseline: b * x + d * y + f,
      size: Math.round(2 * Math.hypot(upX, upY)) / 2,
      font: item.fontName,
      isMonospaced: styles[item.fontName]?.fontFamily === "monospace",
    };
    return [{ run, isLevel: Math.abs(b * alongX + d * alongY) < 0.2 * Math.abs(a * alongX + c * alongY) }];
  });
  // What runs up a margin or across the page is a stamp or a watermark, unless there is nothing else.
  const level = runs.filter(({ isLevel }) => isLevel);
  const lines: PrintedLine[][] = [];
  for (const { run } of level.length > 0 ? level : runs) {
    const last = lines.at(-1)?.at(-1);
    const size = Math.max(run.size, last?.size ?? 0);
    if (last && Math.abs(run.baseline - last.baseline) < 0.7 * size && run.left > last.left - size)
      lines.at(-1)!.push(run);
    else lines.push([run]);
  }
  return lines.map(joinRuns).filter(({ text }) => text !== "");
}

const PAGE_NUMBER = /^[-–— [(]*(?:[Pp]age )?(?:\d{1,4}|[ivxlc]{1,7})(?: ?(?:\/|of) ?\d{1,4})?[-–— \])]*$/;

/** The first and last rows of a page, if they lie in its margins and stand apart from the rest. */
function marginLines({ lines, height }: PdfPage, size: number): PrintedLine[] {
  const downwards = lines.toSorted((a, b) => a.baseline - b.baseline);
  return [downwards, downwards.toReversed()].flatMap((order) => {
    const apart = (line: PrintedLine, i: number) =>
      Math.abs(line.baseline - (order[i + 1]?.baseline ?? Number.POSITIVE_INFINITY)) > 1.6 * size;
    const rows = order.slice(0, order.slice(0, 4).findIndex(apart) + 1);
    return rows.filter(
      (line) =>
        line.size < 1.25 * size && (Math.abs(line.baseline / height - 0.5) > 0.3 || PAGE_NUMBER.test(line.text)),
    );
  });
}

/** Footnotes are the small lines, from a numbered one on, that end a page of larger ones. */
function withoutFootnotes(lines: PrintedLine[], size: number): PrintedLine[] {
  const last = lines.findLastIndex((line) => line.size > 0.92 * size);
  const first = lines.findIndex(
    (line, i) => i > last && !line.isMonospaced && /^(?:\d{1,3}|[*†‡]) ?[\p{Lu}h]/u.test(line.text),
  );
  return last >= 0 && first > 0 && lines[first]!.baseline > lines[last]!.baseline ? lines.slice(0, first) : lines;
}

/** The pages' lines without page numbers, footnotes, and what recurs at one height in the margins. */
export function bodyLines(pages: readonly PdfPage[]): PrintedLine[] {
  const all = pages.flatMap(({ lines }) => lines);
  const size = usualSize(all);
  const byHeight = new Map<number, Set<PrintedLine>>();
  const dropped = new Set<PrintedLine>();
  for (const page of pages)
    for (const line of marginLines(page, size)) {
      const height = Math.round(line.baseline / 2);
      byHeight.set(height, (byHeight.get(height) ?? new Set()).add(line));
      // A browser prints the title and the address at the paper's very edge.
      const atEdge = Math.abs(line.baseline / page.height - 0.5) > 0.46 && line.size < size;
      if (atEdge || PAGE_NUMBER.test(line.text)) dropped.add(line);
    }
  const heights = new Set<number>();
  for (const [height, lines] of byHeight) {
    const wording = ({ text }: PrintedLine) => text.replace(/[\d\s]+/g, "");
    const counts = new Map<string, number>();
    for (const line of lines) counts.set(wording(line), (counts.get(wording(line)) ?? 0) + 1);
    const running = [...lines].filter(
      (line) => counts.get(wording(line))! > 1 || (lines.size > 2 && /^\d+\t|\t\d+$/.test(line.text)),
    );
    // A head that names its chapter may appear only once, but where the others do.
    if (running.length >= Math.max(2, lines.size / 2, pages.length / 10)) {
      for (const line of lines) dropped.add(line);
      if (running.length > pages.length / 2 && pages.length > 5) heights.add(height);
    }
  }
  const isBody = (line: PrintedLine) =>
    !dropped.has(line) && !(heights.has(Math.round(line.baseline / 2)) && line.size < 1.25 * size);
  return pages.flatMap(({ lines }) => withoutFootnotes(lines.filter(isBody), size));
}
