import { type Opening, openingOf } from "./openings.js";
import { type PairSums, REACH, ROW } from "./pair-sums.js";
import { PRIOR_WORDS, type SearchWindow } from "./search-window.js";

/** The content at which a segment's own mean vector counts as much as its prior. */
const PRIOR_CONTENT = 20;
/** Passages of so many sentences show what a stretch has in common throughout, by this quantile of their cosines. */
const [FAR_PASSAGE, USUAL] = [4, 0.4];

/** What is known of a candidate segment, the sentences from `first` up to `end`. */
const SEGMENT_FEATURES: Record<string, (stretch: SearchWindow, first: number, end: number) => number> = {
  // The terms of three likelihoods: von Mises–Fisher, Gaussian and Dirichlet-multinomial.
  "related: resultant": (s, first, end) => Math.sqrt(s.related.within(first, end)),
  "repeated: resultant": (s, first, end) => Math.sqrt(s.repeated.within(first, end)),
  "related: mean": (s, first, end) => s.relatedLocally.within(first, end) / (s.content(first, end) + PRIOR_CONTENT),
  "size: content": (s, first, end) => Math.log(1 + s.content(first, end) / PRIOR_CONTENT),
  "repeated: expected": (s, first, end) => s.expected.within(first, end) / 10,
  "size: terms": (s, first, end) =>
    ((s.terms(first, end) + PRIOR_WORDS) * Math.log(1 + s.terms(first, end) / PRIOR_WORDS)) / 10,
  "style: resultant": (s, first, end) => Math.sqrt(s.style.within(first, end)) / 2,
  "size: root": (s, first, end) => Math.sqrt(s.content(first, end)),
  "size: two": (_, first, end) => Number(end - first === 2),
  "size: long": (_, first, end) => Math.log(1 + Math.max(0, end - first - 10) / 2),
  "size: sentences": (_, first, end) => Math.log(end - first),
  "size: shortness": (_, first, end) => 1 / (end - first),
  "size: one": (_, first, end) => Number(end - first === 1),
};

/** A place between two sentences. */
interface Gap {
  stretch: SearchWindow;
  /** The sentence after it. */
  place: number;
  before: Opening;
  after: Opening;
  background: { related: number; repeated: number };
}

/** For each width, the cosine between so many sentences on either side of the gap. */
function across(
  name: string,
  of: (stretch: SearchWindow) => PairSums,
  widths: number[],
  scale = (value: number) => value,
) {
  const feature = (width: number) => (gap: Gap) => {
    const { stretch, place } = gap;
    return (
      4 * scale(of(stretch).cosine(Math.max(0, place - width), place, place, Math.min(stretch.size, place + width)))
    );
  };
  return Object.fromEntries(widths.map((width) => [`${name} across ${width}`, feature(width)]));
}
const root = (value: number) => Math.sqrt(Math.max(0, value));

const GAP_FEATURES: Record<string, (gap: Gap) => number> = {
  constant: () => 1,
  ...across("related:", (s) => s.related, [1, 2, 4]),
  ...across("related: locally", (s) => s.relatedLocally, [2, 4, 8, 16]),
  ...across("repeated:", (s) => s.repeated, [1, 2, 4, 8], root),
  ...across("repeated: locally", (s) => s.repeatedLocally, [2, 4, 8, 16], root),
  ...across("style:", (s) => s.style, [1, 2, 4, 8]),
  "related: background": ({ background }) => 4 * background.related,
  "repeated: background": ({ background }) => 4 * root(background.repeated),
  "size: text": ({ stretch }) => Math.log(Math.min(stretch.size, 150) / 60),
  "size: near an end": ({ stretch, place }) => 1 / Math.min(place, stretch.size - place),
  "size: near the start": ({ place }) => Math.exp(-place / 10),
  "cue: pronoun": ({ after }) => Number(after.pronoun),
  "cue: demonstrative": ({ after }) => Number(after.demonstrative),
  "cue: connective": ({ after }) => Number(after.connective),
  "cue: link": ({ after }) => Number(after.link),
  "cue: length after": ({ after }) => Math.log(after.tokens / 20),
  "cue: length before": ({ before }) => Math.log(before.tokens / 20),
};

const [SEGMENT, GAP] = [Object.values(SEGMENT_FEATURES), Object.values(GAP_FEATURES)];
export const FEATURE_NAMES = [...Object.keys(SEGMENT_FEATURES), ...Object.keys(GAP_FEATURES)];

/** The usual cosine of distant passages. It is high in a text on one subject, but not where subjects merely return. */
function farCosine({ size }: SearchWindow, sums: PairSums): number {
  const length = Math.max(1, Math.min(FAR_PASSAGE, size >> 2));
  const cosines: number[] = [];
  for (let first = 0; first < size; first += Math.ceil(length / 2)) {
    for (let end = first + 3 * length; end <= Math.min(size, first + REACH); end += length) {
      cosines.push(sums.cosine(first, first + length, end - length, end));
    }
  }
  return Float64Array.from(cosines).sort()[Math.floor(cosines.length * USUAL)] ?? 0;
}

/**
 * The features of every step that a segmentation of a stretch can take. In a step a sentence joins the `run` before
 * it, which changes that segment's features; with a run of 0 it opens a segment, and the gap's features count too.
 */
export class StepFeatures {
  readonly size: number;
  private readonly segments: Float32Array;
  private readonly gaps: Float32Array;

  constructor(stretch: SearchWindow) {
    const { size, span, sentences } = stretch;
    this.size = size;
    this.segments = new Float32Array(size * ROW * SEGMENT.length);
    SEGMENT.forEach((feature, index) => {
      for (let first = 0; first < size; first++) {
        for (let last = first, before = 0; last < size && last - first <= REACH; last++) {
          const after = feature(stretch, first, last + 1);
          this.segments[(last * ROW + last - first) * SEGMENT.length + index] = after - before;
          before = after;
        }
      }
    });
    this.gaps = new Float32Array(size * GAP.length);
    const openings = Array.from({ length: size }, (_, place) => openingOf(sentences.document, span.first + place));
    const background = { related: farCosine(stretch, stretch.related), repeated: farCosine(stretch, stretch.repeated) };
    for (let place = 1; place < size; place++) {
      const gap = { stretch, place, before: openings[place - 1]!, after: openings[place]!, background };
      for (let index = 0; index < GAP.length; index++) this.gaps[place * GAP.length + index] = GAP[index]!(gap);
    }
  }

  /** The score of each step, at `place × ROW + run`. `weights` are in the order of `FEATURE_NAMES`. */
  weigh(weights: Float64Array): Float32Array {
    const scores = new Float32Array(this.size * ROW);
    for (let step = 0; step < scores.length; step++) {
      let score = 0;
      for (let i = 0; i < SEGMENT.length; i++) score += weights[i]! * this.segments[step * SEGMENT.length + i]!;
      if (step % ROW === 0) {
        const gap = (step / ROW) * GAP.length;
        for (let i = 0; i < GAP.length; i++) score += weights[SEGMENT.length + i]! * this.gaps[gap + i]!;
      }
      scores[step] = score;
    }
    return scores;
  }

  /** Adds the features of one step, times `amount`, to `sums`. */
  addTo(sums: Float64Array, step: number, amount: number): void {
    for (let i = 0; i < SEGMENT.length; i++) sums[i]! += amount * this.segments[step * SEGMENT.length + i]!;
    if (step % ROW !== 0) return;
    for (let i = 0; i < GAP.length; i++)
      sums[SEGMENT.length + i]! += amount * this.gaps[(step / ROW) * GAP.length + i]!;
  }
}
