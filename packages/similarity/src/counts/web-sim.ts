import type { Cooccurrence } from "@ontopic/search";

/**
 * Added to a pair's observed and expected counts, so that a pair too rare to tell looks independent. The best of 0.1,
 * 0.5 and 2 on the paper's hand-made sets and Lau and Baldwin's topics.
 */
const SMOOTHING = 0.1;
/** The most that a conjunction without hits is taken to have. */
const BELOW_ONE_HIT = 0.5;

/** Of the least-squares line through values at 0, 1, 2, … */
function slope(values: readonly number[]): number {
  const n = values.length;
  const moment = values.reduce((sum, value, x) => sum + (x - (n - 1) / 2) * value, 0);
  return moment / ((n * (n * n - 1)) / 12);
}

/** Without a total, the source is taken to be so large that any pair is expected to occur. */
export function smoothedPair(c: Cooccurrence, i: number, j: number): number {
  const expected = c.total === null ? Infinity : (c.counts[i]! * c.counts[j]!) / c.total;
  return (c.pair(i, j) + SMOOTHING) / (1 + SMOOTHING / expected);
}

/**
 * The logarithms of the growing conjunction's counts. Once it runs out, each new term keeps the share of it that the
 * term keeps of its closest earlier term's units.
 */
function logChain(c: Cooccurrence): number[] {
  const { order, counts, chain } = c;
  const logs = chain.map(Math.log);
  for (let step = chain.length; step < order.length; step++) {
    let share = 0;
    for (let earlier = 0; earlier < step; earlier++) {
      share = Math.max(share, smoothedPair(c, order[earlier]!, order[step]!) / counts[order[earlier]!]!);
    }
    logs.push(Math.min(logs[step - 1]! + Math.log(Math.min(1, share)), Math.log(BELOW_ONE_HIT)));
  }
  return logs;
}

/**
 * Gledson and Keane (2008): how much faster the hits fall as terms are joined by AND than from one term to the next,
 * on a logarithmic scale. From 0 up; lower is more similar. `c.chain.length` of its steps were observed.
 */
export function webSim(c: Cooccurrence): number | null {
  if (c.terms.length < 2) return null;
  const individual = c.order.map((i) => Math.log(c.counts[i]!));
  return Math.max(0, slope(individual) - slope(logChain(c)));
}

/**
 * `webSim` with word frequency taken out: how fast ln(observed / expected if independent) grows along the conjunction.
 * 0 for independent terms; higher is more similar. Needs a total.
 */
export function countLift(c: Cooccurrence): number | null {
  const { total, order, counts } = c;
  if (c.terms.length < 2 || total === null) return null;
  let logExpected = Math.log(total);
  const logLifts = logChain(c).map((logObserved, step) => {
    logExpected += Math.log(counts[order[step]!]! / total);
    return logObserved - logExpected;
  });
  return slope(logLifts);
}
