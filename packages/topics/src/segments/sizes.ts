import { OntopicError } from "@ontopic/core";
import type { Document, TextRange } from "@ontopic/corpus";
import { addPiece, type Piece, trimmed } from "./pieces.js";

export interface SizeOptions {
  /** No segment is larger. */
  maxSize?: number;
  /** No segment is smaller, unless `maxSize` or the text leaves no other way. */
  minSize?: number;
  /** The size of some text, such as its number of tokens. Default: its `length`. */
  sizeOf?: (text: string) => number;
}

/** Where a cut may fall. It is `wanted` if it would be made were there no bounds. */
export interface Opening {
  at: number;
  /** From 0 to about 15. */
  cost: number;
  wanted: boolean;
}

/** What making a wanted cut earns, and what a segment under the minimum costs. */
const [REWARD, TOO_SMALL] = [40, 1000];
/** A segment under this share of the maximum is a scrap, and costs so much. */
const [SCRAP, SCRAP_COST] = [0.3, 4];
/** Sums of shares are not exact. */
const SLACK = 1e-6;

export function checkSizes({ maxSize, minSize }: SizeOptions): void {
  for (const [name, size, least] of [["maximum", maxSize, 1] as const, ["minimum", minSize, 0] as const]) {
    if (size !== undefined && !(Number.isInteger(size) && size >= least))
      throw new OntopicError("BAD_OPTION", `the ${name} size must be a whole number from ${least} up, not ${size}`);
  }
  if ((minSize ?? 0) > (maxSize ?? Infinity))
    throw new OntopicError("BAD_OPTION", `the minimum size, ${minSize}, is over the maximum, ${maxSize}`);
}

/** Measures parts of one document, and cuts it into parts that are within bounds. */
export class Sizer {
  readonly maxSize: number;
  readonly minSize: number;

  constructor(
    private readonly document: Document,
    private readonly options: SizeOptions,
  ) {
    this.maxSize = options.maxSize ?? Infinity;
    this.minSize = options.minSize ?? 0;
  }

  readonly measure = ({ start, end }: TextRange): number => {
    const size = this.options.sizeOf ? this.options.sizeOf(this.document.text.slice(start, end)) : end - start;
    if (Number.isFinite(size) && size >= 0) return size;
    throw new OntopicError("BAD_OPTION", "sizeOf must return a number from 0 up, and not a promise");
  };

  /** Ranges that cover all of the text but its white space, cut at the cheapest of `openings` that keep the bounds. */
  cut(openings: readonly Opening[]): TextRange[] {
    const { text } = this.document;
    const areas: Opening[][] = [[{ at: 0, cost: 0, wanted: true }]];
    for (const opening of openings) {
      if (opening.wanted) areas.push([{ ...opening, cost: opening.cost - REWARD }]);
      else areas.at(-1)!.push(opening);
    }
    const pieces: Piece[] = [];
    for (const [i, area] of areas.entries()) {
      const range = trimmed(text, area[0]!.at, areas[i + 1]?.[0]?.at ?? text.length);
      if (range.start >= range.end) continue;
      const size = this.maxSize < Infinity || this.minSize > 0 ? this.measure(range) : 0;
      // An area that fits may yet have to give some of itself to a small neighbour.
      if (size <= this.maxSize && (this.minSize === 0 || this.maxSize === Infinity))
        pieces.push({ ...range, cost: area[0]!.cost, size });
      else for (const piece of this.shared(this.piecesOf(area, range), size)) pieces.push(piece);
    }
    return this.withoutScraps(pieces.length === 1 ? pieces : this.pack(pieces));
  }

  private piecesOf(area: readonly Opening[], range: TextRange): Piece[] {
    const pieces: Piece[] = [];
    for (const [i, { at, cost }] of area.entries()) {
      const end = area[i + 1]?.at ?? range.end;
      if (/\S/.test(this.document.text.slice(at, end))) addPiece(pieces, this.document, { start: at, end, cost }, this);
    }
    return pieces;
  }

  /** A caller's sizes need not add up, so each piece is given its share of the size of them all. */
  private shared(pieces: Piece[], total: number): Piece[] {
    const sum = pieces.reduce((sum, { size }) => sum + size, 0);
    return pieces.map((piece) => ({ ...piece, size: total * (sum > 0 ? piece.size / sum : 1 / pieces.length) }));
  }

  /** Groups pieces by their shares, and groups again those that prove too large when measured together. */
  private pack(pieces: Piece[], mustCut = false): TextRange[] {
    let firsts = this.cheapestFirsts(pieces);
    if (mustCut && firsts.length === 1) firsts = [0, pieces.length >> 1];
    return firsts.flatMap((first, i) => {
      const group = pieces.slice(first, firsts[i + 1]);
      const range = { start: group[0]!.start, end: group.at(-1)!.end };
      const size = group.length > 1 ? this.measure(range) : 0;
      return size <= this.maxSize ? [range] : this.pack(this.shared(group, size), true);
    });
  }

  /** Dynamic programming, in linear time: each band of sizes keeps its cheapest starts in a queue. */
  private cheapestFirsts(pieces: readonly Piece[]): number[] {
    const [from, to] = [new Float64Array(pieces.length), new Float64Array(pieces.length)];
    for (const [i, { start, end, size }] of pieces.entries()) {
      from[i] = this.options.sizeOf ? (to[i - 1] ?? 0) : start;
      to[i] = this.options.sizeOf ? from[i]! + size : end;
    }
    const scrap = this.maxSize < Infinity ? Math.max(this.minSize, SCRAP * this.maxSize) : this.minSize;
    const bands = [
      { least: 0, cost: TOO_SMALL },
      { least: this.minSize, cost: SCRAP_COST },
      { least: scrap, cost: 0 },
    ].map((band) => ({ ...band, queue: [] as number[], head: 0, next: 0 }));
    /** The least cost of all before each piece, with a cut there; and where the last segment before it begins. */
    const [costs, previous] = [new Float64Array(pieces.length + 1), new Uint32Array(pieces.length + 1)];
    for (let last = 0; last < pieces.length; last++) {
      let best = Infinity;
      for (const band of bands) {
        const { queue } = band;
        for (; band.next <= last && to[last]! - from[band.next]! >= band.least - SLACK; band.next++) {
          while (queue.length > band.head && costs[queue.at(-1)!]! >= costs[band.next]!) queue.pop();
          queue.push(band.next);
        }
        while (queue[band.head]! < last && to[last]! - from[queue[band.head]!]! > this.maxSize + SLACK) band.head++;
        const first = queue[band.head];
        if (first === undefined || costs[first]! + band.cost >= best) continue;
        best = costs[first]! + band.cost;
        previous[last + 1] = first;
      }
      costs[last + 1] = best + (pieces[last + 1]?.cost ?? 0);
    }
    const firsts: number[] = [];
    for (let end = pieces.length; end > 0; end = previous[end]!) firsts.push(previous[end]!);
    return firsts.reverse();
  }

  /** Joins a range that proves too small, when measured, to a neighbour that has room. */
  private withoutScraps(ranges: TextRange[]): TextRange[] {
    if (this.minSize === 0) return ranges;
    const kept: TextRange[] = [];
    for (const range of ranges) {
      const last = kept.at(-1);
      const isSmall = last && Math.min(this.measure(last), this.measure(range)) < this.minSize;
      if (isSmall && this.measure({ start: last.start, end: range.end }) <= this.maxSize) last.end = range.end;
      else kept.push(range);
    }
    return kept;
  }
}
