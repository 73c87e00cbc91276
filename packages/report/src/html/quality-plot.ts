import type { Model } from "../findings/model-findings.js";
import { type Content, html } from "./markup.js";
import { decimal, scoreText } from "./parts.js";
import { SERIES_COLOURS } from "./styles/base.js";

export const QUALITY_PLOT_STYLE = `
.quality-plot { width: 100%; max-width: 720px; height: 260px; overflow: visible; font-size: 12px; }
.plot-frame { padding: 8px 18px 40px 34px; }
.quality-plot text { fill: var(--quiet); }
.quality-plot .grid { stroke: var(--rule); }
`;

/** Ticks on the axis of sizes keep this share of its length apart. */
const TICK_GAP = 0.08;

/** Models whose names differ only in their numbers, such as lda-10 and lda-20, lie on one line. */
const familyOf = ({ id }: Model) => String(id).replace(/\d+(?=[^/\\]*$)/g, "#");

/** Quality against the number of topics, on a logarithmic axis. It is laid out in percentages, so its text never shrinks. */
export function qualityPlot(all: readonly Model[], anchorOf: (model: Model) => string): Content {
  const models = all.filter(({ quality }) => quality !== null).sort((a, b) => a.topics.length - b.topics.length);
  if (models.length < 2) return null;
  const sizes = [...new Set(models.map(({ topics }) => topics.length))];
  const across = (size: number) =>
    sizes.length < 2 ? 0.5 : Math.log(size / sizes[0]!) / Math.log(sizes.at(-1)! / sizes[0]!);
  const top = Math.ceil(5 * Math.max(0.01, ...models.map(({ quality }) => quality!))) / 5;
  const x = (size: number) => `${(3 + 94 * across(size)).toFixed(1)}%`;
  const y = (quality: number) => `${(100 - (100 * quality) / top).toFixed(1)}%`;

  const grid = [0, 1, 2, 3, 4].map((step) => {
    const at = y((step * top) / 4);
    return html`<line class="grid" x2="100%" y1="${at}" y2="${at}"/><text x="-6" y="${at}" dy="4" text-anchor="end">${decimal((step * top) / 4)}</text>`;
  });
  const ticks: number[] = [];
  for (const size of sizes)
    if (!(across(size) - across(ticks.at(-1) ?? 0) < TICK_GAP) || ticks.length === 0) ticks.push(size);
  const families = [...new Set(models.map(familyOf))];
  const colour = (family: string) => `var(--series-${families.indexOf(family) % SERIES_COLOURS})`;
  const marks = models.map((model, i) => {
    const [family, cx, cy] = [familyOf(model), x(model.topics.length), y(model.quality!)];
    const next = models.slice(i + 1).find((other) => familyOf(other) === family);
    const line =
      next &&
      html`<line x1="${cx}" y1="${cy}" x2="${x(next.topics.length)}" y2="${y(next.quality!)}" stroke="${colour(family)}" stroke-width="2"/>`;
    return html`${line}<a href="#${anchorOf(model)}"><circle cx="${cx}" cy="${cy}" r="5" fill="${colour(family)}"><title>${model.id}: ${scoreText(model.quality)}</title></circle></a>`;
  });
  const nameOf = (family: string) => {
    const members = models.filter((model) => familyOf(model) === family);
    return members.length > 1 ? family : members[0]!.id;
  };
  const legend = families.map(
    (family) => html`<span class="key"><i style="background:${colour(family)}"></i>${nameOf(family)}</span> `,
  );
  return html`<section class="card"><h2>Quality by number of topics</h2>
<div class="plot-frame"><svg class="quality-plot" role="img" aria-label="Quality against the number of topics">${grid}${marks}
${ticks.map((size) => html`<text x="${x(size)}" y="100%" dy="18" text-anchor="middle">${size}</text>`)}
<text x="50%" y="100%" dy="36" text-anchor="middle">topics</text></svg></div>
<p class="legend">${legend}</p></section>`;
}
