// The small pieces that several pages show.
import type { Topics } from "@ontopic/topics";
import { type Content, html, type Markup } from "./markup.js";

export const decimal = (value: number | null, digits = 2): string =>
  value === null
    ? "–"
    : value
        .toFixed(digits)
        .replace(/^-(?=.*[1-9])/, "−")
        .replace("-", "");

export const counted = (count: number, noun: string): string =>
  `${count.toLocaleString("en")} ${noun}${count === 1 ? "" : "s"}`;

/** Attributes that give an element the class `name`, and the colour of a share from 0 to 1 as `--tone`. */
export function toned(name: string, share: number | null): Markup {
  if (share === null) return html`class="${name}"`;
  return html`class="${name} toned" style="--share:${Math.min(Math.max(share, 0), 1).toFixed(3)}"`;
}

export const meter = (share: number | null): Markup =>
  html`<span ${toned("meter", share)}><b>${decimal(share)}</b><i></i></span>`;

export const SCALE_KEY = html`<span class="key">scattered <i class="scale"></i> focused</span>`;

/** A lemma or a domain as people write it. */
export const spaced = (name: string): string => name.replaceAll("_", " ");

export const chips = (words: readonly string[], kind = ""): Content =>
  words.map((word) => html`<span class="chip ${kind}">${word}</span> `);

export const topicChips = ({ domains, words }: Topics): Content => [
  chips(domains.map(spaced), "strong"),
  chips(words.map(spaced)),
];

export const notes = (texts: readonly string[]): Content =>
  texts.length > 0 && html`<ul class="notes">${texts.map((text) => html`<li>${text}</li>`)}</ul>`;

export const folded = (summary: string, content: Content): Markup =>
  html`<details><summary>${summary}</summary>${content}</details>`;

/** The head of a card. `homogeneity` is left out where it was not asked for. */
export function cardHead(title: Content, facts: Content, homogeneity?: number | null): Markup {
  const dial =
    homogeneity !== undefined &&
    html`<div ${toned("dial", homogeneity)}><b>${decimal(homogeneity)}</b><small>homogeneity</small></div>`;
  return html`<header class="card-head">${dial}<div><h2>${title}</h2>${facts}</div></header>`;
}
