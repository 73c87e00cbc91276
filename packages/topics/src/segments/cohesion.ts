import { Growing } from "@ontopic/core";
import { isContent, type Span } from "@ontopic/corpus";
import { dot } from "@ontopic/vectors";
import { Runs } from "../content/runs.js";
import type { Sentences } from "../content/sentences.js";
import type { Outline } from "./outline.js";
import { type Bags, RunSums } from "./run-sums.js";

/** A number for each sentence of a span. */
export type Column = Float32Array;

type Widths = readonly (readonly [before: number, after: number])[];
const evenly = (...widths: number[]): Widths => widths.map((width) => [width, width]);
/** So many sentences before a gap are compared with so many after it. They are chosen to need few lengths of run. */
const FEW: Widths = [...evenly(1, 2, 4, 8, 16, 64), [4, 1], [1, 4]];
const MANY: Widths = [...FEW, ...evenly(3, 32, 128), [2, 1], [1, 2], [4, 2], [2, 4], [16, 1], [1, 16]];
/** The same in paragraphs or turns. */
const BLOCKS: Widths = [...evenly(1, 2), [2, 1], [1, 2]];
/** The widths at which a gap is also compared with the other gaps of its text. */
const DIPS = [4, 16, 64];
const LEAST_VARIANCE = 0.001;
/** The mass of imagined empty sentences, so that a short text is not centred on itself entirely. */
const CENTRE_PRIOR = 20;
/** In sentences: a stem used again within this is part of the same thread. */
const THREAD = 40;

/** By their vectors: as they are, and less what the whole span has in common, by sentence and by block. */
export function related(sentences: Sentences, { first, end }: Span, edges: Uint32Array) {
  const [size, width] = [end - first, sentences.dimensions];
  const members = Array.from({ length: size }, (_, place) => first + place);
  const { totals, masses } = new Runs(sentences, members);
  const row = (place: number) => totals.subarray(place * width, (place + 1) * width);
  const along = new Float64Array(size + 1);
  const centre = row(size).map((value) => value / (masses[size]! + CENTRE_PRIOR));
  for (let place = 1; place <= size; place++) along[place] = dot(row(place), centre);
  const plain = RunSums.ofVectors(totals, size);
  const ofBlocks = new Float32Array(edges.length * width);
  for (let block = 0; block < edges.length; block++) ofBlocks.set(row(edges[block]!), block * width);
  const atEdges = (running: Float64Array) => new Float64Array(edges).map((edge) => running[edge]!);
  const square = dot(centre, centre);
  return {
    plain,
    centred: plain.centred(along, masses, square),
    blocks: RunSums.ofVectors(ofBlocks, edges.length - 1).centred(atEdges(along), atEdges(masses), square),
  };
}

export function stemsOf({ starts, stems, weights, terms }: Sentences, { first, end }: Span): Bags {
  const [from, to] = [starts[first]!, starts[end]!];
  return {
    starts: starts.subarray(first, end + 1).map((use) => use - from),
    items: stems.subarray(from, to),
    weights: weights.subarray(from, to),
    kinds: terms.stemCount,
  };
}

/** Function words, numbers and punctuation, which carry tense, person and register. */
function styleOf({ document }: Sentences, { first, end }: Span): Bags {
  const { sentences, tags, lemmas, vocabulary } = document;
  const [starts, items] = [new Uint32Array(end - first + 1), new Growing()];
  const lastUse = new Int32Array(vocabulary.length).fill(-1);
  for (let sentence = first; sentence < end; sentence++) {
    for (let token = sentences[sentence]!; token < sentences[sentence + 1]!; token++) {
      if (isContent(tags[token]!) || lastUse[lemmas[token]!] === sentence) continue;
      lastUse[lemmas[token]!] = sentence;
      items.push(lemmas[token]!);
    }
    starts[sentence - first + 1] = items.length;
  }
  return { starts, items: items.view(), weights: new Float32Array(items.length).fill(1), kinds: vocabulary.length };
}

/** Who speaks each sentence, and how much they say. */
function voicesOf({ masses }: Sentences, { speakers, speakerCount }: Outline, { first, end }: Span): Bags {
  const items = speakers.subarray(first, end);
  return {
    starts: new Uint32Array(end - first + 1).map((_, place) => place),
    items,
    weights: masses.subarray(first, end).map((mass, place) => (items[place] ? mass + 0.2 : 0)),
    kinds: speakerCount + 1,
  };
}

/** With less weight for what many of the sentences hold. */
export function discounted(bags: Bags): Bags {
  const { items, starts } = bags;
  const [uses, weights] = [new Uint32Array(bags.kinds), bags.weights.slice()];
  for (let use = 0; use < items.length; use++) uses[items[use]!]!++;
  const rarities = new Float32Array(starts.length).map((_, count) => Math.log((starts.length + 10) / (count + 1)) / 3);
  for (let use = 0; use < items.length; use++) weights[use]! *= rarities[uses[items[use]!]!]!;
  return { ...bags, weights };
}

/** Of each sentence's stems: the weight of those that open a thread, carry one on and close one. */
function threads({ starts, items, weights, kinds }: Bags): Column[] {
  const size = starts.length - 1;
  const [opened, carried, closed] = [new Float32Array(size), new Float32Array(size), new Float32Array(size)];
  const [lastPlace, lastUse] = [new Int32Array(kinds).fill(-THREAD - 1), new Uint32Array(kinds)];
  const carries = new Uint8Array(items.length);
  for (let place = 0; place < size; place++) {
    for (let use = starts[place]!; use < starts[place + 1]!; use++) {
      const stem = items[use]!;
      const before = lastPlace[stem]!;
      if (place - before <= THREAD) {
        carries[use] = 1;
        closed[place]! += weights[use]!;
        carried[place]! += weights[use]!;
        if (carries[lastUse[stem]!]) closed[before]! -= weights[lastUse[stem]!]!;
        else opened[before]! += weights[lastUse[stem]!]!;
      }
      lastPlace[stem] = place;
      lastUse[stem] = use;
    }
  }
  return [opened, carried, closed];
}

/** The first shared word says the most. */
function rooted(column: Column): Column {
  for (let i = 0; i < column.length; i++) column[i] = Math.sqrt(Math.max(0, column[i]!));
  return column;
}

/** The column's mean, for every sentence. */
export function throughout(column: Column): Column {
  let sum = 0;
  for (let i = 0; i < column.length; i++) sum += column[i]!;
  return new Float32Array(column.length).fill(sum / column.length);
}

/** How far each value lies under the column's mean, and under those `width` away, in standard deviations. */
function dips(column: Column, width: number): Column[] {
  const [under, between] = [new Float32Array(column.length), new Float32Array(column.length)];
  const mean = throughout(column)[0]!;
  let squares = 0;
  for (let i = 1; i < column.length; i++) squares += (column[i]! - mean) ** 2;
  const spread = Math.sqrt(squares / column.length + LEAST_VARIANCE);
  for (let i = 1; i < column.length; i++) {
    const sides = column[Math.max(1, i - width)]! + column[Math.min(column.length - 1, i + width)]!;
    under[i] = (mean - column[i]!) / spread;
    between[i] = (sides / 2 - column[i]!) / spread;
  }
  return [under, between];
}

/** How well the text holds together across the gap before each sentence of a span. */
export function cohesionColumns(sentences: Sentences, outline: Outline, span: Span): Column[] {
  const across = (sums: RunSums, widths: Widths) => widths.map(([before, after]) => sums.across(before, after));
  const size = span.end - span.first;
  const edges = new Uint32Array(size + 1)
    .map((_, place) => place)
    .filter((place) => place === 0 || place === size || outline.opens[span.first + place]);
  function bySentence(ofBlocks: Column): Column {
    const column = new Float32Array(size);
    for (let block = 0; block < ofBlocks.length; block++) column[edges[block]!] = ofBlocks[block]!;
    return column;
  }
  const vectors = related(sentences, span, edges);
  const stems = stemsOf(sentences, span);
  const rareStems = discounted(stems);
  const rare = RunSums.ofBags(rareStems);
  const general = [...across(vectors.plain, FEW), ...across(RunSums.ofBags(stems), FEW).map(rooted)];
  return [
    ...general,
    ...general.filter((_, place) => place % 4 === 0).map(throughout),
    ...across(vectors.centred, MANY),
    ...across(vectors.blocks, BLOCKS).map(bySentence),
    ...across(RunSums.ofBags({ ...rareStems, starts: edges.map((edge) => stems.starts[edge]!) }), BLOCKS)
      .map(rooted)
      .map(bySentence),
    ...across(rare, MANY).map(rooted),
    ...DIPS.flatMap((width) => [vectors.centred, rare].flatMap((sums) => dips(sums.across(width, width), width))),
    ...threads(rareStems).map(rooted),
    ...across(RunSums.ofBags(discounted(styleOf(sentences, span))), evenly(1, 2, 4, 8, 16)),
    ...across(RunSums.ofBags(voicesOf(sentences, outline, span)), evenly(4, 16, 64)),
  ];
}
