/** One hidden layer of rectifiers over named features. */
export interface Perceptron {
  /** Their names, in order, with commas between them. */
  features: string;
  /** For each hidden unit in turn: its bias, a weight for each feature, and its own weight in the output. */
  units: number[];
  intercept: number;
}

const checked = new WeakSet<Perceptron>();

/** Log odds. Every case must list the same features in the same order. */
export function perceive(model: Perceptron, features: Readonly<Record<string, number>>): number {
  if (!checked.has(model)) {
    if (Object.keys(features).join() !== model.features)
      throw new RangeError("the model was fitted on other features, so fit it again");
    checked.add(model);
  }
  const { units } = model;
  const values = Object.values(features);
  let logOdds = model.intercept;
  for (let at = 0; at < units.length; at++) {
    let sum = units[at++]!;
    for (let i = 0; i < values.length; i++) sum += units[at++]! * values[i]!;
    if (sum > 0) logOdds += sum * units[at]!;
  }
  return logOdds;
}
