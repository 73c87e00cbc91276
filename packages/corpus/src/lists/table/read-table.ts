import { malformed } from "@ontopic/core";
import { cell } from "../layouts/cell.js";
import { columns } from "../layouts/columns.js";
import { long } from "../layouts/long.js";
import { matrix } from "../layouts/matrix.js";
import { rows } from "../layouts/rows.js";
import { alone, excerpt, type LayoutName, type ListFile, SAMPLE_SIZE, type Sink } from "../list.js";
import { findTyped } from "../names.js";
import { type Row, Table, type TableLayout } from "./table.js";

/** The first that fits is taken. */
const TABLE_LAYOUTS = new Map<LayoutName | undefined, TableLayout>([
  ["matrix", matrix],
  ["columns", columns],
  ["long", long],
  ["cell", cell],
  ["rows", rows],
]);

export const isTableLayout = (name: LayoutName | undefined): boolean => TABLE_LAYOUTS.has(name);

export function tableReader(table: Table): Sink<Row> {
  const { options, pairs, name } = table.file;
  if (options.column !== undefined && table.names.length > 0 && findTyped(table.names, options.column) < 0)
    throw malformed(name, `no column "${options.column}" in ${excerpt(table.names.join(", "))}`);
  const candidates = pairs ? [cell, rows] : [...TABLE_LAYOUTS.values()];
  return (TABLE_LAYOUTS.get(options.layout) ?? candidates.find((layout) => layout.fits(table))!).reader(table);
}

/** Reads a table that is all in hand. */
export function readTable(file: ListFile, names: readonly string[], all: readonly Row[]): void {
  const reader = tableReader(
    new Table(
      file,
      names,
      all.slice(0, SAMPLE_SIZE).map(({ cells }) => cells),
    ),
  );
  for (const row of all) alone(file, () => reader.add(row));
  reader.end?.();
}
