// The small pieces that several pages show.
import type { Topics } from "@ontopic/topics";
import { shownScore } from "../findings/bands.js";
import { spaced } from "../findings/wording.js";
import { printable } from "../terminal/text.js";
import { type Content, html, type Markup } from "./markup.js";

export const decimal = (value: number | null, digits = 2): string =>
  value === null
    ? "–"
    : value
        .toFixed(digits)
        .replace(/^-(?=.*[1-9])/, "−")
        .replace("-", "");

/** For a score that has bands. */
export const scoreText = (score: number | null): string => (score === null ? "–" : shownScore(score));

/** Attributes that give an element the class `name`, and the colour of a share from 0 to 1 as `--tone`. */
export function toned(name: string, share: number | null): Markup {
  if (share === null) return html`class="${name}"`;
  return html`class="${name} toned" style="--share:${Math.min(Math.max(share, 0), 1).toFixed(3)}"`;
}

export const meter = (share: number | null): Markup =>
  html`<span ${toned("meter", share)}><b>${scoreText(share)}</b><i></i></span>`;

export const SCALE_KEY = html`<span class="key">scattered <i class="scale"></i> focused</span>`;

export const UNSCORED_KEY = html`<span class="key unscored">not scored</span>`;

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

/** The leading sentence, and what follows from it. Codes that would turn the rest of it around are dropped. */
export const verdict = (lead: string, rest = ""): Markup =>
  html`<p class="verdict"><b>${printable(lead)}</b> ${printable(rest)}</p>`;

/** The head of a card, with a dial for its score if it has one. */
export function cardHead(title: Content, facts: Content, figure?: { measure: string; score: number | null }): Markup {
  const dial =
    figure &&
    html`<div ${toned("dial", figure.score)}><b>${scoreText(figure.score)}</b><small>${figure.measure}</small></div>`;
  return html`<header class="card-head">${dial}<h2>${title}</h2><div class="facts">${facts}</div></header>`;
}
