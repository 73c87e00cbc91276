import type { Span } from "@ontopic/corpus";
import { logistic, type NetworkShape, type Sequence, SequenceNetwork, zeros } from "@ontopic/statistics/models";
import type { Sentences } from "../content/sentences.js";
import { cohesionColumns } from "./cohesion.js";
import { cueReader } from "./cues.js";
import { formColumns } from "./form.js";
import type { Outline } from "./outline.js";

/** Changes of subject only, or also the sections of one subject. */
export const LEVELS = ["subjects", "sections"] as const;
export type Level = (typeof LEVELS)[number];

/** What the network gives, in order. */
export const OUTPUTS = [...LEVELS, "near"] as const;

/**
 * By sentence. For each level, the chance that a segment opens with it. `near` is the chance that a section opens
 * somewhere in a stretch around it of half the text's mean section, which is what makes a cut there worth its risk.
 */
export type Chances = Record<(typeof OUTPUTS)[number], Float64Array>;

/** Made by the recipe `segmenter`. */
export interface SegmenterModel {
  shape: NetworkShape;
  /** The cue words, with spaces between them. */
  cues: string;
  /** The network's, as 32-bit floats in base 64. */
  weights: string;
}

/** A long text is read about this many sentences at a time, with a margin on either side. */
const [WINDOW, MARGIN] = [2000, 128];

/** What the network is told of each sentence of a span. The last feature says whether it has cues. */
export function describe(
  sentences: Sentences,
  outline: Outline,
  span: Span,
  readCues: ReturnType<typeof cueReader>,
): Sequence {
  const columns = [
    ...cohesionColumns(sentences, outline, span),
    ...formColumns(sentences, outline, span),
    new Float32Array(span.end - span.first).fill(1),
  ];
  const features = zeros(span.end - span.first, columns.length);
  for (const [feature, column] of columns.entries()) copyColumn(column, features.values, feature, columns.length);
  return { features, ...readCues(sentences.document, span) };
}

function copyColumn(column: Float32Array, values: Float32Array, at: number, stride: number): void {
  for (let row = 0; row < column.length; row++) values[at + row * stride] = column[row]!;
}

/** The same without its cues, which are English. The network is fitted to do with and without them. */
export function withoutCues<Described extends Sequence>(sequence: Described): Described {
  const { rows, columns } = sequence.features;
  const values = sequence.features.values.slice();
  copyColumn(new Float32Array(rows), values, columns - 1, columns);
  return { ...sequence, features: { rows, columns, values }, symbolStarts: new Uint32Array(rows + 1) };
}

function load({ shape, cues, weights }: SegmenterModel) {
  const parameters = new Float32Array(new Uint8Array(Buffer.from(weights, "base64")).buffer);
  return { network: new SequenceNetwork(shape, parameters), readCues: cueReader(cues.split(" ")) };
}
const loaded = new WeakMap<SegmenterModel, ReturnType<typeof load>>();

/** Without `cues`, nothing is asked of the language but its sentences' vectors and stems. */
export function cutChances(sentences: Sentences, outline: Outline, model: SegmenterModel, cues = true): Chances {
  if (!loaded.has(model)) loaded.set(model, load(model));
  const { network, readCues } = loaded.get(model)!;
  const { count } = sentences;
  const chances = {
    subjects: new Float64Array(count),
    sections: new Float64Array(count),
    near: new Float64Array(count),
  };
  const window = Math.ceil(count / Math.ceil(count / WINDOW));
  for (let start = 0; start < count; start += window) {
    const span = { first: Math.max(0, start - MARGIN), end: Math.min(count, start + window + MARGIN) };
    const sequence = describe(sentences, outline, span, readCues);
    const logOdds = network.run(cues ? sequence : withoutCues(sequence)).logOdds.values;
    for (let sentence = Math.max(1, start); sentence < Math.min(count, start + window); sentence++) {
      const row = (sentence - span.first) * OUTPUTS.length;
      chances.subjects[sentence] = logistic(logOdds[row]!);
      chances.sections[sentence] = Math.max(chances.subjects[sentence]!, logistic(logOdds[row + 1]!));
      chances.near[sentence] = logistic(logOdds[row + 2]!);
    }
  }
  return chances;
}
