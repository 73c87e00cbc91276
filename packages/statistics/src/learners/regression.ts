import { sum } from "simple-statistics";
import { type LinearModel, predict, type Rows } from "../models/linear-model.js";
import { twoTailedP } from "../student.js";
import { NormalEquations } from "./normal-equations.js";

export interface Regression extends LinearModel {
  /** Each weight's two-tailed p. It is 1 where nothing can be told, as for a feature that repeats earlier ones. */
  p: number[];
}

/** Ordinary least squares, with an intercept. */
export function linearRegression(rows: Rows, targets: readonly number[]): Regression {
  const equations = new NormalEquations(rows, 0);
  const model = equations.fit(targets);
  const degreesOfFreedom = rows.length - equations.rank;
  const variance = sum(rows.map((row, n) => (targets[n]! - predict(model, row)) ** 2)) / degreesOfFreedom;
  const p = model.weights.map((weight, feature) => {
    if (weight === 0 || degreesOfFreedom < 1) return 1;
    return twoTailedP(weight / Math.sqrt(variance * equations.unitVariance(feature)), degreesOfFreedom);
  });
  return { ...model, p };
}

/** Minimises the squared errors plus `penalty` times the squared weights. Features are not scaled. */
export function ridgeRegression(rows: Rows, targets: readonly number[], penalty: number): LinearModel {
  return new NormalEquations(rows, penalty).fit(targets);
}
