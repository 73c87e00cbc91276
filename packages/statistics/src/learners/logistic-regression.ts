import { type LinearModel, predict, type Rows } from "../models/linear-model.js";
import { logistic } from "../models/weights.js";
import { NormalEquations } from "./normal-equations.js";

const MOST_STEPS = 50;
/** In log odds. */
const SETTLED = 1e-8;
/** Keeps a case that is predicted with certainty from dividing by zero. */
const LEAST_VARIANCE = 1e-10;

/**
 * Minimises the log loss plus half of `penalty` times the squared weights, by iteratively reweighted least squares.
 * A label is 0 or 1, or a probability. Features are not scaled.
 * With `offsets`, which are log odds already given to each case, the model adds to those and has no intercept.
 */
export function logisticRegression(
  rows: Rows,
  labels: readonly number[],
  penalty = 0,
  offsets?: readonly number[],
): LinearModel {
  let logOdds = rows.map(() => 0);
  for (let step = 1; ; step++) {
    const chances = logOdds.map((value, n) => logistic(value + (offsets?.[n] ?? 0)));
    const variances = chances.map((chance) => Math.max(chance * (1 - chance), LEAST_VARIANCE));
    const targets = logOdds.map((value, n) => value + (labels[n]! - chances[n]!) / variances[n]!);
    const model = new NormalEquations(rows, penalty, variances, !offsets).fit(targets);
    const next = rows.map((row) => predict(model, row));
    if (step === MOST_STEPS || next.every((value, n) => Math.abs(value - logOdds[n]!) < SETTLED)) return model;
    logOdds = next;
  }
}
