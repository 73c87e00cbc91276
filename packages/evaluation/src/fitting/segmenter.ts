import type { Random } from "@ontopic/core";
import { whole } from "@ontopic/corpus";
import type { Lexicon } from "@ontopic/lexicon";
import { fitNetwork, type LabelledSequence, type NetworkTraining } from "@ontopic/statistics/learners";
import { zeros } from "@ontopic/statistics/models";
import {
  cueReader,
  describe,
  OUTPUTS,
  outlineOf,
  type SegmenterModel,
  Sentences,
  symbolCount,
  withoutCues,
} from "@ontopic/topics/research";
import { cueWords } from "../sections/cue-words.js";
import type { Lesson } from "../sections/lessons.js";

// These were chosen on a sixth of the fitting documents, held out.
export const SIZES = { symbolWidth: 6, width: 24, layers: 2 };
export const TRAINING = { epochs: 6, rate: 0.006, decay: { symbols: 0.25, rest: 0.1 }, dropout: 0.1, batch: 500 };
/** The share of texts that are shown without cues, and of cues that are hidden in the others. */
const [WITHOUT_CUES, CUES_HIDDEN] = [0.15, 0.25];
/** How much a sentence counts. There are few chats, pages and chapters. */
const GENRE_WEIGHTS = { articles: 1, pages: 1.5, chapters: 2.5, chats: 1.5, splices: 1, meetings: 1 };

/** A probe of Pk has about this many labels of `near`. Its sentences would only repeat each other. */
const LABELS_A_PROBE = 8;

/** For each sentence, the share of Pk's probes across the gap before it that hold a boundary. NaN where it is left out. */
export function nearShares(firsts: readonly number[], count: number): number[] {
  const boundaries = new Set(firsts.filter((first) => first > 0));
  const before = [0];
  for (let sentence = 1; sentence < count; sentence++) before.push(before.at(-1)! + Number(boundaries.has(sentence)));
  const probe = Math.max(1, Math.round(count / (boundaries.size + 1) / 2));
  return before.map((_, sentence) => {
    if (sentence % Math.ceil(probe / LABELS_A_PROBE) !== 0) return Number.NaN;
    let [probes, holding] = [0, 0];
    for (let from = Math.max(0, sentence - probe); from < sentence && from + probe < count; from++, probes++)
      if (before[from + probe]! > before[from]!) holding++;
    return holding / probes;
  });
}

function labelsOf({ document, genre, subjects, sections }: Lesson): LabelledSequence["labels"] {
  const labels = zeros(whole(document).end, OUTPUTS.length);
  const marks = (firsts: number[] | null) =>
    firsts && Array.from({ length: labels.rows }, (_, i) => Number(firsts.includes(i)));
  // A splice's passages are shorter than any author's sections.
  const near = sections && genre !== "splices" ? nearShares(sections, labels.rows) : null;
  const known = { subjects: marks(subjects), sections: marks(sections), near };
  labels.values.fill(Number.NaN);
  for (const [column, output] of OUTPUTS.entries()) {
    for (let sentence = 1; known[output] && sentence < labels.rows; sentence++)
      labels.values[sentence * OUTPUTS.length + column] = known[output][sentence]!;
  }
  return labels;
}

export function examplesOf(lexicon: Lexicon, lessons: readonly Lesson[], cues: string[]): LabelledSequence[] {
  const readCues = cueReader(cues);
  return lessons.map((lesson) => {
    const { document, genre } = lesson;
    const sequence = describe(new Sentences(lexicon, document), outlineOf(document), whole(document), readCues);
    return { ...sequence, labels: labelsOf(lesson), weight: GENRE_WEIGHTS[genre] };
  });
}

export function withFewerCues(example: LabelledSequence, random: Random): LabelledSequence {
  if (random.next() < WITHOUT_CUES) return withoutCues(example);
  const [symbols, symbolStarts] = [example.symbols.slice(), example.symbolStarts.slice()];
  for (let step = 1, use = 0, kept = 0; step < symbolStarts.length; step++) {
    for (; use < example.symbolStarts[step]!; use++)
      if (random.next() >= CUES_HIDDEN) symbols[kept++] = example.symbols[use]!;
    symbolStarts[step] = kept;
  }
  return { ...example, symbols, symbolStarts };
}

export function fitSegmenter(
  lexicon: Lexicon,
  lessons: readonly Lesson[],
  training: Partial<NetworkTraining> & { random: Random },
): SegmenterModel {
  const cues = cueWords(lessons);
  const examples = examplesOf(lexicon, lessons, cues);
  const shape = {
    features: examples[0]!.features.columns,
    symbols: symbolCount(cues),
    ...SIZES,
    outputs: OUTPUTS.length,
  };
  const vary = (example: LabelledSequence) => withFewerCues(example, training.random);
  const { parameters, symbols } = fitNetwork(shape, examples, { ...TRAINING, vary, ...training });
  // In use no cue is hidden, so each must count for less.
  symbols.values.set(symbols.values.map((weight) => weight * (1 - CUES_HIDDEN)));
  return { shape, cues: cues.join(" "), weights: Buffer.from(parameters.buffer).toString("base64") };
}

/** Chosen on every other article of XQuAD. */
const REFITTING = { epochs: 4, rate: 0.003, decay: { symbols: 0, rest: 0 }, dropout: 0.2 };

/** Goes on from `base` with lessons whose cues are hidden, as those of another language are. */
export function refitSegmenter(
  lexicon: Lexicon,
  base: SegmenterModel,
  lessons: readonly Lesson[],
  random: Random,
): SegmenterModel {
  const examples = examplesOf(lexicon, lessons, []).map(withoutCues);
  const start = new Float32Array(new Uint8Array(Buffer.from(base.weights, "base64")).buffer);
  const { parameters } = fitNetwork(base.shape, examples, { ...TRAINING, ...REFITTING, random, start });
  return { shape: base.shape, cues: "", weights: Buffer.from(parameters.buffer).toString("base64") };
}
