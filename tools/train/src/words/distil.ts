import { addScaled, dot, normalise } from "@ontopic/vectors";
import { mapRows, type Rows, zeros } from "./rows.js";

/** How firmly a row is held to its first guess. */
const RIDGE = 0.5;
const STEPS = 8;
/** Added to a passage's length, so that one of a word or two does not count as much as a sentence. */
const LEAST_LENGTH = 0.3;

/** A text that the teacher has read: the rows of its words, and the teacher's vector. */
export interface Lesson {
  rows: readonly number[];
  target: Float32Array;
}

export function sumOf(
  table: Rows,
  rows: readonly number[],
  sum: Float32Array = new Float32Array(table[0]!.length),
): Float32Array {
  sum.fill(0);
  for (const row of rows) addScaled(sum, table[row]!, 1);
  return sum;
}

const inner = (a: Rows, b: Rows) => a.reduce((sum, row, i) => sum + dot(row, b[i]!), 0);

/**
 * Rows whose sum over a text points where the teacher's vector of that text does. A row's length then says how much its
 * word moves a text. Ridge regression toward `guess`, by conjugate gradients with a diagonal preconditioner.
 */
export function distil(guess: Rows, lessons: readonly Lesson[]): Rows {
  const sum = new Float32Array(guess[0]!.length);
  const diagonal = guess.map(() => RIDGE);
  let [agreement, squares] = [0, 0];
  const scales = lessons.map(({ rows, target }) => {
    const length = Math.sqrt(dot(sumOf(guess, rows, sum), sum));
    const scale = 1 / (length + LEAST_LENGTH);
    agreement += scale * dot(sum, target);
    squares += (scale * length) ** 2;
    for (const row of rows) diagonal[row]! += scale ** 2;
    return scale;
  });
  /** Adds to `into`, for each word of each lesson, the lesson's scaled sum in `table` less `aim` times its target. */
  const spread = (table: Rows, aim: number, sign: number, into: Rows) => {
    lessons.forEach(({ rows, target }, i) => {
      addScaled(sumOf(table, rows, sum), target, -aim / scales[i]!);
      for (const row of rows) addScaled(into[row]!, sum, sign * scales[i]! ** 2);
    });
    return into;
  };
  const fitted = mapRows(guess, (row) => row);
  // The targets are given the length that the guess already matches best, so that rows keep their scale.
  const residual = spread(guess, squares / agreement, -1, zeros(guess));
  const [direction, change] = [zeros(guess), zeros(guess)];
  for (let step = 0, before = Infinity; step < STEPS; step++) {
    const now = residual.reduce((total, row, i) => total + dot(row, row) / diagonal[i]!, 0);
    direction.forEach((row, i) => {
      addScaled(row, row, now / before - 1);
      addScaled(row, residual[i]!, 1 / diagonal[i]!);
      addScaled(change[i]!.fill(0), row, RIDGE);
    });
    const length = now / inner(direction, spread(direction, 0, 1, change));
    direction.forEach((row, i) => {
      addScaled(fitted[i]!, row, length);
      addScaled(residual[i]!, change[i]!, -length);
    });
    before = now;
  }
  return fitted;
}

/** The mean cosine between the lessons' sums and their targets. */
export const likeness = (table: Rows, lessons: readonly Lesson[]): number =>
  lessons.reduce((total, { rows, target }) => total + dot(normalise(sumOf(table, rows)), target), 0) / lessons.length;
