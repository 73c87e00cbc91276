import { isPoor } from "../findings/bands.js";
import { type Entry, Tally } from "../findings/tally.js";
import { lowestFirst } from "../standing.js";
import { type Content, html } from "./markup.js";
import { notes, verdict } from "./parts.js";
import { type Column, list } from "./table.js";

/** One record's part of a page. */
export interface Card {
  anchor: string;
  body: Content;
  /** Its cells in the overview. */
  row: Content[];
  /** Where records are scored. */
  entry?: Entry;
}

export const anchorOf = (index: number): string => `r${index + 1}`;

export const linkTo = (anchor: string, text: Content): Content => html`<a href="#${anchor}">${text}</a>`;

/** A summary over a row for each record, the worst first. */
export function overview(all: readonly Card[], columns: readonly Column[], noun: string): Content {
  const scored = all.flatMap(({ row, entry }) => (entry ? [{ row, ...entry }] : []));
  if (scored.length < all.length)
    return list(
      columns,
      all.map(({ row }) => ({ cells: row })),
    );
  const tally = scored.reduce((sum, entry) => sum.add(entry), new Tally(noun));
  const rows = scored
    .sort((a, b) => lowestFirst(a.standing, b.standing))
    .map(({ row, scale, standing }) => ({ cells: row, poor: isPoor(scale, standing.score) }));
  return [
    verdict(tally.headline(), `${tally.advice()} ${tally.unknownWords()}`),
    list(columns, rows),
    notes(tally.notes.lines()),
  ];
}

/** The cards in the input's order, under an overview if there are several. */
export function cards(all: readonly Card[], columns: readonly Column[], noun: string): Content {
  if (all.length === 0) return html`<p class="card">There are no results.</p>`;
  const back = all.length > 1 && html`<a class="back" href="#overview">↑ Overview</a>`;
  return [
    all.length > 1 && html`<nav class="card" id="overview">${overview(all, columns, noun)}</nav>\n`,
    all.map(({ anchor, body }) => html`<article class="card" id="${anchor}">${body}${back}</article>\n`),
  ];
}
