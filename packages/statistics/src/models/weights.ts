/** A linear model whose features have names, so that the file that holds it can be read. */
export type Weights<Feature extends string> = Readonly<Record<Feature, number> & { intercept: number }>;

/** From log odds to a probability. */
export const logistic = (logOdds: number): number => 1 / (1 + Math.exp(-logOdds));

/** Every feature needs a weight: one that has none means that the model was fitted on other features. */
export function weigh<Feature extends string>(weights: Weights<Feature>, features: Record<Feature, number>): number {
  let sum: number = weights.intercept;
  for (const name in features) {
    const weight: number | undefined = weights[name];
    if (weight === undefined) throw new RangeError(`the model has no weight for "${name}", so fit it again`);
    sum += weight * features[name];
  }
  return sum;
}
