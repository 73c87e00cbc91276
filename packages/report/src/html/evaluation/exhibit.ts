import type { Exhibit, HeatMap } from "@ontopic/statistics";
import { heatMap } from "../heat-map.js";
import { type Content, html } from "../markup.js";
import { drawTable } from "./figure-table.js";
import { drawPlot } from "./plot.js";

/** The strongest correlation gets the full colour, since all may be weak. */
const drawHeatMap = (map: HeatMap) => heatMap(map, Math.max(0.1, ...map.values.flat().map((r) => Math.abs(r ?? 0))));

export function drawExhibit(exhibit: Exhibit): Content {
  if (exhibit.kind === "note") return html`<p class="remark">${exhibit.text}</p>`;
  const { kind, title, caption } = exhibit;
  const drawing =
    kind === "table" ? drawTable(exhibit) : kind === "heat-map" ? drawHeatMap(exhibit) : drawPlot(exhibit);
  return html`<figure class="${kind}"><h3>${title}</h3>${drawing}${caption && html`<figcaption>${caption}</figcaption>`}</figure>\n`;
}
