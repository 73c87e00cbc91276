import { type Weights, weigh } from "../models/weights.js";
import { logisticRegression } from "./logistic-regression.js";

export interface Example<Feature extends string> {
  features: Record<Feature, number>;
  /** From 0 to 1. */
  label: number;
}

const rounded = (weight: number) => Number(weight.toFixed(3));

/**
 * Logistic regression on the features in `names`; the others get 0. With `base`, it fits what they add to that model.
 * Three decimals keep the last bits of a platform out of the result.
 */
export function fitWeights<Feature extends string>(
  names: readonly NoInfer<Feature>[],
  examples: readonly Example<Feature>[],
  base?: Weights<Feature>,
): Weights<Feature> {
  const { intercept, weights } = logisticRegression(
    examples.map(({ features }) => names.map((name) => features[name])),
    examples.map(({ label }) => label),
    0,
    base && examples.map(({ features }) => weigh(base, features)),
  );
  const named = Object.fromEntries(
    Object.keys(examples[0]!.features).map((name) => [name, rounded(weights[names.indexOf(name as Feature)] ?? 0)]),
  );
  return { intercept: rounded(intercept), ...named } as Weights<Feature>;
}
