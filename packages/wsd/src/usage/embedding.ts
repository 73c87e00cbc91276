/** A table of vectors, in which a hash picks a row. Hashes that collide share their row, and training allows for it. */
export class Embedding<Values extends Int8Array | Float32Array = Int8Array> {
  private readonly lastRow: number;
  private starts = new Int32Array(0);

  /** `values` holds a power of two of rows, and `dimensions` is a multiple of 8. */
  constructor(
    readonly values: Values,
    readonly dimensions: number,
  ) {
    this.lastRow = values.length / dimensions - 1;
  }

  row(hash: number): number {
    return (hash >>> 5) & this.lastRow;
  }

  /** Sets `vector` to `scale` times the sum of the rows of `hashes`. */
  sum(vector: Float32Array, hashes: readonly number[], scale: number): Float32Array {
    const { values, dimensions } = this;
    const count = hashes.length;
    if (this.starts.length < count) this.starts = new Int32Array(count);
    const { starts } = this;
    for (let i = 0; i < count; i++) starts[i] = this.row(hashes[i]!) * dimensions;
    // Eight columns at a time, so that the sums stay in registers.
    for (let column = 0; column < dimensions; column += 8) {
      let s0 = 0;
      let s1 = 0;
      let s2 = 0;
      let s3 = 0;
      let s4 = 0;
      let s5 = 0;
      let s6 = 0;
      let s7 = 0;
      for (let i = 0; i < count; i++) {
        const at = starts[i]! + column;
        s0 += values[at]!;
        s1 += values[at + 1]!;
        s2 += values[at + 2]!;
        s3 += values[at + 3]!;
        s4 += values[at + 4]!;
        s5 += values[at + 5]!;
        s6 += values[at + 6]!;
        s7 += values[at + 7]!;
      }
      vector[column] = scale * s0;
      vector[column + 1] = scale * s1;
      vector[column + 2] = scale * s2;
      vector[column + 3] = scale * s3;
      vector[column + 4] = scale * s4;
      vector[column + 5] = scale * s5;
      vector[column + 6] = scale * s6;
      vector[column + 7] = scale * s7;
    }
    return vector;
  }
}
