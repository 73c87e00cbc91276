import { sampleCorrelation } from "simple-statistics";
import { ranks } from "./ranks.js";
import { twoTailedP } from "./student.js";

export interface Correlation {
  r: number;
  /** The pairs in which both values are known. */
  n: number;
  /** Two-tailed, by Student's t. */
  p: number;
  /** 95%, by Fisher's transformation. */
  interval: [number, number];
}

type Values = readonly (number | null)[];

/** The 97.5th percentile of the normal distribution. */
const Z_95 = 1.959963984540054;

function knownPairs(xs: Values, ys: Values): [number[], number[]] {
  if (xs.length !== ys.length) throw new RangeError(`cannot pair ${xs.length} values with ${ys.length}`);
  const known = [...xs.keys()].filter((i) => xs[i] !== null && ys[i] !== null);
  return [known.map((i) => xs[i]!), known.map((i) => ys[i]!)];
}

/** What a correlation of `r` over `n` pairs, four or more, says about the population. */
export function withSignificance(r: number, n: number): Correlation {
  const p = twoTailedP(r * Math.sqrt((n - 2) / (1 - r * r)), n - 2);
  const margin = Z_95 / Math.sqrt(n - 3);
  return { r, n, p, interval: [Math.tanh(Math.atanh(r) - margin), Math.tanh(Math.atanh(r) + margin)] };
}

/** Leaves out pairs with a null. Null if fewer than four remain, or if one side does not vary. */
export function pearson(xs: Values, ys: Values): Correlation | null {
  const [x, y] = knownPairs(xs, ys);
  const n = x.length;
  if (n < 4 || [x, y].some((side) => side.every((value) => value === side[0]))) return null;
  return withSignificance(Math.max(-1, Math.min(1, sampleCorrelation(x, y))), n);
}

/** Pearson's correlation of the ranks. */
export function spearman(xs: Values, ys: Values): Correlation | null {
  const [x, y] = knownPairs(xs, ys);
  return pearson(ranks(x), ranks(y));
}
