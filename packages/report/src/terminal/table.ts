import { clip, clipStart, paint, printable, type Terminal, wrap } from "./text.js";
import { widthOf } from "./width.js";

export interface Column {
  /** A line break in it gives the heading a second line. */
  heading: string;
  /**
   * When room is scarce, `text` loses its end, a `path` its start, and a `sentence` runs over several lines. A `spare`
   * column is left out if it would cramp the others. The other kinds are never cut.
   */
  kind: "text" | "path" | "sentence" | "spare" | "key" | "figure" | "bar";
}

/** A cell that brings its column. A bar is red if it is `poor`. */
export interface Cell extends Column {
  text: string;
  poor?: boolean;
}

const GAP = 2;
/** Text is not cut shorter than this to make room for other columns. */
const NARROWEST_TEXT = 16;
/** Nor shorter than this to make room for a spare one. */
const EASY_TEXT = 24;
const UNCUT: Column["kind"][] = ["key", "figure", "bar"];

const span = (widths: readonly number[]) => widths.reduce((sum, width) => sum + width + GAP, -GAP);

/** A column with the width of its widest cell, and the least that it can do with. */
interface Measured extends Column {
  index: number;
  natural: number;
  least: number;
}

/** Columns that cannot fit side by side go into further tables, each starting with the first column again. */
function divide([first, ...others]: Measured[], room: number): Measured[][] {
  const parts = [[first!]];
  for (const column of others) {
    const part = parts.at(-1)!;
    const needed = span([...part, column].filter(({ kind }) => kind !== "spare").map(({ least }) => least));
    if (part.length > 1 && needed > room) parts.push([first!, column]);
    else part.push(column);
  }
  return parts;
}

/** Narrows the widest columns that can be narrowed until all fit. */
function shrink(columns: Measured[], room: number): number[] {
  const under = (cap: number) => columns.map(({ least, natural }) => Math.max(least, Math.min(natural, cap)));
  let cap = Math.min(room, Math.max(0, ...columns.map(({ natural }) => natural)));
  while (cap > 0 && span(under(cap)) > room) cap--;
  return under(cap);
}

/** The columns that are shown, each with its width. */
function fitted(part: Measured[], room: number): [Measured, number][] {
  const needed = part.filter(({ kind }) => kind !== "spare");
  const spare = part.filter(({ kind }) => kind === "spare");
  const eased = needed.map((column) => ({
    ...column,
    least: ["text", "sentence"].includes(column.kind) ? Math.min(column.natural, EASY_TEXT) : column.natural,
  }));
  const canSpare = spare[0] && span([...eased, spare[0]].map(({ least }) => least)) <= room;
  const narrowed = canSpare ? shrink(eased, room - GAP - Math.min(spare[0]!.natural, EASY_TEXT)) : shrink(needed, room);
  const widths = new Map(narrowed.map((width, i) => [needed[i]!, width]));
  const left = room - span(narrowed) - GAP;
  while (spare.length > 0 && span(spare.map(({ least }) => least)) > left) spare.pop();
  for (const [i, width] of shrink(spare, left).entries()) widths.set(spare[i]!, width);
  return part.flatMap((column) => (widths.has(column) ? [[column, widths.get(column)!]] : []));
}

function linesOf(cell: string, kind: Column["kind"], width: number): string[] {
  const lines = kind === "sentence" ? wrap(cell, width, 1).slice(0, -1).split("\n") : [cell];
  return lines.map((line) => {
    const cut = (kind === "path" ? clipStart : clip)(line, width);
    const padding = " ".repeat(width - widthOf(cut));
    return kind === "figure" ? padding + cut : cut + padding;
  });
}

/** Rows under their headings, within the terminal's width. */
export function table(
  columns: readonly Column[],
  body: readonly (readonly string[])[],
  terminal: Terminal,
  isPoor = (_row: number, _column: number) => false,
): string {
  const headings = columns.map(({ heading }) => heading.split("\n").map(printable));
  const height = Math.max(...headings.map((lines) => lines.length));
  const head = Array.from({ length: height }, (_, line) =>
    headings.map((lines) => lines[line - height + lines.length] ?? ""),
  );
  const rows = [...head, ...body.map((row) => row.map(printable))];
  const measured = columns.map((column, index): Measured => {
    const natural = rows.reduce((widest, row) => Math.max(widest, widthOf(row[index]!)), 0);
    return {
      ...column,
      index,
      natural,
      least: UNCUT.includes(column.kind) ? natural : Math.min(natural, NARROWEST_TEXT),
    };
  });

  function render(part: Measured[]): string {
    const shown = fitted(part, terminal.width);
    const lines = rows.flatMap((row, at) => {
      const cells = shown.map(([{ index, kind }, width]) => {
        const lines = linesOf(row[index]!, kind, width);
        if (kind !== "bar" || at < height) return lines;
        return lines.map((line) => paint(terminal, isPoor(at - height, index) ? "red" : "cyan", line));
      });
      return Array.from({ length: Math.max(...cells.map(({ length }) => length)) }, (_, depth) => {
        const parts = cells.map((lines, i) => lines[depth] ?? " ".repeat(shown[i]![1]));
        const line = parts.join(" ".repeat(GAP)).trimEnd();
        return at < height && line ? paint(terminal, "dim", line) : line;
      }).filter((line) => line !== "" || at >= height);
    });
    return `${lines.join("\n")}\n`;
  }
  return divide(measured, terminal.width).map(render).join("\n");
}

/** A table of rows that each have the same columns. One that is empty throughout is left out. */
export function tableOfCells(rows: readonly (readonly Cell[])[], terminal: Terminal): string {
  const used = (rows[0] ?? []).flatMap((_, i) => (rows.some((row) => row[i]!.text !== "") ? i : []));
  if (used.length === 0) return "";
  const body = rows.map((row) => used.map((i) => row[i]!.text));
  const columns = used.map((i) => rows[0]![i]!);
  return table(columns, body, terminal, (row, column) => rows[row]![used[column]!]!.poor === true);
}
