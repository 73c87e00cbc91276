import { malformed } from "@ontopic/core";
import type { LayoutName } from "../list.js";
import { isInteger, isNameOf, isNoValue, isNumber, isNumbered, isTopicName, isWordStem, numbered } from "../names.js";
import type { Table, TableLayout } from "../table/table.js";
import { wordIn } from "../words.js";

/** Refuses a table that could as well have another layout. */
function refuseIfInDoubt(table: Table): void {
  const { file, names, sample, texts } = table;
  const either = (doubt: string, other: LayoutName) =>
    malformed(file.name, `${doubt}. Give --layout ${other} if so, or --layout rows if each row is a list.`);
  const stem = isNumbered(names) ? names.map(numbered).findLast(Boolean)!.stem : undefined;
  if (stem !== undefined && !isWordStem(stem) && !table.column(0).some(isTopicName)) {
    // A data frame's default header is the same whichever way its topics run, but a topic holds no word twice.
    const repeats = (row: readonly string[]) => {
      const words = texts.map((column) => row[column] ?? "").filter((cell) => !table.isMissing(cell));
      return new Set(words).size < words.length;
    };
    if (stem === "t" || stem === "[," || (sample.some(repeats) && !texts.some((column) => table.repeats(column))))
      throw either("each column could be a topic", "columns");
    file.skip("the header. Each row under it is taken for a topic; if each column is one, give --layout columns");
  }
  if (names.length > 0 || sample.length < 2 || texts[0] !== 0 || file.options.terms) return;
  const first = table.column(0);
  const runs = first.filter((cell, i) => cell !== first[i - 1]).length;
  if (
    texts.length === 2 &&
    table.filled.length === 3 &&
    sample.length > 3 &&
    runs <= sample.length / 2 &&
    runs === new Set(first).size
  )
    throw either("each row could be a topic and one of its words", "long");
  const areNames =
    first.every((cell) => /^\p{Lu}\p{Ll}/u.test(cell)) &&
    texts.slice(1).every((column) => !/\p{Lu}/u.test(table.column(column).join()));
  if (areNames && texts.length > 2 && /^[ct]sv$/.test(file.extension))
    throw either("the first column could hold labels", "labelled");
}

/** A list a row, a word a cell. */
export const rows: TableLayout = {
  fits: () => true,
  reader(table) {
    const { file, names, sample } = table;
    if (file.options.layout === undefined && !file.pairs) refuseIfInDoubt(table);
    const isCounted = isNumbered(names);
    const isLabel = (column: number) => {
      const name = names[column];
      if (name === undefined) return false;
      return isCounted ? !numbered(name) : isNameOf("id", name) || isNameOf("label", name);
    };
    // A title given as the header names no column.
    const isHeader = names.filter(Boolean).length > (file.pairs ? 2 : 1);
    const labels = new Set(
      table.filled.filter((column) => (isHeader && isLabel(column)) || table.holdsRowNames(column)),
    );
    const numbers = new Set(table.filled.filter((column) => table.holdsNumbers(column)));
    const others = table.filled.filter((column) => labels.has(column) || numbers.has(column));
    if (names.length > 0 && others.length > 0 && others.length === table.filled.length)
      throw malformed(
        file.name,
        `no words in the columns ${table.describe(others)}. If one holds them, name it with --column.`,
      );
    const { id, name } = table.labels(others);
    // Where a pair has a blank side, the next cell must not move up. A column that is always blank is only padding.
    const isPadding = (column: number) =>
      sample.length > 1 && column < table.columns.length && table.column(column).length === 0;
    const sides = table.columns
      .filter((column) => !labels.has(column) && !numbers.has(column) && !isPadding(column))
      .slice(0, 2);
    table.skip(file.pairs ? table.besides(sides) : others);
    const isWord = (cell: string, column: number) => {
      if (labels.has(column) || (cell === "" && isPadding(column))) return false;
      return !numbers.has(column) || !(isNumber(cell) || isNoValue(cell));
    };
    return {
      add({ cells, place }) {
        const kept = table.texts.length === table.columns.length && labels.size === 0 ? cells : cells.filter(isWord);
        const words = kept.map((cell) => (table.isMissing(cell) ? "" : wordIn(cell, place)));
        const isId = !numbers.has(id) || isInteger(cells[id] ?? "");
        file.emit({ id: isId ? cells[id] : undefined, name: cells[name], words, place });
      },
    };
  },
};
