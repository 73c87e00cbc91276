import { malformed } from "@ontopic/core";
import { isInteger, isNameOf, isNoValue, isNumber, isNumbered, numbered } from "../names.js";
import type { Table, TableLayout } from "../table/table.js";
import { wordIn } from "../words.js";

/** A data frame's default header, `0, 1, 2` or `V1, V2`, is the same whichever way its topics run. */
const hasDefaultHeader = ({ names }: Table) =>
  isNumbered(names) && names.every((name) => name === "" || /^(?:[vx]|\[,)?-?\d+\]?$/i.test(name));

/** A topic holds no word twice, but two topics may share one. */
function refuseIfTransposed(table: Table): void {
  const { file, sample, texts } = table;
  const repeats = (row: readonly string[]) => {
    const words = texts.map((column) => row[column]).filter((cell) => cell && !table.isMissing(cell));
    return new Set(words).size < words.length;
  };
  const isOpen = file.options.layout === undefined && !file.pairs && hasDefaultHeader(table);
  if (!isOpen) return;
  if (sample.some(repeats) && !texts.some((column) => table.repeats(column)))
    throw malformed(file.name, "a topic could be a row or a column. Give --layout rows or --layout columns.");
  file.skip("the header, which does not say that a topic is a row. If it is a column, give --layout columns");
}

/** A list a row, a word a cell. */
export const rows: TableLayout = {
  fits: () => true,
  reader(table) {
    const { file, names, sample } = table;
    refuseIfTransposed(table);
    const isCounted = isNumbered(names);
    const isLabel = (column: number) => {
      const name = names[column];
      if (name === undefined) return false;
      return isCounted ? !numbered(name) : isNameOf("id", name) || isNameOf("label", name);
    };
    // A title given as the header names no column.
    const isHeader = names.filter(Boolean).length > 1;
    const labels = new Set(
      table.filled.filter((column) => (isHeader && isLabel(column)) || table.holdsRowNames(column)),
    );
    const numbers = new Set(table.filled.filter((column) => table.holdsNumbers(column)));
    const others = table.filled.filter((column) => labels.has(column) || numbers.has(column));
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
        const words = cells.filter(isWord).map((cell) => (table.isMissing(cell) ? "" : wordIn(cell, place)));
        const isId = !numbers.has(id) || isInteger(cells[id] ?? "");
        file.emit({ id: isId ? cells[id] : undefined, name: cells[name], words, place });
      },
    };
  },
};
