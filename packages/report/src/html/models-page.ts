import type { Item } from "../commands.js";
import { bestFirst, briefly, choiceSentence, type Model, modelFindings } from "../findings/model-findings.js";
import { clip } from "../terminal/text.js";
import { anchorOf, linkTo } from "./cards.js";
import { LIST_KEY, listColumns, listTitle, wordChips } from "./group-page.js";
import { heatMap } from "./heat-map.js";
import { type Content, html } from "./markup.js";
import { MeasureSet, type Measures } from "./measures.js";
import { page } from "./page.js";
import { cardHead, meter, notes, scoreText, verdict } from "./parts.js";
import { QUALITY_PLOT_STYLE, qualityPlot } from "./quality-plot.js";
import { list } from "./table.js";

/** A larger map cannot be read. */
const MOST_MAPPED_TOPICS = 14;
const WORTH_SHOWING = 0.5;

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

const RANKING = [{ heading: "Quality" }, { heading: "Model" }, { heading: "Topics", wide: true }];

export function modelsPage(items: readonly Item<Model>[], known: Measures): string {
  const models = briefly(bestFirst(items.map(({ result }) => result)));
  const measures = new MeasureSet(models, known);
  const anchor = (model: Model) => anchorOf(models.indexOf(model));
  const findings = models.map(modelFindings);
  const ranking = models.map((model, i) => ({
    cells: [meter(model.quality), linkTo(anchor(model), model.id), findings[i]!.verdict],
  }));
  const cards = models.map((model, i) => {
    const { verdict: lead, advice, topics, notes: remarks } = findings[i]!;
    const figures = `Homogeneity ${scoreText(model.homogeneity)} · diversity ${scoreText(model.diversity)}. Quality only compares models of one corpus.`;
    const rows = topics.map((judged) => ({
      poor: judged.isFaulty,
      cells: [
        meter(judged.topic.homogeneity),
        listTitle(judged.topic),
        judged.verdict,
        wordChips(judged.topic, judged),
      ],
    }));
    const body = [
      cardHead(model.id, [verdict(lead, advice), html`<p class="quiet">${figures}</p>`], {
        measure: "quality",
        score: model.quality,
      }),
      notes(remarks),
      list(listColumns("Topic"), rows),
      overlapMap(model),
      measures.tiles(model.measures),
    ];
    return html`<article class="card" id="${anchor(model)}">${body}</article>\n`;
  });
  return page({
    title: "Topic models",
    lead: LIST_KEY,
    style: QUALITY_PLOT_STYLE,
    body: [
      models.length > 1 && html`<nav class="card">${verdict(choiceSentence(models))}${list(RANKING, ranking)}</nav>\n`,
      qualityPlot(models, anchor),
      cards,
      measures.glossary("focused or diverse"),
    ],
  });
}
