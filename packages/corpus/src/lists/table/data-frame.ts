import { malformed } from "@ontopic/core";
import type { ListFile } from "../list.js";
import { Digits, isNested, type Literal, textOf } from "../literal.js";
import { findName, isInteger, isKnownName, isNumbered, isRowName, isTopicName } from "../names.js";
import { isTableLayout } from "./read-table.js";
import type { Row } from "./table.js";

export type Fields = Map<string, Literal>;
type Frame = [names: string[], rows: Row[]];

/** A column for each field, after one for the keys that the records had. */
export function recordsAsTable(records: readonly { fields: Fields; place: string; id?: string }[]): Frame {
  const names = [...new Set(records.flatMap(({ fields }) => [...fields.keys()]))];
  if (names.length * records.length > 10 * records.reduce((sum, { fields }) => sum + fields.size, 100))
    throw malformed(records[0]!.place, "expected lists of words, or records with the same fields");
  const rows = records.map(({ fields, place, id = "" }) => ({
    place,
    cells: [id, ...names.map((name) => textOf(fields.get(name)))],
  }));
  return [["", ...names], rows];
}

/** The table in a value, if it is a data frame as pandas writes one with `to_json` or `to_dict`. */
export function frameOf(value: Fields, place: string, file: ListFile): Frame | undefined {
  const outer = [...value.keys()];
  const parts = [...value.values()];
  const [columns, index, data] = ["columns", "index", "data"].map((name) => value.get(name));
  if (Array.isArray(columns) && Array.isArray(data)) {
    const ids = Array.isArray(index) ? index : [];
    return [
      ["", ...columns.map(textOf)],
      data.map((row, i) => ({ place, cells: [ids[i], ...(Array.isArray(row) ? row : [row])].map(textOf) })),
    ];
  }
  const byColumns = (ids: readonly string[], cells: readonly Literal[][]): Frame => [
    ["", ...outer],
    ids.map((id, i) => ({ place, cells: [id, ...cells.map((column) => textOf(column[i]))] })),
  ];
  if (parts.length < 2) return undefined;
  const [first] = parts;
  if (Array.isArray(first) && parts.every((part) => Array.isArray(part) && part.length === first.length)) {
    const ids = parts[findName(outer, "id")] as Literal[] | undefined;
    const isFrame = ids && !ids.some(isNested) && (findName(outer, "list") >= 0 || findName(outer, "word") >= 0);
    return isFrame
      ? byColumns(
          first.map(() => ""),
          parts as Literal[][],
        )
      : undefined;
  }
  if (!(first instanceof Map)) return undefined;
  const inner = [...first.keys()];
  const isAlike = (part: Literal) =>
    part instanceof Map && part.size === inner.length && inner.every((key) => part.has(key));
  if (!parts.every(isAlike)) return undefined;
  const maps = parts as Fields[];
  const cells = maps.map((map) => inner.map((key) => map.get(key)!));
  const areWeights = cells.every((column) => column.every((cell) => cell instanceof Digits));
  if (areWeights && !inner.every(isRowName)) return undefined;
  if (outer.every(isInteger) && inner.every(isInteger) && !isTableLayout(file.options.layout))
    throw malformed(
      place,
      "a topic could be an outer or an inner key. Give --layout columns for outer, or --layout rows for inner.",
    );
  if (inner.every(isRowName) && !(outer.every(isInteger) && inner.some(isTopicName))) {
    const isNamed = areWeights || isNumbered(outer) || outer.some((name) => isKnownName(name) || isTopicName(name));
    if (!isNamed && !isTableLayout(file.options.layout))
      throw malformed(place, "a topic could be a row or a column. Give --layout rows or --layout columns.");
    return byColumns(inner, cells);
  }
  return cells.some((row) => row.some(isNested))
    ? undefined
    : recordsAsTable(maps.map((fields, i) => ({ fields, place, id: outer[i]! })));
}
