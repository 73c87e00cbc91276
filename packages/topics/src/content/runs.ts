import { addScaled } from "@ontopic/vectors";
import type { Sentences } from "./sentences.js";

/** Added to a squared length, so that a cosine shrinks toward 0 where there are almost no words. */
const PADDING = 0.3;

/** The cosine of two vectors, from their product and their squared lengths. */
export const paddedCosine = (product: number, a: number, b: number): number =>
  product / Math.sqrt((Math.max(0, a) + PADDING) * (Math.max(0, b) + PADDING));

/** Running totals over some sentences, so that any run of them costs as much as one. Places count those sentences from 0. */
export class Runs {
  readonly size: number;
  private readonly width: number;
  /** By place: the sums of the vectors, a row each, and of the masses of the sentences before it. */
  readonly totals: Float32Array;
  readonly masses: Float64Array;

  constructor(sentences: Sentences, members: readonly number[]) {
    this.size = members.length;
    this.width = sentences.dimensions;
    this.totals = new Float32Array((this.size + 1) * this.width);
    this.masses = new Float64Array(this.size + 1);
    const sum = new Float32Array(this.width);
    for (let place = 0; place < this.size; place++) {
      addScaled(sum, sentences.vector(members[place]!), 1);
      this.totals.set(sum, (place + 1) * this.width);
      this.masses[place + 1] = this.masses[place]! + sentences.masses[members[place]!]!;
    }
  }

  /** A place beyond either end stands for that end. */
  private within(place: number): number {
    return Math.max(0, Math.min(place, this.size));
  }

  mass(from: number, to: number): number {
    return this.masses[this.within(to)]! - this.masses[this.within(from)]!;
  }

  /** The dot product of the sums of two runs. */
  product(from: number, to: number, otherFrom: number, otherTo: number): number {
    const { totals, width } = this;
    const a = this.within(from) * width;
    const b = this.within(to) * width;
    const c = this.within(otherFrom) * width;
    const d = this.within(otherTo) * width;
    let sum = 0;
    for (let i = 0; i < width; i++) sum += (totals[b + i]! - totals[a + i]!) * (totals[d + i]! - totals[c + i]!);
    return sum;
  }

  /** By place: the product of a run with that one sentence. Four places at a time let the processor overlap the additions. */
  products(from: number, to: number): Float64Array {
    const { totals, width, size } = this;
    const products = new Float64Array(size);
    const start = this.within(from) * width;
    const end = this.within(to) * width;
    let place = 0;
    for (; place + 4 <= size; place += 4) {
      let s0 = 0;
      let s1 = 0;
      let s2 = 0;
      let s3 = 0;
      for (let i = 0, at = place * width; i < width; i++, at++) {
        const run = totals[end + i]! - totals[start + i]!;
        const t1 = totals[at + width]!;
        const t2 = totals[at + 2 * width]!;
        const t3 = totals[at + 3 * width]!;
        s0 += run * (t1 - totals[at]!);
        s1 += run * (t2 - t1);
        s2 += run * (t3 - t2);
        s3 += run * (totals[at + 4 * width]! - t3);
      }
      products[place] = s0;
      products[place + 1] = s1;
      products[place + 2] = s2;
      products[place + 3] = s3;
    }
    for (; place < size; place++) products[place] = this.product(from, to, place, place + 1);
    return products;
  }

  square(from: number, to: number): number {
    return this.product(from, to, from, to);
  }

  cosine(from: number, to: number, otherFrom: number, otherTo: number): number {
    return paddedCosine(
      this.product(from, to, otherFrom, otherTo),
      this.square(from, to),
      this.square(otherFrom, otherTo),
    );
  }
}
