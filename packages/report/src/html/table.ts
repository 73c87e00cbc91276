import { type Content, html, type Markup } from "./markup.js";

export interface Column {
  heading: Content;
  /** Set to the right. */
  numeric?: boolean;
  /** In a list on a narrow screen, it takes a line of its own. */
  wide?: boolean;
  /** In a list, it is never broken over lines. */
  short?: boolean;
}

/** Scrolls sideways when it is wider than the page. */
export function table(columns: readonly Column[], rows: readonly (readonly Content[])[]): Markup {
  const align = columns.map(({ numeric }) => numeric && html` class="number"`);
  const head = columns.map(({ heading }, i) => html`<th scope="col"${align[i]}>${heading}</th>`);
  const body = rows.map((row) => html`<tr>${row.map((cell, i) => html`<td${align[i]}>${cell}</td>`)}</tr>\n`);
  return html`<div class="scroll"><table class="data"><thead><tr>${head}</tr></thead><tbody>${body}</tbody></table></div>`;
}

const isEmpty = (cell: Content) => html`${cell}`.source.trim() === "";

/** A table whose rows wrap on a narrow screen. A column that is empty throughout is left out, and `poor` rows are marked. */
export function list(
  columns: readonly Column[],
  rows: readonly { cells: readonly Content[]; poor?: boolean }[],
): Content {
  const used = columns.flatMap((_, i) => (rows.every(({ cells }) => isEmpty(cells[i])) ? [] : i));
  const classes = columns.map(
    ({ numeric, wide, short }) =>
      (numeric || wide || short) && html` class="${numeric ? "number" : wide ? "wide" : "short"}"`,
  );
  const head = used.map((i) => html`<th scope="col"${classes[i]}>${columns[i]!.heading}</th>`);
  const body = rows.map(
    ({ cells, poor }) =>
      html`<tr${poor && html` class="poor"`}>${used.map((i) => html`<td${classes[i]}>${cells[i]}</td>`)}</tr>\n`,
  );
  return (
    rows.length > 0 &&
    html`<div class="scroll"><table class="data list"><thead><tr>${head}</tr></thead><tbody>${body}</tbody></table></div>`
  );
}
