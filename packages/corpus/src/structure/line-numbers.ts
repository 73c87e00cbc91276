import { type Line, shorten } from "./lines.js";
import type { StructureBuilder } from "./structure-builder.js";

const PAGE = /^Page \d+(?: of \d+)?$/;
const numberOf = (line: string | undefined) => /^\d{1,4}(?=\s|$)/.exec(line ?? "")?.[0];

/** Whether most lines open with the next number, as those of a court's record do. */
export function isNumbered(lines: readonly string[]): boolean {
  const counting = lines.filter((line, i) => Number(numberOf(line)) === Number(numberOf(lines[i - 1])) + 1).length;
  return counting >= Math.max(5, 0.7 * lines.length);
}

/** Blanks the numbers of numbered lines, and the double spacing between them. Returns the lines that are left. */
export function dropLineNumbers(builder: StructureBuilder, lines: Line[]): Line[] {
  if (!isNumbered(lines.map(({ text }) => text))) return lines;
  for (const [i, line] of lines.entries()) {
    const [before, length] = [lines[i - 1], (numberOf(line.text) ?? PAGE.exec(line.text)?.[0])?.length ?? 0];
    builder.keep(before?.end ?? 0, line.start + length, before?.text ? "\n" : " ");
    shorten(line, length);
    line.apart = false;
  }
  return lines.filter(({ text }) => text !== "");
}
