import { malformed, OntopicError } from "@ontopic/core";
import { holdsLists } from "../layouts/cell.js";
import { excerpt, type ListFile } from "../list.js";
import {
  findName,
  findTyped,
  isInteger,
  isKnownName,
  isNoValue,
  isNumber,
  isNumbered,
  isTopicHeading,
  isTopicName,
} from "../names.js";
import { type Row, Table } from "./table.js";

/** How many rows of titles may stand over a header. */
const TITLES = 5;
/** So many numbers under a word may be words that happen to line up. */
const NUMBERS_BY_CHANCE = 4;

export const noColumns = (file: ListFile): OntopicError =>
  new OntopicError("BAD_OPTION", `--column ${file.options.column}: ${file.name} has no named columns`);

/** Whether a row says by itself that it is a header. */
export const isHeading = (cells: readonly string[]): boolean =>
  isNumbered(cells) || cells.filter(isTopicHeading).length > 1;

export const areNames = (cells: readonly string[]): boolean =>
  isHeading(cells) || cells.every((cell) => cell.length <= 1 || isKnownName(cell) || isTopicName(cell));

function namesNumbers(name: string, column: number, below: Table, isSpaced: boolean): boolean {
  if (name === "" || isNumber(name) || isNoValue(name)) return false;
  const cells = below.column(column);
  if (isKnownName(name)) return cells.length > 0 && (cells.every(isNumber) || below.holdsNumbers(column));
  if (!below.holdsNumbers(column)) return false;
  // Years and versions are words of many topics.
  const areLikeWords = isSpaced
    ? column > 0 && (cells.length < 2 || cells.every(isInteger))
    : cells.every((cell) => /^\d{3,4}$/.test(cell));
  const mayBeWords = cells.length <= NUMBERS_BY_CHANCE && areLikeWords;
  return below.file.pairs || !mayBeWords;
}

/** Whether a row cannot be data, given the rows below it. */
function isHeader(cells: readonly string[], below: Table, isSpaced: boolean): boolean {
  if (isHeading(cells) || cells.some((name, column) => namesNumbers(name, column, below, isSpaced))) return true;
  if (below.sample.length === 0) return false;
  const own = new Table(below.file, [], [cells]);
  const namesLists = (column: number) => holdsLists(below, column) && cells[column] && !holdsLists(own, column);
  if (cells.length > 1 && below.texts.some((column) => namesLists(column) && cells[column]!.split(" ").length < 3))
    return true;
  if (!areNames(cells)) return false;
  if (below.file.pairs) return /^word.?a\nword.?b$/i.test(cells.slice(0, 2).join("\n"));
  if (isSpaced && cells.length > 2) return false;
  const has = (kind: "id" | "label" | "list" | "word") => findName(cells, kind) >= 0;
  const isKeyed = (has("id") || has("label")) && (has("list") || has("word"));
  return isKeyed || (cells.filter(Boolean).length === 1 && has("list") && !below.file.options.terms);
}

/** One cell that is plainly no term. A phrase alone is none where all other rows are lists. */
function isTitle(cells: readonly string[], below: readonly Row[], { options }: ListFile): boolean {
  const [text, second] = cells.filter(Boolean);
  if (text === undefined || second !== undefined || options.terms || below.length === 0) return false;
  // pandas heads a single column `0`.
  const isName = text.includes(" ") || text.endsWith(":") || isKnownName(text) || text === "0";
  return isName && below.every((row) => row.cells.filter(Boolean).length > 1);
}

/** Whether the first line reads as a sentence does, over lists without a capital. */
function isCapitalised([first, ...rest]: readonly Row[]): boolean {
  const startsWithCapital = ({ cells }: Row) => /^\p{Lu}/u.test(cells[0] ?? "");
  return first !== undefined && rest.length > 1 && startsWithCapital(first) && !rest.some(startsWithCapital);
}

/** A first row that starts with "topic", or is capitalised over words that are not, may be a header or a list. */
function refuseIfHeaderOrList([first, ...rest]: readonly Row[], { pairs, extension }: ListFile): void {
  if (pairs || !first || first.cells.length < 2) return;
  if (/^[ct]sv$/.test(extension) && /^topic$/i.test(first.cells[0]!) && rest.length > 0)
    throw malformed(first.place, "the first row could be a header or a list. Give --header or --no-header.");
  if (rest.length < 3) return;
  if (!first.cells.every((cell) => /^\p{Lu}\p{Ll}/u.test(cell))) return;
  if (rest.some(({ cells }) => cells.length !== first.cells.length)) return;
  const words = new Set(rest.flatMap(({ cells }) => cells));
  if ([...words].some((word) => /\p{Lu}/u.test(word)) || first.cells.some((cell) => words.has(cell.toLowerCase())))
    return;
  const flags = "--layout columns if it names a topic a column, --header to skip it, or --no-header if it is a list";
  throw malformed(first.place, `the first row could be a header or a list. Give ${flags}.`);
}

/**
 * How many of a table's first rows are not data, and the names that the last of them gives the columns, if it is a
 * header. `spaced` tells the rows that are split at spaces alone.
 */
export function findHeader(
  rows: readonly Row[],
  spaced: readonly boolean[],
  file: ListFile,
): { skipped: number; names: string[] } {
  const { header, column, layout } = file.options;
  const at = (index: number) => ({ skipped: index + 1, names: rows[index]?.cells ?? [] });
  if (column !== undefined && rows.length > 0) {
    const index = rows.slice(0, TITLES + 1).findIndex(({ cells }) => findTyped(cells, column) >= 0);
    if (index >= 0) return at(index);
    if (spaced.every(Boolean)) throw noColumns(file);
    throw malformed(rows[0]!.place, `no column "${column}" in ${excerpt(rows[0]!.cells.join(", "))}`);
  }
  if (header === false) return { skipped: 0, names: [] };
  const width = (index: number) => rows[index]!.cells.filter(Boolean).length;
  for (const [index, { cells }] of rows.slice(0, TITLES + 1).entries()) {
    const isUnderTitles = rows
      .slice(0, index)
      .every((_, above) => (spaced[above] && !spaced[index]) || width(above) < Math.min(3, width(index)));
    if (!isUnderTitles) continue;
    const below = new Table(
      file,
      [],
      rows.slice(index + 1).map((row) => row.cells),
    );
    // A title is a row of one cell, and stands over a column of numbers as a header would.
    const mayBeTitle =
      (width(index) === 1 && below.filled.length > 1) || (spaced[index] && spaced[index + 1] === false);
    if (!mayBeTitle && isHeader(cells, below, spaced[index]!)) return at(index);
  }
  if (header || layout === "columns" || layout === "matrix") return at(0);
  const titles = rows
    .slice(0, TITLES)
    .findLastIndex(
      ({ cells }, index) =>
        rows.slice(0, index).every((_, above) => width(above) === 1) && isTitle(cells, rows.slice(index + 1), file),
    );
  if (titles < 0 && spaced[0] && isCapitalised(rows)) {
    if (/\b(?:topics|pairs|lists|words)\b/i.test(rows[0]!.cells.join(" "))) return { skipped: 1, names: [] };
    if (spaced.lastIndexOf(true) === 0)
      throw malformed(
        rows[0]!.place,
        "the first line could be a title or a list. Give --header to skip it, or --no-header.",
      );
  }
  if (titles < 0 && layout === undefined && !spaced[0]) refuseIfHeaderOrList(rows, file);
  return { skipped: titles + 1, names: [] };
}
