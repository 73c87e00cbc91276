import type { LinearModel, Rows } from "../models/linear-model.js";

/** A feature of which the earlier ones leave less than this share unexplained adds nothing but rounding error. */
const COLLINEAR = 1e-10;

/** Weighted least squares with a ridge penalty on all but the intercept, by Cholesky's factorisation. */
export class NormalEquations {
  /** The lower triangular factor. A collinear term has 0 on the diagonal, and is left out of every solution. */
  private readonly factor: Float64Array[];

  constructor(
    private readonly rows: Rows,
    penalty: number,
    private readonly caseWeights?: readonly number[],
    hasIntercept = true,
  ) {
    const size = (rows[0]?.length ?? 0) + 1;
    const factor = Array.from({ length: size }, (_, i) => new Float64Array(i + 1));
    const terms = new Float64Array(size).fill(Number(hasIntercept));
    rows.forEach((row, n) => {
      terms.set(row, 1);
      for (let i = 0; i < size; i++) {
        const [sums, scaled] = [factor[i]!, (caseWeights?.[n] ?? 1) * terms[i]!];
        for (let j = 0; j <= i; j++) sums[j]! += scaled * terms[j]!;
      }
    });
    factor.forEach((row, i) => {
      if (i > 0) row[i]! += penalty;
      for (let j = 0; j <= i; j++) {
        let rest = row[j]!;
        for (let k = 0; k < j; k++) rest -= row[k]! * factor[j]![k]!;
        if (j === i) row[j] = rest > COLLINEAR * row[j]! ? Math.sqrt(rest) : 0;
        else row[j] = factor[j]![j] === 0 ? 0 : rest / factor[j]![j]!;
      }
    });
    this.factor = factor;
  }

  /** The terms that are not collinear, counting the intercept. */
  get rank(): number {
    return this.factor.filter((row, i) => row[i] !== 0).length;
  }

  fit(targets: readonly number[]): LinearModel {
    const moments = this.factor.map(() => 0);
    this.rows.forEach((row, n) => {
      const scaled = (this.caseWeights?.[n] ?? 1) * targets[n]!;
      moments[0]! += scaled;
      for (let i = 0; i < row.length; i++) moments[i + 1]! += scaled * row[i]!;
    });
    const [intercept, ...weights] = this.solve(moments);
    return { intercept: intercept!, weights };
  }

  /** The variance of a feature's weight, for errors of variance 1. */
  unitVariance(feature: number): number {
    return this.solve(this.factor.map((_, i) => Number(i === feature + 1)))[feature + 1]!;
  }

  private solve(values: number[]): number[] {
    const { factor } = this;
    const divide = (i: number) => {
      values[i] = factor[i]![i] === 0 ? 0 : values[i]! / factor[i]![i]!;
    };
    for (let i = 0; i < values.length; i++) {
      for (let j = 0; j < i; j++) values[i]! -= factor[i]![j]! * values[j]!;
      divide(i);
    }
    for (let i = values.length - 1; i >= 0; i--) {
      for (let j = i + 1; j < values.length; j++) values[i]! -= factor[j]![i]! * values[j]!;
      divide(i);
    }
    return values;
  }
}
