import type { Cell, EvaluationResults, Table } from "@ontopic/statistics";
import { type Column, table } from "./table.js";
import { paint, type Terminal, wrap } from "./text.js";

/** A longer cell may be cut short. */
const LONGEST_LABEL = 70;

function cellText(cell: Cell, digits: number): string {
  if (cell === null || typeof cell === "string") return cell ?? "";
  if (typeof cell === "number") return Number.isInteger(cell) ? String(cell) : cell.toFixed(digits);
  const stars = cell.p === undefined ? "" : cell.p < 0.01 ? "**" : cell.p < 0.05 ? "*" : "";
  return `${cell.value?.toFixed(digits) ?? "–"}${stars}${cell.published === undefined ? "" : ` (${cell.published})`}`;
}

function exhibitTable({ title, columns, rows, digits = 2, caption }: Table, terminal: Terminal): string {
  const heads = columns.map((heading, i): Column => {
    const isLabel = rows.some((row) => typeof row[i] === "string");
    return {
      heading: wrap(heading, 14).trimEnd(),
      kind: isLabel ? (rows.every((row) => String(row[i]).length <= LONGEST_LABEL) ? "key" : "text") : "figure",
    };
  });
  const body = table(
    heads,
    rows.map((row) => row.map((cell) => cellText(cell, digits))),
    terminal,
  );
  return `\n${wrap(title, terminal.width)}${body}${caption ? paint(terminal, "dim", wrap(caption, terminal.width)) : ""}`;
}

/** The tables and notes of every experiment. Plots are left to the HTML report. */
export function evaluationTables({ experiments, skipped, notes }: EvaluationResults, terminal: Terminal): string {
  const prose = (text: string) => wrap(text, terminal.width);
  const sections = experiments.map(({ name, title, description, exhibits }) => {
    const shown = exhibits.map((exhibit) =>
      exhibit.kind === "table"
        ? exhibitTable(exhibit, terminal)
        : exhibit.kind === "note"
          ? `\n${prose(exhibit.text)}`
          : "",
    );
    return `${paint(terminal, "bold", prose(`${name}: ${title}`))}${prose(description)}${shown.join("")}\n`;
  });
  const closing = [
    "Published figures are in brackets. * p < .05, ** p < .01, two-tailed.",
    ...notes,
    ...skipped.map(({ name, command }) => `Skipped ${name}. For its data, run: ${command}`),
  ];
  return sections.join("") + closing.map(prose).join("");
}
