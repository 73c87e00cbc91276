import { OntopicError } from "@ontopic/core";
import type { GroupResult, ScoreResult } from "@ontopic/measures";
import type { CountResult } from "@ontopic/search";
import type { SimilarityResult } from "@ontopic/similarity";
import type { SegmentResult } from "@ontopic/topics";
import type { WsdResult } from "@ontopic/wsd";
import type { PageItem } from "./cards.js";
import { groupPage } from "./group-page.js";
import type { Measures } from "./measures.js";
import { scorePage } from "./score-page.js";
import { segmentPage } from "./segment-page.js";
import { countPage, similarityPage } from "./table-pages.js";
import { wsdPage } from "./wsd-page.js";

interface Results {
  score: ScoreResult;
  segment: SegmentResult;
  group: GroupResult;
  wsd: WsdResult;
  similarity: SimilarityResult;
  count: CountResult;
}

const PAGES: { [Name in keyof Results]: (items: readonly PageItem<Results[Name]>[], measures: Measures) => string } = {
  score: scorePage,
  segment: segmentPage,
  group: groupPage,
  wsd: wsdPage,
  similarity: similarityPage,
  count: countPage,
};

/** One self-contained page for a command's results, which should have been computed with `explain`. */
export async function renderPage<Name extends keyof Results>(
  command: Name,
  items: readonly PageItem<Results[Name]>[],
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
