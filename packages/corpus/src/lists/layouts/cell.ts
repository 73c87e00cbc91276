import { malformed } from "@ontopic/core";
import { most } from "../list.js";
import { findName, findTyped, isNameOf, isNumbered } from "../names.js";
import type { Table, TableLayout } from "../table/table.js";
import { hasWords, isSum, isWholeList, LITERAL, wordsIn } from "../words.js";

function isList(cell: string): boolean {
  if (isSum(cell)) return cell.includes(" + ");
  // Python's `('car', 0.2)` is one word.
  if (/^[([]u?['"][^,]*,[^,'"]*$/.test(cell)) return false;
  return isWholeList(cell) || LITERAL.test(cell) || /[,;\n|]| - /.test(cell);
}

export const holdsLists = (table: Table, column: number): boolean => most(table.column(column), isList);

/** The columns that could hold the lists. */
function candidates(table: Table): number[] {
  const { file, names, texts, filled, sample } = table;
  const { column, terms, layout } = file.options;
  if (column !== undefined) return names.length > 0 ? [findTyped(names, column)] : [];
  const named =
    texts[
      findName(
        texts.map((text) => table.nameOf(text)),
        "list",
      )
    ];
  if (named !== undefined && !isNumbered(names)) {
    const arePhrases = terms && !most(table.column(named), isList) && texts.at(-1) === named;
    return arePhrases && layout !== "cell" ? [] : [named];
  }
  const last = texts.at(-1);
  if (last === undefined) return [];
  if (texts.length === 1 && filled.length > 1) {
    // MALLET writes an id and a weight before the words. Beside one number, a term to count may be a phrase.
    const mayBePhrase = terms && filled.indexOf(last) < 2;
    return most(table.column(last), mayBePhrase ? isList : (cell) => isList(cell) || hasWords(cell, 2)) ? [last] : [];
  }
  if (file.pairs) return [];
  const lists = texts.filter((text) => holdsLists(table, text) && !isNameOf("label", table.nameOf(text)));
  if (names.length > 0 && !isNumbered(names) && lists.length > 0) return lists;
  // Without a header, a list comes last, after a label.
  const isLabelled = texts.length === 2 && !lists.includes(texts[0]!) && !isNumbered(names);
  const areLong =
    sample.length > 1 &&
    table.column(last).every((cell) => hasWords(cell, 3)) &&
    !table.column(texts[0]!).some((cell) => hasWords(cell, 3));
  if (isLabelled && !terms && (lists.length > 0 || areLong)) return [last];
  return lists.length === 1 && texts.length <= 2 && most(table.column(last), (cell) => /[,;]/.test(cell)) ? lists : [];
}

/** A list a row, all in one cell. */
export const cell: TableLayout = {
  fits: (table) => candidates(table).length > 0,
  reader(table) {
    const { file, names } = table;
    const found = candidates(table);
    if (found.length > 1)
      throw malformed(
        file.name,
        `the words could be in any of the columns ${table.describe(found)}. Name one with --column.`,
      );
    const column = found[0] ?? table.texts.at(-1) ?? 0;
    // Under `topic,words`, a list that nobody quoted runs on into columns without a name.
    const runsOn = names.length > 0 && names.findLastIndex(Boolean) === column;
    const arePhrases = file.options.terms && isNameOf("word", table.nameOf(column));
    const others = table.besides([column]).filter((other) => !runsOn || other < column);
    const { id, name } = table.labels(others);
    table.skip(others);
    // BERTopic's table of documents gives a topic again for each of them.
    const seen = new Set<string>();
    return {
      add({ cells, place }) {
        const rest = cells.slice(column, runsOn ? undefined : column + 1).filter((cell) => !table.isMissing(cell));
        if (
          names.length === 0 &&
          cells.length > table.columns.length &&
          cells.slice(table.columns.length).some(Boolean)
        )
          throw malformed(place, "more cells than in the rows above. Quote a list that holds the delimiter.");
        const words = arePhrases ? [rest.join(" ")] : rest.length === 1 ? wordsIn(rest[0]!, place) : rest;
        const key = cells[id] && names.length > 0 ? `${cells[id]}\n${words}` : undefined;
        if (key && seen.has(key)) file.skip("the rows that repeat an earlier topic's id and words");
        else file.emit({ id: cells[id], name: cells[name], words, place });
        if (key) seen.add(key);
      },
    };
  },
};
