import type { Scores } from "@ontopic/core";
import type { Style } from "../commands.js";
import { isPoor, type Scale } from "../findings/bands.js";
import { type Cell, table } from "./table.js";
import { bar, figure } from "./text.js";

export const cell = (heading: string, kind: Cell["kind"], text: string | number): Cell => ({
  heading,
  kind,
  text: String(text),
});

/** A score that is undefined was not asked for, and leaves its cell empty. */
export const scoreCell = (heading: string, score: number | null | undefined, scale: Scale): Cell => ({
  ...cell(heading, "bar", score === undefined ? "" : bar(score)),
  poor: isPoor(scale, score ?? null),
});

const arrow = ({ measures }: Style, name: string) => (measures[name]?.direction === "lower" ? "↓" : "↑");

export const measureCells = (scores: Scores, style: Style): Cell[] =>
  Object.entries(scores).map(([name, value]) =>
    cell(`${name.replace(/-(?=\w\w+$)/, "-\n")}${arrow(style, name)}`, "figure", figure(value)),
  );

/** One result's measures, a line each, with what they are. Nothing where there are none. */
export function measureList(scores: Scores, style: Style): string {
  const rows = Object.entries(scores).map(([name, value]) => [
    `${name} ${arrow(style, name)}`,
    figure(value),
    style.measures[name]?.description ?? "",
  ]);
  const columns = [cell("measure", "key", ""), cell("value", "figure", ""), cell("", "sentence", "")];
  return rows.length > 0 ? table(columns, rows, style) : "";
}

/** What arrows mean, where there are any. `quality` is "focused" or "related". */
export const arrowKey = (scores: Scores, quality: string): string =>
  Object.keys(scores).length > 0 ? `↑ higher is more ${quality}; ↓ lower is.` : "";

/** The parts that are not empty, with a blank line between them. */
export const stacked = (...parts: (string | false)[]): string => parts.filter(Boolean).join("\n");
