import type { Results, Style } from "../commands.js";
import { LIST_SCALE } from "../findings/bands.js";
import { listEntry, listFindings, remarkOn } from "../findings/list-findings.js";
import { Tally } from "../findings/tally.js";
import { listed } from "../findings/wording.js";
import { arrowKey, cell, measureCells, measureList, scoreCell, stacked } from "./cells.js";
import { asides, type Listing, summaryText } from "./listing.js";
import { type Cell, tableOfCells } from "./table.js";
import { bar, headline, paragraph } from "./text.js";

type Result = Results["group"];

/** In one row. */
const MOST_UNKNOWN = 10;

/** The other word with the strongest link to the one at `at`, if the links were computed. */
function nearestTo(at: number, { words, pairs }: Result): string {
  const links = (pairs?.[at] ?? []).map((link, i) => (i === at ? null : link) ?? -1);
  const strongest = Math.max(-1, ...links);
  return strongest < 0 ? "" : `${words[links.indexOf(strongest)]} ${strongest.toFixed(2)}`;
}

function full(result: Result, inBatch: boolean, style: Style): string {
  const { id, name = "", words, label, homogeneity, measures, fit } = result;
  const findings = listFindings(result);
  const rows = words.map((word, i) => [
    cell("word", "text", word),
    { ...cell("fit", "bar", bar(fit[i] ?? null)), poor: findings.strays.includes(word) },
    cell("nearest", "text", nearestTo(i, result)),
    cell("", "key", remarkOn(i, result, findings)),
  ]);
  const head =
    paragraph(inBatch ? `${id} ${name}`.trim() : "", style) +
    headline(`${findings.verdict}.`, style) +
    paragraph(findings.reason, style) +
    paragraph(homogeneity === null ? "" : `homogeneity ${bar(homogeneity).trimEnd()}`, style) +
    paragraph(label && homogeneity! >= LIST_SCALE.weak.from ? `label ${label}` : "", style);
  const body = stacked(head, tableOfCells(rows, style), measureList(measures, style));
  return body + asides([...findings.notes, arrowKey(measures, "focused")], style);
}

export const groupRow = (result: Result, style: Style, verdict = listFindings(result).verdict): Cell[] => [
  cell("id", "path", result.id),
  scoreCell("homogeneity", result.homogeneity, LIST_SCALE),
  ...measureCells(result.measures, style),
  cell("label", "text", result.label ?? ""),
  cell("finding", "sentence", verdict),
  cell("unknown", "sentence", listed(result.missing, MOST_UNKNOWN)),
  cell("name", "spare", result.name ?? ""),
  cell("words", "spare", result.words.join(" ")),
];

export const groupListing = (style: Style): Listing<Result, Result> => ({
  digest: ({ result }) => result,
  full: (result, inBatch) => full(result, inBatch, style),
  row: (result) => groupRow(result, style),
  summary() {
    const tally = new Tally("list");
    let key = "";
    return {
      add(result) {
        tally.add(listEntry(result));
        key = arrowKey(result.measures, "focused");
      },
      text: () => summaryText(tally, key, style),
    };
  },
});
