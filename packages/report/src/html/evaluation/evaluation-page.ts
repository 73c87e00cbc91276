import type { EvaluationResults, ExperimentResult, Plot } from "@ontopic/statistics";
import { SIGNIFICANCE } from "../../figures.js";
import { type Content, html } from "../markup.js";
import { page } from "../page.js";
import { cardHead, notes } from "../parts.js";
import { EVALUATION_STYLE } from "../styles/evaluation.js";
import { table } from "../table.js";
import { drawExhibit } from "./exhibit.js";

const headed = (...headings: string[]) => headings.map((heading) => ({ heading }));
const code = (text: string) => html`<code>${text}</code>`;

/** The experiments' own plots of ours against the published, in one. */
function oursAgainstTheirs(experiments: readonly ExperimentResult[]): Plot | null {
  const plots = experiments.flatMap(({ name, exhibits }) =>
    exhibits.flatMap((plot) => (plot.kind === "scatter" && plot.x === "Published r" ? [{ name, plot }] : [])),
  );
  if (plots.length < 2) return null;
  const points = plots.flatMap(({ name, plot }) => plot.points.map((point) => ({ ...point, series: name })));
  const caption = "A dot on the line is reproduced exactly. Point at a dot for its name.";
  return { ...plots[0]!.plot, title: "Our correlations against the published ones", points, caption };
}

function overview({ experiments, notes: remarks }: EvaluationResults): Content {
  const links = experiments.map(({ name, title }) => html`<li><a href="#${name}">${title}</a> ${code(name)}</li>`);
  const plot = oursAgainstTheirs(experiments);
  return html`<section class="card">${notes(remarks)}<div class="exhibits">
<nav><h3>Experiments</h3><ol>${links}</ol></nav>${plot && drawExhibit(plot)}</div></section>\n`;
}

function experiment({ name, title, description, exhibits }: ExperimentResult): Content {
  const head = cardHead(html`${title} ${code(name)}`, html`<p class="quiet">${description}</p>`);
  return html`<article class="card" id="${name}">${head}<div class="exhibits">${exhibits.map(drawExhibit)}</div></article>\n`;
}

function notRun({ skipped }: EvaluationResults): Content {
  const rows = skipped.map(({ name, missing, command }) => [name, missing.join(", "), code(command)]);
  const list = table(headed("Experiment", "Lacks", "To get it"), rows);
  return rows.length > 0 && html`<section class="card"><h2>Not run</h2>${list}</section>\n`;
}

function provenance({ versions, options, checksums }: EvaluationResults): Content {
  const rows = [
    ...Object.entries(versions).map(([name, version]) => ["Version", name, code(version)]),
    ...Object.entries(options).map(([name, value]) => ["Option", name, code([value].flat().join(", ") || "default")]),
    ...Object.entries(checksums).map(([name, checksum]) => ["SHA-256", name, code(checksum)]),
  ];
  return html`<section class="card"><h2>Provenance</h2>${table(headed("Kind", "Of", "Value"), rows)}</section>`;
}

export function evaluationPage(results: EvaluationResults): string {
  return page({
    title: "Evaluation",
    lead: html`<span class="key"><b>ours</b></span> <span class="key"><b class="weak">ours, with p ≥ ${SIGNIFICANCE}</b></span>
<span class="key"><span class="published">published</span></span>
<span class="key">Intervals are 95%; p is two-tailed.</span>`,
    style: EVALUATION_STYLE,
    body: [overview(results), notRun(results), results.experiments.map(experiment), provenance(results)],
  });
}
