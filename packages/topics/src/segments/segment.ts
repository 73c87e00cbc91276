import { firstWhere } from "@ontopic/core";
import type { Document, Span, TextRange } from "@ontopic/corpus";
import type { Lexicon } from "@ontopic/lexicon";
import type { Extent, Topics } from "../findings.js";
import { textFocus } from "../focus/text-focus.js";
import { Boundaries, type CutOptions } from "./find-segments.js";
import { headingPaths } from "./headings.js";
import { checkSizes, type SizeOptions, Sizer } from "./sizes.js";

export interface SegmentOptions extends CutOptions, SizeOptions {}

export interface Segment extends Extent {
  /** Counts from 0. */
  firstSentence: number;
  /** In seconds, from subtitles or a transcript that gives times. */
  startTime?: number;
  endTime?: number;
  /** The headings over its beginning, the outermost first. */
  headings: string[];
  homogeneity: number | null;
  topics: Topics;
  /** The document's own, from `start` to `end`. */
  text: string;
}

export interface SegmentResult {
  id: string;
  /** In order. Every character but white space lies in one of them. */
  segments: Segment[];
  /** Why anything is null, or why the segments are not as many or as large as was asked. */
  notes: string[];
}

/** The sentences that lie in a range, whole or in part. */
function sentencesIn({ sentences, starts, ends }: Document, { start, end }: TextRange): Span {
  return {
    first: firstWhere(sentences.length - 1, (sentence) => ends[sentences[sentence + 1]! - 1]! > start),
    end: firstWhere(sentences.length - 1, (sentence) => starts[sentences[sentence]!]! >= end),
  };
}

function timesOf({ layout }: Document, { start, end }: TextRange): Pick<Segment, "startTime" | "endTime"> {
  const blocks = layout.slice(
    firstWhere(layout.length, (block) => layout[block]!.end > start),
    firstWhere(layout.length, (block) => layout[block]!.start >= end),
  );
  const timed = blocks.filter((block) => block.startTime !== undefined);
  if (timed.length === 0) return {};
  // Cues may overlap, and a transcript does not say when its last turn ends.
  const endTime = timed.reduce((latest, block) => Math.max(latest, block.endTime ?? block.startTime!), 0);
  return { startTime: timed[0]!.startTime!, endTime };
}

/** Cuts a document where its topic changes, and where it must to keep segments within bounds. */
export function segment(lexicon: Lexicon, document: Document, options: SegmentOptions = {}): SegmentResult {
  checkSizes(options);
  const focus = textFocus(lexicon, document);
  const boundaries = new Boundaries(focus.sentences, { isReadable: !focus.unscorable });
  const [cuts, sizer] = [boundaries.cuts(options), new Sizer(document, options)];
  const ranges = sizer.cut(boundaries.openings(cuts, options.maxSize !== undefined));

  const notes = new Set(focus.unscorable ? [focus.unscorable] : []);
  const count = options.segments;
  if (count && focus.sentences.count < count) notes.add(`The text has fewer than ${count} sentences.`);
  else if (count && ranges.length !== count)
    notes.add(
      `The ${ranges.length === cuts.length + 1 ? "layout does" : "bounds on size do"} not allow ${count} segments.`,
    );
  if (sizer.minSize > 0 && ranges.some((range) => sizer.measure(range) < sizer.minSize))
    notes.add(`Not every segment could be given a size of ${sizer.minSize}.`);

  const headingsOver = headingPaths(document, boundaries.isHeading);
  const segments = ranges.map(({ start, end }): Segment => {
    const span = sentencesIn(document, { start, end });
    return {
      start,
      end,
      firstSentence: span.first,
      ...timesOf(document, { start, end }),
      headings: headingsOver(start, end),
      homogeneity: focus.homogeneity(span, notes),
      topics: focus.topics(span),
      text: document.text.slice(start, end),
    };
  });
  const bare = focus.unscorable ? 0 : segments.filter(({ topics }) => topics.words.length === 0).length;
  if (bare > 0)
    notes.add(
      `No prose to judge in ${bare} of ${segments.length} segments, as in markup or code: their topics.words is empty.`,
    );
  return { id: document.id, segments, notes: [...notes] };
}
