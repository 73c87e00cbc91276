import { sum } from "simple-statistics";
import { ranks } from "./ranks.js";

/** The chance that a positive case scores above a negative one, a tie counting half. Null if either side is empty. */
export function auc(positives: readonly number[], negatives: readonly number[]): number | null {
  const n = positives.length;
  if (n === 0 || negatives.length === 0) return null;
  const rankSum = sum(ranks([...positives, ...negatives]).slice(0, n));
  return (rankSum - (n * (n + 1)) / 2) / (n * negatives.length);
}
