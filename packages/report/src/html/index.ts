import { OntopicError } from "@ontopic/core";
import type { Command, Item, Results } from "../commands.js";
import { groupPage } from "./group-page.js";
import type { Measures } from "./measures.js";
import { modelsPage } from "./models-page.js";
import { scorePage } from "./score-page.js";
import { segmentPage } from "./segment-page.js";
import { countPage, similarityPage } from "./table-pages.js";
import { wsdPage } from "./wsd-page.js";

const PAGES: { [Name in Command]: (items: readonly Item<Results[Name]>[], measures: Measures) => string } = {
  score: scorePage,
  segment: segmentPage,
  group: groupPage,
  topics: modelsPage,
  wsd: wsdPage,
  similarity: similarityPage,
  count: countPage,
};

/** One self-contained page for a command's results, which should have been computed with `explain`. */
export async function renderPage<Name extends Command>(
  command: Name,
  items: readonly Item<Results[Name]>[],
  measures: Measures = {},
): Promise<string> {
  try {
    return PAGES[command](items, measures);
  } catch (cause) {
    if (!(cause instanceof RangeError && cause.message === "Invalid string length")) throw cause;
    throw new OntopicError("LIMIT_EXCEEDED", "too much for one HTML page. Use fewer inputs, or --format jsonl.", {
      cause,
    });
  }
}
