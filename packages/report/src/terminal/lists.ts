import type { CountResult } from "@ontopic/search";
import type { SimilarityResult } from "@ontopic/similarity";
import type { Style } from "../commands.js";
import { pairName, pairVerdict } from "../findings/other-findings.js";
import { NoteTally } from "../findings/tally.js";
import { arrowKey, cell, measureCells, measureList } from "./cells.js";
import { asides, type Listing, noteLines } from "./listing.js";
import { headline } from "./text.js";

export const similarityListing = (style: Style): Listing<SimilarityResult, SimilarityResult> => ({
  digest: ({ result }) => result,
  full: (result) =>
    headline([pairName(result), pairVerdict(result).toLowerCase()].filter(Boolean).join(": "), style) +
    measureList(result.measures, style) +
    asides([...result.notes, arrowKey(result.measures, "related")], style),
  row: (result) => [
    cell("pair", "text", pairName(result)),
    cell("finding", "key", pairVerdict(result)),
    ...measureCells(result.measures, style),
  ],
  summary() {
    const notes = new NoteTally("pair");
    let key = "";
    return {
      add(result) {
        notes.add(pairName(result), result.notes);
        key = arrowKey(result.measures, "related");
      },
      text: () => noteLines(notes, key, style),
    };
  },
});

export const countListing: Listing<CountResult, CountResult> = {
  digest: ({ result }) => result,
  row: ({ words, count, total }) => [
    cell("words", "text", words.join(", ")),
    cell("count", "figure", count),
    cell("total", "figure", total ?? "–"),
  ],
};
