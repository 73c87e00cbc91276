import { type Document, offsets } from "@ontopic/corpus";
import type { Lexicon } from "@ontopic/lexicon";
import type { Extent, Topics } from "../findings.js";
import { textFocus } from "../focus/text-focus.js";

export interface SegmentOptions {
  /** How many segments to make. Default: as many as the text seems to have. */
  segments?: number;
}

export interface Segment extends Extent {
  /** Counts from 0. */
  firstSentence: number;
  homogeneity: number | null;
  topics: Topics;
}

export interface SegmentResult {
  id: string;
  /** In order, covering every sentence. An empty text has none. */
  segments: Segment[];
  /** Why anything is null, or why there are fewer segments than were asked for. */
  notes: string[];
}

/** Cuts a document where its topic changes. */
export function segment(lexicon: Lexicon, document: Document, options: SegmentOptions = {}): SegmentResult {
  const focus = textFocus(lexicon, document);
  const spans = focus.segments(options.segments);
  const notes = new Set(focus.unscorable ? [focus.unscorable] : []);
  if (spans.length < (options.segments ?? 0)) notes.add(`The text has fewer than ${options.segments} sentences.`);
  const segments = spans.map((span) => ({
    ...offsets(document, span),
    firstSentence: span.first,
    homogeneity: focus.homogeneity(span, notes),
    topics: focus.topics(span),
  }));
  return { id: document.id, segments, notes: [...notes] };
}
