/** The row, of 2^`bits`, that holds the weights of a feature with up to two values. */
export const rowOf = (bits: number, feature: number, a: number, b = 0): number =>
  Math.imul(Math.imul(Math.imul(feature, 0x27d4eb2f) ^ a, 0x85ebca6b) + b, 0x9e3779b1) >>> (32 - bits);

/** A logistic model's weights are stored as whole numbers of this unit. */
export const LOG_ODDS_UNIT = 1 / 24;

export function logOdds(weights: Int8Array, rows: readonly number[]): number {
  let sum = 0;
  for (const row of rows) sum += weights[row]!;
  return sum * LOG_ODDS_UNIT;
}
