import { REACH, ROW } from "./pair-sums.js";

/** A step is never less than e to the minus this as likely as its sentence's best, so that no sum underflows. */
const LOWEST_SCORE = 60;

export interface Posterior {
  /** At `place × ROW + run`: the chance that so many sentences of its segment precede the sentence. */
  chances: Float64Array;
  /** The logarithm of the summed weights of all segmentations. */
  logTotal: number;
}

/**
 * The forward–backward algorithm over all segmentations, each weighted by e to the sum of its steps' scores, plus
 * `bias` a cut. A run stops growing at REACH, so a segment may have any length.
 */
export function posterior(scores: Float32Array, bias = 0): Posterior {
  const size = scores.length / ROW;
  const [weights, forward] = [new Float64Array(scores.length), new Float64Array(scores.length)];
  let logTotal = scores[0]!;
  forward[0] = 1;
  for (let place = 1, row = ROW; place < size; place++, row += ROW) {
    const longest = Math.min(place, REACH);
    let best = scores[row]! + bias;
    for (let run = 1; run <= longest; run++) best = Math.max(best, scores[row + run]!);
    let total = 0;
    for (let run = 0; run <= longest; run++) {
      weights[row + run] = Math.exp(Math.max(-LOWEST_SCORE, scores[row + run]! + (run === 0 ? bias : 0) - best));
      const arriving = run === 0 ? 1 : forward[row - ROW + run - 1]! + (run === REACH ? forward[row - 1]! : 0);
      forward[row + run] = arriving * weights[row + run]!;
      total += forward[row + run]!;
    }
    for (let run = 0; run <= longest; run++) {
      forward[row + run]! /= total;
      weights[row + run]! /= total;
    }
    logTotal += best + Math.log(total);
  }
  const backward = new Float64Array(ROW).fill(1);
  for (let row = (size - 1) * ROW; row > 0; row -= ROW) {
    for (let run = 0; run <= REACH; run++) forward[row + run]! *= backward[run]!;
    const cutting = weights[row]! * backward[0]!;
    for (let run = 0; run <= REACH; run++) {
      const next = Math.min(run + 1, REACH);
      backward[run] = cutting + weights[row + next]! * backward[next]!;
    }
  }
  return { chances: forward, logTotal };
}
