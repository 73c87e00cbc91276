import { Greatest } from "@ontopic/core";
import { Role } from "../content/roles.js";
import { paddedCosine } from "../content/runs.js";
import type { Host, Run } from "./host.js";

/** In sentences. A longer passage, or a larger share of the text, is a part of it and no stray. */
export const [LONGEST_STRAY, LARGEST_SHARE] = [40, 0.42];
/** A run longer than this is tried only between paragraphs, or between dips in the agreement of neighbours. */
const SHORT = 8;
/** The longest run of each class of lengths, and how many of the class are kept. */
const CLASSES = [
  [1, 5],
  [2, 2],
  [3, 3],
  [5, 3],
  [SHORT, 4],
  [LONGEST_STRAY, 4],
] as const;
/** What shared stems and smooth edges count for, beside the cosine with the rest. Chosen on planted passages. */
const [SUPPORT, EDGES] = [0.7, 0.6];
/** The squared mass at which a run's lack of agreement counts half. */
const SLIGHT = 1.5;
/** More than rounding can add to the length of a run. */
const ROUNDING = 1e-6;

export interface Suspect extends Run {
  /** How far it falls short of a usual sentence's agreement with the rest. */
  shortfall: number;
}

const shortfallOf = (usual: number, agreement: number, content: number) =>
  ((usual - agreement) * content) / (content + SLIGHT);

/** By place: how a sentence agrees with the one before it. */
function joinsOf({ size, runs, squares }: Host): Float64Array {
  const joins = new Float64Array(size + 1);
  for (let place = 1; place < size; place++) {
    joins[place] = paddedCosine(runs.product(place - 1, place, place, place + 1), squares[place - 1]!, squares[place]!);
  }
  return joins;
}

/** The few runs of each length that agree least with the rest, by a measure cheap enough to try on all. They begin in `core`. */
export function suspectsIn(host: Host, core: Run): Suspect[] {
  const { size, members, runs, squares, firsts, lasts } = host;
  const { starts, stems, masses, roles } = host.sentences;
  const joins = joinsOf(host);
  const mean = (values: Float64Array) => values.reduce((sum, value) => sum + value, 0) / size;
  const usual = mean(host.fits) + SUPPORT * host.usualSupport + EDGES * mean(joins);
  joins[0] = joins[size] = mean(joins) / 2;
  const isEdge = new Uint8Array(size + 1).fill(1);
  const inParagraphs = members.filter((sentence) => roles[sentence]! & Role.opens).length < size / 2;
  for (let place = 1; place < size; place++) {
    const dips = joins[place]! <= joins[place - 1]! && joins[place]! <= joins[place + 1]!;
    isEdge[place] = Number(dips || (inParagraphs && (roles[members[place]!]! & Role.opens) > 0));
  }
  const kept = CLASSES.map(([, count]) => new Greatest<Suspect>(count));
  for (let from = core.from; from < core.to; from++) {
    const last = Math.min(size, from + Math.min(isEdge[from] ? LONGEST_STRAY : SHORT, LARGEST_SHARE * size));
    // No run is longer than its parts end to end, and `reach` is the least such sum that is known.
    for (let to = from + 1, content = 0, alone = 0, reach = 0, kind = 0; to <= last; to++) {
      const sentence = members[to - 1]!;
      content += masses[sentence]! ** 2;
      reach += Math.sqrt(squares[to - 1]!) + ROUNDING;
      for (let use = starts[sentence]!; use < starts[sentence + 1]!; use++) {
        const stem = stems[use]!;
        if (lasts[stem] === to - 1 && firsts[stem]! >= from) alone += host.weights[stem]!;
      }
      if (to - from > CLASSES[kind]![0]) kind++;
      if (to - from > SHORT && !isEdge[to]) continue;
      const support = SUPPORT * (1 - alone / content);
      const edges = (EDGES * (joins[from]! + joins[to]!)) / 2;
      // Most runs agree too well to be kept even if they are that long, and then their vectors need not be read.
      const least = host.toRest(from, to, reach * reach);
      if (least > 0 && !kept[kind]!.admits(shortfallOf(usual, least + support + edges, content))) continue;
      const square = runs.square(from, to);
      reach = Math.sqrt(square);
      const shortfall = shortfallOf(usual, host.toRest(from, to, square) + support + edges, content);
      if (kept[kind]!.admits(shortfall)) kept[kind]!.add({ from, to, shortfall }, shortfall);
    }
  }
  return kept.flatMap(({ items }) => items);
}
