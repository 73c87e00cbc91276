import { excerpt, gathered } from "../list.js";
import { findTyped, isInteger, isKnownName, isTopicHeading } from "../names.js";
import type { Row, Table, TableLayout } from "../table/table.js";
import { wordIn, wordsIn } from "../words.js";

/** A column of fractions holds weights, whatever its name. Years may be a topic's words. */
const wordColumns = (table: Table) =>
  table.filled.filter(
    (column) =>
      !table.holdsRowNames(column) &&
      (!table.holdsNumbers(column) || (isTopicHeading(table.nameOf(column)) && table.column(column).every(isInteger))),
  );

const topicsOf = (table: Table) => wordColumns(table).filter((column) => isTopicHeading(table.nameOf(column)));

/** A topic a column, under its id. */
export const columns: TableLayout = {
  fits(table) {
    const topics = topicsOf(table).length;
    // Only topics are numbered from -1, as BERTopic's are.
    const hasOutliers = table.names.includes("-1") && table.names.filter(Boolean).every(isInteger);
    return hasOutliers || topics > 1 || (topics === 1 && table.texts.length === 1);
  },
  reader(table) {
    const { file, names } = table;
    const named = topicsOf(table);
    const filled = wordColumns(table).filter(
      (column) => names.length === 0 || !/^(?:rank|index|)$/i.test(table.nameOf(column)),
    );
    const all = named.length > filled.length / 2 ? named : filled;
    const topics = file.options.column === undefined ? all : [findTyped(names, file.options.column)];
    table.skip(table.besides(topics));
    return gathered((rows: Row[]) => {
      const lists = new Map(topics.map((column) => [column, [] as string[]]));
      const second = rows[0]?.cells.filter(Boolean) ?? [];
      // `word, weight` under each topic.
      const isHeader = second.every(isKnownName) && new Set(second).size < second.length;
      if (isHeader) file.skip(excerpt(second.join(", ")), rows[0]!.place);
      for (const { cells, place } of rows.slice(Number(isHeader))) {
        for (const [column, cell] of cells.entries()) {
          if (table.isMissing(cell)) continue;
          // A single row holds each topic's list in a cell.
          for (const word of rows.length === 1 ? wordsIn(cell, place) : [wordIn(cell, place)])
            lists.get(column)?.push(word);
          if (column >= table.columns.length) file.skip(`column ${column + 1}`);
        }
      }
      for (const [column, words] of lists) file.emit({ id: table.nameOf(column), words, place: file.name });
    });
  },
};
