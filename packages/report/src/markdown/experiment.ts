import type { Cell, EvaluationResults, ExperimentResult, Table } from "@ontopic/statistics";
import { isFigure, SIGNIFICANCE } from "../figures.js";
import { decimal } from "../html/parts.js";

/** With more columns of figures than this, intervals would crowd out the figures. */
const ROOMY_COLUMNS = 3;

const plain = (text: string) => text.replace(/[\\|*_<[]/g, "\\$&").replace(/\s+/g, " ");
const line = (cells: string[]) => `| ${cells.join(" | ")} |`;

function cellText(cell: Cell, digits: number | undefined, roomy: boolean): string {
  if (typeof cell === "number") return Number.isInteger(cell) ? cell.toLocaleString("en") : decimal(cell, digits);
  if (!isFigure(cell)) return plain(cell ?? "");
  const { value, p = 0, interval, published } = cell;
  const range = roomy && interval ? ` [${interval.map((end) => decimal(end, digits)).join(", ")}]` : "";
  const theirs = published === undefined ? "" : ` (${decimal(published, digits)})`;
  return decimal(value, digits) + (p >= SIGNIFICANCE ? "†" : "") + range + theirs;
}

function sampleSizes(rows: Cell[][]): string {
  const sizes = rows.flat().flatMap((cell) => (isFigure(cell) ? (cell.n ?? []) : []));
  const ends = new Set([Math.min(...sizes), Math.max(...sizes)].map((n) => n.toLocaleString("en")));
  return sizes.length === 0 ? "" : `n = ${[...ends].join(" to ")}.`;
}

function tableParagraphs({ title, columns, rows, digits, caption = "" }: Table): string[] {
  const holds = (test: (cell?: Cell) => boolean) => columns.map((_, i) => rows.some((row) => test(row[i])));
  const roomy = holds(isFigure).filter(Boolean).length <= ROOMY_COLUMNS;
  const lines = [
    line(columns.map(plain)),
    line(holds((cell) => typeof cell === "string").map((isLabel) => (isLabel ? "---" : "--:"))),
    ...rows.map((row) => line(row.map((cell) => cellText(cell, digits, roomy)))),
  ];
  return [`## ${plain(title)}`, lines.join("\n"), `${plain(caption)} ${sampleSizes(rows)}`.trim()];
}

/** One experiment's tables and notes as a Markdown page, with the command that makes them again. Plots are left out. */
export function experimentMarkdown(
  { name, title, description, exhibits }: ExperimentResult,
  { options, notes }: Pick<EvaluationResults, "options" | "notes">,
): string {
  const paragraphs = [
    `# ${plain(title)}`,
    plain(description),
    `Written by \`ontopic evaluate ${name} --seed ${options.seed} --resources ${options.resources}\`. Published figures ` +
      "are in round brackets, and 95% intervals in square ones. † marks p ≥ .05, two-tailed.",
    ...notes.map(plain),
    ...exhibits.flatMap((exhibit) =>
      exhibit.kind === "table" ? tableParagraphs(exhibit) : exhibit.kind === "note" ? plain(exhibit.text) : [],
    ),
  ];
  return `${paragraphs.filter(Boolean).join("\n\n")}\n`;
}
