/** Row after row in one array. */
export interface Matrix {
  rows: number;
  columns: number;
  values: Float32Array;
}

export const zeros = (rows: number, columns: number): Matrix => ({
  rows,
  columns,
  values: new Float32Array(rows * columns),
});

/** The dot product of each row of `a` with each row of `b`. Taking two and four at a time saves most of the loads. */
export function rowProducts(a: Matrix, b: Matrix): Matrix {
  const product = zeros(a.rows, b.rows);
  for (let row = 0; row < a.rows; row += 2) {
    for (let column = 0; column < b.rows; column += 4) multiplyBlock(a, b, product.values, row, column);
  }
  return product;
}

/** Past an edge, the last row stands in, and its products are written twice. */
function multiplyBlock(a: Matrix, b: Matrix, out: Float32Array, r0: number, c0: number): void {
  const x = a.values;
  const y = b.values;
  const size = a.columns;
  const r1 = Math.min(r0 + 1, a.rows - 1);
  const c1 = Math.min(c0 + 1, b.rows - 1);
  const c2 = Math.min(c0 + 2, b.rows - 1);
  const c3 = Math.min(c0 + 3, b.rows - 1);
  // biome-ignore format: the sums of the block, laid out as it is
  let s00 = 0, s01 = 0, s02 = 0, s03 = 0,
      s10 = 0, s11 = 0, s12 = 0, s13 = 0;
  // biome-ignore format: where each row begins
  const x0 = r0 * size, x1 = r1 * size, y0 = c0 * size, y1 = c1 * size, y2 = c2 * size, y3 = c3 * size;
  for (let i = 0; i < size; i++) {
    const upper = x[(x0 + i) | 0]!;
    const lower = x[(x1 + i) | 0]!;
    let other = y[(y0 + i) | 0]!;
    s00 += upper * other;
    s10 += lower * other;
    other = y[(y1 + i) | 0]!;
    s01 += upper * other;
    s11 += lower * other;
    other = y[(y2 + i) | 0]!;
    s02 += upper * other;
    s12 += lower * other;
    other = y[(y3 + i) | 0]!;
    s03 += upper * other;
    s13 += lower * other;
  }
  out[r0 * b.rows + c0] = s00;
  out[r0 * b.rows + c1] = s01;
  out[r0 * b.rows + c2] = s02;
  out[r0 * b.rows + c3] = s03;
  out[r1 * b.rows + c0] = s10;
  out[r1 * b.rows + c1] = s11;
  out[r1 * b.rows + c2] = s12;
  out[r1 * b.rows + c3] = s13;
}
