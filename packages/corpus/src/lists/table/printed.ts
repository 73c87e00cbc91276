import { malformed } from "@ontopic/core";
import { failure } from "../../read.js";
import { delimiterOf } from "../cells.js";
import { gathered, isBlank, type Line, type ListFile, placeOf, type Sink, skipLine } from "../list.js";
import { isKnownName, isNameOf, isRowName, isTopicName, numbered } from "../names.js";
import { isHeading } from "./header.js";
import { readTable } from "./read-table.js";
import type { Row } from "./table.js";

/** A quoted word, a list, `Topic 1`, a tibble's padded `1e-  2`, or else what stands between spaces. */
const CELL =
  /"([^"]*)"|\[[^[\]]*\]|\b(?:topic|word|term|cluster) #? ?\d+(?: (?:words|weights))?(?!\S)|\d\.\d+e- +\d+|\S+/gi;
/** What pandas and R put in place of what they leave out. */
const CUT = /(?:\.\.\.|…)\]?(?:\s|$)|^# .*\bmore (?:rows?|variables?)|^ ?\[ reached /;

const cellsOf = ({ text }: Line) =>
  Array.from(text.matchAll(CELL), ([cell, quoted]) => quoted ?? cell.replace(/(?<=\de-) +/, "")).filter(
    (cell) => cell !== "\\",
  );

/** A tibble's size and types, or a data frame's size. */
const isRemark = ({ text }: Line) => /^# |^\s*<\w+>(?:\s|$)|^\[\d+ rows x/.test(text);

const isName = (cell: string) => isKnownName(cell) || isTopicName(cell) || cell === "..." || /weights$/.test(cell);

/** Whether the lines are a data frame or matrix, as pandas or R prints it: aligned with spaces under a header. */
export function isPrinted(sample: readonly Line[]): boolean {
  const [header, row] = sample.filter((line) => !isRemark(line));
  if (!header || !row || delimiterOf(header.text.replace(/\[,\d+\]/g, "")) !== " ") return false;
  const [names, cells] = [cellsOf(header), cellsOf(row)];
  if (names.filter(isTopicName).length > 1 || /^\s*\[1,\]/.test(row.text) || /^# A tibble/.test(sample[0]!.text))
    return true;
  if (!isRowName(cells[0] ?? "") || names.length < 2) return false;
  const isIndexed = /^ {2}/.test(header.text) && /^[01] /.test(row.text) && !isRowName(names[0]!);
  return isIndexed || isHeading(names) || names.every(isName);
}

export function printedReader(file: ListFile): Sink<Line> {
  return gathered((all) => {
    const cut = all.find(({ text }) => CUT.test(text));
    if (cut)
      throw malformed(placeOf(file, cut), "the print leaves part of the table out. Save it with to_csv or write.csv.");
    const lines = all.filter((line) => !isBlank(line) && !isRemark(line));
    const hasIndex =
      cellsOf(lines[1]!).length > cellsOf(lines[0]!).length &&
      /^\s|^"/.test(lines[0]!.text) &&
      isRowName(cellsOf(lines[1]!)[0]!);
    const names = hasIndex ? [""] : [];
    const rows: Row[] = [];
    // A wide table is printed in panels, each under a header of its own.
    let [start, next] = [0, 0];
    for (const line of all) {
      if (isBlank(line)) continue;
      const cells = cellsOf(line);
      const isPanel = hasIndex && /^ /.test(line.text) && cells.every((cell) => isName(cell) || numbered(cell));
      if (isRemark(line) || line === lines[0] || isPanel) {
        skipLine(file, line);
        if (isRemark(line)) continue;
        [start, next] = [names.length, 0];
        for (const cell of cells) names.push(cell);
        continue;
      }
      rows[next] ??= { place: placeOf(file, line), cells: hasIndex ? [cells[0]!] : [] };
      const row = rows[next++]!;
      const own = cells.slice(hasIndex ? 1 : 0);
      const width = names.length - start;
      if (own.length > width && isNameOf("list", names.at(-1)!)) own.push(own.splice(width - 1).join(" "));
      if (own.length === width) for (const [i, cell] of own.entries()) row.cells[start + i] = cell;
      else
        file.emit(
          failure(
            malformed(
              placeOf(file, line),
              `${own.length} cells under ${width} headings. Save the table with to_csv or write.csv.`,
            ),
          ),
        );
    }
    const filled = rows.filter(({ cells }) => cells.length > Number(hasIndex));
    readTable(
      file,
      names,
      filled.map(({ place, cells }) => ({ place, cells: Array.from(cells, (cell) => cell ?? "") })),
    );
  });
}
