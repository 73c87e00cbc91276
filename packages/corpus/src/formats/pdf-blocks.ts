import { hasStop, LIST_MARKER } from "../structure/lines.js";
import { type ExtractedBlock, joinPieces } from "./extracted-text.js";
import { commonest, type PrintedLine, usualSize } from "./pdf-lines.js";

/** Leads from an entry of a table of contents or an index to its page. */
const LEADER = /(?:\. ?){5}\s*[\divx]/;
const LONGEST_HEADING = 150;

/** How most of a document is set. */
interface Body {
  size: number;
  font: string | null;
  /** From one baseline to the next, in sizes. */
  leading: number;
  isMonospaced: boolean;
}

function bodyOf(lines: readonly PrintedLine[]): Body {
  const length = ({ text }: PrintedLine) => text.length;
  const steps = lines.flatMap((line, i) => {
    const step = ((lines[i + 1]?.baseline ?? 0) - line.baseline) / line.size;
    return step > 0.8 && step < 3 && !hasStop(line.text) ? [{ step: Math.round(20 * step) / 20, line }] : [];
  });
  return {
    size: usualSize(lines),
    font:
      commonest(
        lines.filter(({ font }) => font),
        ({ font }) => font,
        length,
      ) ?? null,
    leading:
      commonest(
        steps,
        ({ step }) => step,
        ({ line }) => length(line),
      ) ?? 1.2,
    isMonospaced: commonest(lines, ({ isMonospaced }) => isMonospaced, length) ?? false,
  };
}

/** Whether `next` goes on with a block. `right` is where the full lines near it end. */
function continues(block: PrintedLine[], next: PrintedLine, right: number, body: Body): boolean {
  const last = block.at(-1)!;
  const { size } = last;
  const step = (next.baseline - last.baseline) / Math.max(size, next.size);
  const turnsOver = next.page !== last.page || step < -2;
  if (!body.isMonospaced && block[0]!.isMonospaced && last.isMonospaced) return next.isMonospaced;
  // A line may be mostly in small capitals or in code.
  const mayDiffer = !turnsOver && !hasStop(last.text) && Math.max(size, next.size) < 1.05 * body.size;
  if (Math.abs(next.size - size) > (mayDiffer ? 0.25 : 0.08) * size) return false;
  if (!turnsOver && step > 1.12 * body.leading + 0.05) return false;
  if (size > 1.12 * body.size) return !turnsOver;
  if (isRow(last) && isRow(next)) return true;
  const stopped = hasStop(last.text) || last.text.endsWith(":");
  const nextWord = ((next.right - next.left) * (`${next.text} `.search(/\s/) + 1)) / next.text.length;
  const isFull = last.right + nextWord + size > right;
  if (LIST_MARKER.test(next.text) && (stopped || !isFull || LIST_MARKER.test(block[0]!.text))) return false;
  if (!stopped) return isFull || (/^[\p{Ll}/~(]/u.test(next.text) && !next.isMonospaced);
  const indents = step > 0 && block.length > 1 && next.left > last.left + 0.7 * size;
  return isFull && !indents && !(turnsOver && next.font !== null && next.font !== body.font);
}

const isRow = ({ text }: PrintedLine) => text.replace(LIST_MARKER, "").includes("\t");

function groupLines(lines: readonly PrintedLine[], body: Body): PrintedLine[][] {
  const blocks: PrintedLine[][] = [];
  /** The last block in the body's size, whose sentence footnotes and captions may interrupt. */
  let running: PrintedLine[] | undefined;
  const rights = new Map(
    lines.map((line, i) => {
      const near = lines
        .slice(Math.max(0, i - 8), i + 9)
        .filter(({ left }) => Math.abs(left - line.left) < 6 * line.size);
      return [line, Math.max(line.right, ...near.map(({ right }) => right))];
    }),
  );
  const goesOn = (block: PrintedLine[] | undefined, line: PrintedLine): block is PrintedLine[] =>
    block !== undefined && continues(block, line, rights.get(block.at(-1)!)!, body);
  for (const line of lines) {
    const block = [blocks.at(-1), /^\p{Ll}/u.test(line.text) ? running : undefined].find((open) => goesOn(open, line));
    if (block) block.push(line);
    else blocks.push([line]);
    if (line.size >= 0.92 * body.size) running = block ?? blocks.at(-1);
  }
  return blocks;
}

/** Paragraphs, headings, lists, tables and code, as the sizes and places of the lines show them. */
export function pdfBlocks(printed: readonly PrintedLine[]): ExtractedBlock[] {
  const lines = printed.filter(({ text }) => !LEADER.test(text));
  const body = bodyOf(lines);
  const groups = groupLines(lines, body);
  const isHeading = (group: PrintedLine[], text: string) => {
    const { size, font } = group[0]!;
    if (text.length > LONGEST_HEADING || !/\p{L}{2}/u.test(text)) return false;
    const standsOut = group.length === 1 && font !== null && font !== body.font && size > 0.8 * body.size;
    return size > 1.12 * body.size || (standsOut && /^[\p{Lu}\d].*[^.,;:]$/u.test(text) && text.length < 80);
  };
  const blocks = groups.map((group) => {
    const { text, code } = joinPieces(group.flatMap(({ pieces }) => [...pieces, { text: "\n" }]));
    let kind: ExtractedBlock["kind"] = "paragraph";
    if (!body.isMonospaced && group.every((line) => line.isMonospaced)) kind = "code";
    else if (group.length > 1 && group.every(isRow)) kind = "table";
    else if (isHeading(group, text)) kind = "heading";
    else if (LIST_MARKER.test(text)) kind = "item";
    return { kind, text, code: body.isMonospaced ? [] : code, size: group[0]!.size };
  });
  const sizes = [...new Set(blocks.flatMap(({ kind, size }) => (kind === "heading" ? size : [])))].sort(
    (a, b) => b - a,
  );
  return blocks.map(({ kind, size, ...written }) => ({
    kind,
    ...written,
    ...(kind === "item" && { level: 1 }),
    ...(kind === "heading" && { level: sizes.indexOf(size) + 1 }),
  }));
}
