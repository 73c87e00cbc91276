import type { Item } from "../commands.js";
import { counted } from "../findings/wording.js";
import { faultOf, type Model, ranked, weakestFirst, wordsOf } from "../models.js";
import { clip } from "../terminal/text.js";
import { heatMap } from "./heat-map.js";
import { type Content, html } from "./markup.js";
import { MeasureSet, type Measures } from "./measures.js";
import { page } from "./page.js";
import { cardHead, chips, decimal, meter, notes, SCALE_KEY } from "./parts.js";
import { QUALITY_PLOT_STYLE, qualityPlot } from "./quality-plot.js";
import { table } from "./table.js";

/** A larger map cannot be read. */
const MOST_MAPPED_TOPICS = 14;
const WORTH_SHOWING = 0.5;
const NARROW_STYLE = `
nav a { white-space: nowrap; }
@media (max-width: 600px) { .meter.toned i { width: 24px; } .data th, .data td { padding-inline: 5px; } }
`;

/** The topics that overlap most, each beside its partner. */
function overlapMap({ topics, overlaps = [] }: Model): Content {
  const pairs = overlaps.flatMap((row, i) =>
    row.slice(0, i).flatMap((value, j) => (value < WORTH_SHOWING ? [] : { i, j, value })),
  );
  const mapped = [...new Set(pairs.sort((a, b) => b.value - a.value).flatMap(({ i, j }) => [j, i]))].slice(
    0,
    MOST_MAPPED_TOPICS,
  );
  if (mapped.length === 0) return html`<p class="quiet">No two topics overlap much.</p>`;
  const ids = mapped.map((i) => clip(String(topics[i]!.id), 12));
  const rows = mapped.map((i, at) => `${clip(topics[i]!.label ?? "", 22)} · ${ids[at]}`);
  const values = mapped.map((i) => mapped.map((j) => (i === j ? null : overlaps[i]![j]!)));
  return html`<div><h3>The topics that overlap most</h3>${heatMap({ rows, columns: ids, values })}</div>`;
}

function topicTable({ topics }: Model): Content {
  const rows = weakestFirst(topics).map((topic) => {
    const fault = faultOf(topic);
    return [
      topic.id,
      meter(topic.homogeneity),
      html`<b>${topic.label}</b> ${chips(fault ? [fault] : [], "alert")}<br>${wordsOf(topic)}`,
    ];
  });
  return table([{ heading: "Topic" }, { heading: "Score" }, { heading: "Words" }], rows);
}

export function modelsPage(items: readonly Item<Model>[], known: Measures): string {
  const models = ranked(items.map(({ result }) => result));
  const measures = new MeasureSet(models, known);
  const anchorOf = (model: Model) => `r${models.indexOf(model) + 1}`;
  const figures = ["Topics", "Homogeneity", "Diversity"].map((heading) => ({ heading, numeric: true }));
  const ranking = table(
    [{ heading: "Model" }, { heading: "Quality" }, ...figures],
    models.map((model) => [
      html`<a href="#${anchorOf(model)}">${model.id}</a>`,
      meter(model.quality),
      model.topics.length,
      decimal(model.homogeneity),
      decimal(model.diversity),
    ]),
  );
  const cards = models.map((model) => {
    const facts = `${counted(model.topics.length, "topic")} · homogeneity ${decimal(model.homogeneity)} · diversity ${decimal(model.diversity)}`;
    const head = cardHead(model.id, html`<p class="quiet">${facts}</p>`, { measure: "quality", score: model.quality });
    return html`<article class="card" id="${anchorOf(model)}">${head}${notes(model.notes)}${measures.tiles(model.measures)}${overlapMap(model)}${topicTable(model)}</article>\n`;
  });
  return page({
    title: "Topic models",
    lead: SCALE_KEY,
    style: QUALITY_PLOT_STYLE + NARROW_STYLE,
    body: [
      models.length > 1 && html`<nav class="card">${ranking}</nav>\n`,
      qualityPlot(models, anchorOf),
      cards,
      measures.glossary("focused or diverse"),
    ],
  });
}
