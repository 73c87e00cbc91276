/** A sentence is compared with at most this many before it, which keeps the search linear. */
export const REACH = 32;
/** Tables have a row for each sentence, and in it a cell for each distance back, from 0. */
export const ROW = REACH + 1;
/** Added to a run's squared length, so that a cosine shrinks toward 0 where a run has almost no words. */
const PADDING = 0.3;

/** A similarity between nearby sentences, summed over any short run of them in constant time. */
export class PairSums {
  private readonly sums: Float64Array;

  /** `pairs` holds, at `later × ROW + distance`, the similarity of two sentences. It is overwritten. */
  constructor(pairs: Float64Array) {
    this.sums = pairs;
    for (let row = 0; row < pairs.length; row += ROW) {
      let withLast = pairs[row]!;
      for (let back = 1; back <= REACH && back * ROW <= row; back++) {
        withLast += 2 * pairs[row + back]!;
        pairs[row + back] = withLast + pairs[row - ROW + back - 1]!;
      }
    }
  }

  /** Over all ordered pairs of the sentences from `first` up to `end`: the squared length of their sum. */
  within(first: number, end: number): number {
    return first === end ? 0 : Math.max(0, this.sums[(end - 1) * ROW + end - 1 - first]!);
  }

  /** Between the runs from `a` up to `b` and from `c` up to `d`, in that order. */
  cosine(a: number, b: number, c: number, d: number): number {
    const between = (this.within(a, d) - this.within(a, c) - this.within(b, d) + this.within(b, c)) / 2;
    return between / Math.sqrt((this.within(a, b) + PADDING) * (this.within(c, d) + PADDING));
  }
}
