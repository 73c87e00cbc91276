import { addScaled, dot } from "@ontopic/vectors";

/** A weighted sum of rows of a quantised table, each taken at unit length. Adding four rows a pass is what makes it quick. */
export class RowSum {
  private readonly inverseLengths: Float64Array;
  private readonly starts = new Int32Array(4);
  private readonly weights = new Float64Array(4);
  private waiting = 0;
  private readonly sum: Float32Array;

  constructor(
    private readonly components: Int8Array,
    dimensions: number,
  ) {
    this.inverseLengths = new Float64Array(components.length / dimensions);
    this.sum = new Float32Array(dimensions);
  }

  add(row: number, weight: number): void {
    const start = row * this.sum.length;
    if (this.inverseLengths[row] === 0) {
      let squared = 0;
      for (let i = start; i < start + this.sum.length; i++) squared += this.components[i]! * this.components[i]!;
      this.inverseLengths[row] = 1 / Math.sqrt(squared);
    }
    this.starts[this.waiting] = start;
    this.weights[this.waiting++] = weight * this.inverseLengths[row]!;
    if (this.waiting === 4) this.addWaiting();
  }

  /** Adds the sum, scaled to `length`, to `target`, and starts a new one. */
  moveInto(target: Float32Array, length: number): void {
    if (this.waiting > 0) this.addWaiting();
    const squared = dot(this.sum, this.sum);
    if (squared === 0) return;
    addScaled(target, this.sum, length / Math.sqrt(squared));
    this.sum.fill(0);
  }

  private addWaiting(): void {
    const { components, sum, starts, weights } = this;
    const a = starts[0]!,
      b = starts[1]!,
      c = starts[2]!,
      d = starts[3]!;
    const wa = weights[0]!,
      wb = weights[1]!,
      wc = weights[2]!,
      wd = weights[3]!;
    for (let i = 0, length = sum.length; i < length; i++) {
      sum[i]! +=
        wa * components[a + i]! + wb * components[b + i]! + (wc * components[c + i]! + wd * components[d + i]!);
    }
    weights.fill(0);
    this.waiting = 0;
  }
}
