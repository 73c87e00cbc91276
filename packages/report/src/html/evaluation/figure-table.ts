import type { Cell, Figure, Table } from "@ontopic/statistics";
import { isFigure, SIGNIFICANCE } from "../../figures.js";
import { type Content, html } from "../markup.js";
import { decimal } from "../parts.js";
import { table } from "../table.js";

/** With more columns of figures than this there is no room for their small print, and it is shown on request. */
const ROOMY_COLUMNS = 2;

function smallPrint({ interval, n, p }: Figure, digits?: number): string[] {
  const test = [
    n !== undefined && `n = ${n.toLocaleString("en")}`,
    p !== undefined && (p < 0.001 ? "p < 0.001" : `p = ${decimal(p, 3)}`),
  ];
  const range = interval?.map((end) => decimal(end, digits)).join(" to ") ?? "";
  return [range, test.filter(Boolean).join(", ")].filter(Boolean);
}

function drawCell(cell: Cell, whole: boolean, digits?: number): Content {
  if (typeof cell === "number") return whole ? cell.toLocaleString("en") : decimal(cell, digits);
  if (!isFigure(cell)) return cell;
  const { value, published, p = 0 } = cell;
  const details = smallPrint(cell, digits);
  const ours = html`<b${p >= SIGNIFICANCE && html` class="weak"`}>${decimal(value, digits)}</b>`;
  const theirs = published !== undefined && html`<span class="published">${decimal(published, digits)}</span>`;
  return [
    html`<span class="figure" title="${details.join("; ")}">${ours}${theirs}</span>`,
    details.map((detail) => html`<small>${detail}</small>`),
  ];
}

export function drawTable({ columns, rows, digits }: Table): Content {
  const holds = (i: number, test: (cell?: Cell) => boolean) => rows.some((row) => test(row[i]));
  const whole = columns.map((_, i) => !holds(i, (cell) => typeof cell === "number" && !Number.isInteger(cell)));
  const drawn = table(
    columns.map((heading, i) => ({
      heading,
      numeric: !holds(i, isFigure) && holds(i, (cell) => typeof cell === "number"),
    })),
    rows.map((row) => row.map((cell, i) => drawCell(cell, whole[i]!, digits))),
  );
  const detailed = columns.filter((_, i) => holds(i, (cell) => isFigure(cell) && smallPrint(cell).length > 0));
  if (detailed.length <= ROOMY_COLUMNS) return drawn;
  return html`<div class="crowded">${drawn}<label><input type="checkbox"> Show intervals, n and p</label></div>`;
}
