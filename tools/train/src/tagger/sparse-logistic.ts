import { Random } from "@ontopic/core";
import { LOG_ODDS_UNIT } from "@ontopic/text/training";

/** The rows of the features that hold, and the answer. */
export interface Example {
  rows: number[];
  label: boolean;
}

/** Logistic regression on hashed features, by AdaGrad (Duchi and others, 2011). A low `rate` does for a penalty. */
export function fitSparse(
  examples: Example[],
  bits: number,
  { epochs, rate }: { epochs: number; rate: number },
): Int8Array {
  const weights = new Float64Array(2 ** bits);
  const squares = new Float64Array(2 ** bits).fill(1);
  const random = new Random(1);
  for (let epoch = 0; epoch < epochs; epoch++) {
    for (const { rows, label } of random.sample(examples)) {
      const error = Number(label) - 1 / (1 + Math.exp(-rows.reduce((sum, row) => sum + weights[row]!, 0)));
      for (const row of rows) {
        squares[row]! += error * error;
        weights[row]! += (rate * error) / Math.sqrt(squares[row]!);
      }
    }
  }
  return Int8Array.from(weights, (weight) => Math.max(-127, Math.min(127, Math.round(weight / LOG_ODDS_UNIT))));
}
