export interface LinearModel {
  intercept: number;
  /** One a feature. */
  weights: number[];
}

/** One row of features a case. */
export type Rows = readonly ArrayLike<number>[];

/** For a logistic model, the log odds. */
export function predict({ intercept, weights }: LinearModel, features: ArrayLike<number>): number {
  let value = intercept;
  for (let i = 0; i < weights.length; i++) value += weights[i]! * features[i]!;
  return value;
}
