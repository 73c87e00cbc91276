import { addScaled, dot, normalise, vectorMaker } from "@ontopic/vectors";
import { EigenvalueDecomposition, Matrix } from "ml-matrix";

/** A table of vectors, one a word or a text. */
export type Rows = readonly Float32Array[];

export const lengthOf = (vector: Float32Array): number => Math.sqrt(dot(vector, vector));

export const zeros = (like: Rows): Rows => Array.from(like, vectorMaker(like[0]!.length));

/** A new table. `change` is given a copy of each row, to alter. */
export function mapRows(rows: Rows, change: (row: Float32Array, place: number) => unknown): Rows {
  const copies = zeros(rows);
  copies.forEach((copy, place) => {
    copy.set(rows[place]!);
    change(copy, place);
  });
  return copies;
}

/** `rows` at unit length, less the mean of `sample`: what the teacher gives every text says nothing about any. */
export function centred(rows: Rows, sample = rows): Rows {
  const mean = new Float32Array(rows[0]!.length);
  for (const row of sample) addScaled(mean, row, 1 / sample.length);
  return mapRows(rows, (row) => {
    addScaled(row, mean, -1);
    normalise(row);
  });
}

/**
 * Unit rows on the first principal axes of `sample`, each axis shrunk by its spread to the power `whitening`. The broad
 * axes would otherwise drown the differences within one field.
 */
export function onPrincipalAxes(rows: Rows, sample: Rows, count: number, whitening: number): Rows {
  const moments = zeros(sample.slice(0, sample[0]!.length));
  for (const row of centred(sample)) for (const [i, moment] of moments.entries()) addScaled(moment, row, row[i]!);
  const solved = new EigenvalueDecomposition(new Matrix(moments), { assumeSymmetric: true });
  const axes = [...solved.realEigenvalues.entries()]
    .sort(([, a], [, b]) => b - a)
    .slice(0, count)
    .map(([i, value]) => Float32Array.from(solved.eigenvectorMatrix.getColumn(i), (x) => x / value ** (whitening / 2)));
  return centred(rows, sample).map((row) => normalise(Float32Array.from(axes, (axis) => dot(axis, row))));
}
