import { malformed } from "@ontopic/core";
import { gathered, type ListFile } from "../list.js";
import { isKnownName, isNumber, isNumbered, isTopicName } from "../names.js";
import type { Row, Table, TableLayout } from "../table/table.js";
import { holdsLists } from "./cell.js";

/** How many words stand for a topic that weighs the whole vocabulary. Ten is usual in studies of coherence. */
export const TOP_WORDS = 10;

export function heaviest(file: ListFile, words: readonly string[], weights: readonly (string | undefined)[]): string[] {
  if (words.length > TOP_WORDS) file.skip(`all but the ${TOP_WORDS} heaviest words of each topic`);
  const weighed = words.map((word, i) => ({ word, weight: Number(weights[i]?.replace(",", ".")) || 0 }));
  const top = weighed
    .filter(({ weight }) => weight !== 0)
    .sort((a, b) => b.weight - a.weight)
    .slice(0, TOP_WORDS);
  return top.map(({ word }) => word);
}

const weightsOf = (table: Table) =>
  table.filled.filter(
    (column) =>
      table.holdsNumbers(column) && table.nameOf(column) !== "" && !(column < 2 && isKnownName(table.nameOf(column))),
  );

/** Whether the header names topics, so that each row is a word. */
function hasTopicHeader(table: Table): boolean {
  const names = weightsOf(table).map((column) => table.nameOf(column));
  return names.length > 1 && (isNumbered(names) || names.every(isTopicName));
}

/** A weight for every topic and word, with the words along the header or down the first column. */
export const matrix: TableLayout = {
  fits(table) {
    if (table.file.options.column !== undefined || table.file.options.terms) return false;
    if (hasTopicHeader(table)) return table.texts.length === 1;
    const words = weightsOf(table)
      .map((column) => table.nameOf(column))
      .filter((name) => !isNumber(name));
    if (table.texts.length === 0) return words.length > 2;
    return (
      table.texts.length === 1 &&
      table.texts[0] === 0 &&
      table.filled.length === words.length + 1 &&
      words.length > 1 &&
      !words.some(isKnownName) &&
      !holdsLists(table, 0) &&
      !table.repeats(0)
    );
  },
  reader(table) {
    const { file } = table;
    const weights = weightsOf(table);
    if (weights.length === 0) throw malformed(file.name, "the layout matrix needs a header over columns of weights");
    const others = table.besides(weights);
    const [word] = table.texts;
    // A vocabulary outnumbers its topics.
    if (word !== undefined && (hasTopicHeader(table) || weights.length < table.sample.length)) {
      table.skip(others.filter((column) => column !== word));
      return gathered((rows: Row[]) => {
        const words = rows.map(({ cells }) => cells[word] ?? "");
        for (const column of weights) {
          const top = heaviest(
            file,
            words,
            rows.map(({ cells }) => cells[column]),
          );
          file.emit({ id: table.nameOf(column), words: top, place: file.name });
        }
      });
    }
    table.skip(others);
    const { id } = table.labels(others);
    const words = weights.map((column) => table.nameOf(column));
    return {
      add: ({ cells, place }) =>
        file.emit({
          id: cells[id],
          words: heaviest(
            file,
            words,
            weights.map((column) => cells[column]),
          ),
          place,
        }),
    };
  },
};
