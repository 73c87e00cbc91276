import type { CountResult } from "@ontopic/search";
import type { SimilarityResult } from "@ontopic/similarity";
import type { Item } from "../commands.js";
import { pairName, pairVerdict } from "../findings/other-findings.js";
import { NoteTally } from "../findings/tally.js";
import { html } from "./markup.js";
import { MeasureSet, type Measures } from "./measures.js";
import { page } from "./page.js";
import { chips, notes } from "./parts.js";
import { table } from "./table.js";

export function similarityPage(items: readonly Item<SimilarityResult>[], known: Measures): string {
  const results = items.map(({ result }) => result);
  const measures = new MeasureSet(results, known);
  const judged = results.some(pairVerdict);
  const columns = [
    { heading: "A" },
    { heading: "B" },
    ...(judged ? [{ heading: "Finding" }] : []),
    ...measures.columns(),
  ];
  const rows = results.map((pair) => [
    pair.a,
    pair.b,
    ...(judged ? [pairVerdict(pair)] : []),
    ...measures.cells(pair.measures),
  ]);
  const reasons = new NoteTally("pair");
  for (const pair of results) reasons.add(pairName(pair), pair.notes);
  return page({
    title: "Word similarity",
    lead: "Arrows point the way of more related.",
    body: [
      html`<section class="card">${table(columns, rows)}${notes(reasons.lines())}</section>`,
      measures.glossary("related"),
    ],
  });
}

export function countPage(items: readonly Item<CountResult>[]): string {
  const columns = [{ heading: "Words" }, { heading: "Count", numeric: true }, { heading: "Total", numeric: true }];
  const rows = items.map(({ result: { words, count, total } }) => [
    chips(words),
    count.toLocaleString("en"),
    total?.toLocaleString("en") ?? "–",
  ]);
  return page({
    title: "Hit counts",
    lead: "The units that hold all the words, and all units.",
    body: html`<section class="card">${table(columns, rows)}</section>`,
  });
}
