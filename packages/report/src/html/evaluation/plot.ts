import * as Observable from "@observablehq/plot";
import type { Plot } from "@ontopic/statistics";
import { parseHTML } from "linkedom";
import { type Content, html, Markup } from "../markup.js";
import { decimal } from "../parts.js";
import { SERIES_COLOURS } from "../styles/base.js";

/** Dots are drawn small and faint beyond this many. */
const CROWD = 150;
const GUIDE = { stroke: "currentColor", strokeOpacity: 0.55, strokeWidth: 1.25, strokeDasharray: "5 4" };

function guide({ guide, points }: Plot): Observable.Markish {
  if (guide === "fit") return Observable.linearRegressionY(points, { x: "x", y: "y", ci: 0, ...GUIDE });
  if (guide !== "diagonal") return null;
  const values = points.flatMap(({ x, y }) => [x, y]).sort((a, b) => a - b);
  return Observable.line(
    [values[0], values.at(-1)].map((value) => [value, value]),
    GUIDE,
  );
}

/** An SVG whose colours come from the page's style, and a legend if it has several series. */
export function drawPlot(plot: Plot): Content {
  const { points } = plot;
  const names = [...new Set(points.map(({ series }) => series ?? ""))];
  const colours = names.map((_, i) => `var(--series-${i % SERIES_COLOURS})`);
  const series = (point: Plot["points"][number]) => point.series ?? "";
  const crowded = points.length > CROWD;
  const svg = Observable.plot({
    document: parseHTML("<!doctype html><html></html>").document,
    ariaLabel: plot.title,
    className: "plot",
    style: { fontSize: "12px", fontFamily: "inherit" },
    width: 500,
    height: 360,
    marginLeft: 52,
    marginBottom: 44,
    marginTop: 30,
    inset: 8,
    grid: true,
    x: { label: plot.x, nice: true, ticks: 6, tickSize: 0, labelAnchor: "center" },
    y: { label: plot.y, nice: true, ticks: 6, tickSize: 0 },
    color: { type: "categorical", domain: names, range: colours },
    marks: [
      plot.kind === "lines" ? Observable.line(points, { x: "x", y: "y", stroke: series, strokeWidth: 2 }) : null,
      Observable.dot(points, {
        x: "x",
        y: "y",
        fill: series,
        r: crowded ? 2.4 : 3.8,
        fillOpacity: crowded ? 0.5 : 0.85,
        title: ({ x, y, label }) => `${label ? `${label}\n` : ""}${decimal(x)}, ${decimal(y)}`,
      }),
      guide(plot),
    ],
  });
  const legend = names.map(
    (name, i) => html`<span class="key"><i style="background:${colours[i]}"></i>${name}</span> `,
  );
  return [new Markup(String(svg)), names.length > 1 && html`<p class="legend">${legend}</p>`];
}
