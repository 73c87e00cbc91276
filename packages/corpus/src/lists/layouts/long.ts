import { malformed } from "@ontopic/core";
import { LIMITS } from "../../limits.js";
import { most } from "../list.js";
import { findName, findTyped, isInteger, isNameOf, isRowName } from "../names.js";
import type { Table, TableLayout } from "../table/table.js";
import { wordIn } from "../words.js";
import { holdsLists } from "./cell.js";
import { heaviest, TOP_WORDS } from "./matrix.js";

/** The columns of words, of topics and of weights, or -1. */
function rolesOf(table: Table): { word: number; topic: number; weight: number } {
  const { file, names, texts, filled } = table;
  const { column } = file.options;
  const found = (...columns: (number | undefined)[]) => columns.find((at) => at !== undefined && at >= 0) ?? -1;
  const word =
    column === undefined
      ? found(findName(names, "word"), findName(names, "list"), texts.at(-1))
      : findTyped(names, column);
  const others = filled.filter((other) => other !== word);
  const isKey = (other: number) => table.repeats(other) && other < word && table.column(other).every(isRowName);
  const topic = found(
    findName(names, "id"),
    findName(names, "label"),
    others.find(isKey),
    texts.find((other) => other < word),
  );
  const isWeight = (other: number) =>
    other !== topic && table.holdsNumbers(other) && !table.column(other).every(isInteger);
  return { word, topic, weight: found(findName(names, "weight"), others.find(isWeight)) };
}

/** A word a row, beside its topic. Without a column of topics, the file is one topic. */
export const long: TableLayout = {
  fits(table) {
    const { word, topic, weight } = rolesOf(table);
    const { terms } = table.file.options;
    if (word < 0 || table.sample.length < (table.names.length > 0 ? 1 : 2) || holdsLists(table, word)) return false;
    if (table.sample.some((row) => table.names.length > 0 && row.slice(table.names.length).some(Boolean))) return false;
    const isNamed = isNameOf("word", table.nameOf(word));
    const areSingle = most(table.column(word), (cell) => !cell.includes(" "));
    if (topic < 0)
      return !terms && table.texts.length === 1 && (isNamed || (weight >= 0 && areSingle && table.filled.length === 2));
    if (table.names.length === 0) return !terms && table.texts.length === 1 && table.repeats(topic) && areSingle;
    const isAlone = table.texts.every(
      (column) => column === word || column === topic || isNameOf("label", table.nameOf(column)),
    );
    const isKeyed =
      isNameOf("id", table.nameOf(topic)) || isNameOf("label", table.nameOf(topic)) || !table.texts.includes(topic);
    // Topics that take turns may outnumber the sample, but then the words repeat.
    return (
      (isNamed && ((isAlone && areSingle && !terms) || table.repeats(topic) || table.repeats(word))) ||
      (isAlone && isKeyed && areSingle && table.repeats(topic))
    );
  },
  reader(table) {
    const { file } = table;
    const { word, topic, weight } = rolesOf(table);
    const label = findName(table.names, "label");
    // Two models in one table each have a topic 1.
    const model = findName(table.names, "model");
    table.skip(table.besides([word]));
    const topics = new Map<
      string,
      { name: string | undefined; words: string[]; weights: (string | undefined)[]; place: string }
    >();
    let last = "";
    return {
      add({ cells, place }) {
        if (table.isMissing(cells[word] ?? "") && cells[word] !== "NA") throw malformed(place, "expected a word");
        // A spreadsheet's merged cells give the topic once.
        if (cells[topic]) last = model < 0 ? cells[topic] : `${cells[model]}/${cells[topic]}`;
        if (!topics.has(last))
          topics.set(last, { name: label === topic ? undefined : cells[label], words: [], weights: [], place });
        topics.get(last)!.words.push(wordIn(cells[word]!, place));
        topics.get(last)!.weights.push(cells[weight]);
      },
      end() {
        const lists = [...topics.values()];
        const vocabulary = new Set(lists.flatMap(({ words }) => words)).size;
        const isWhole =
          lists.length > 1 && vocabulary > TOP_WORDS && lists.every(({ words }) => words.length >= vocabulary);
        const isCut = weight >= 0 && (isWhole || lists.some(({ words }) => words.length > LIMITS.groupWords));
        for (const [id, { name, words, weights, place }] of topics)
          file.emit({ id, name, words: isCut ? heaviest(file, words, weights) : words, place });
      },
    };
  },
};
