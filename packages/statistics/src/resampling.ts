import { quantile } from "simple-statistics";

/** A seeded source of chance, such as `Random` in @ontopic/core. */
export interface Chance {
  pick<Item>(items: readonly Item[]): Item;
  /** A shuffled copy. */
  sample<Item>(items: readonly Item[]): Item[];
}

export interface Difference {
  /** On the cases as they are. */
  value: number;
  n: number;
  /** Two-tailed: twice the share of resamples on the rarer side of zero. */
  p: number;
  /** The middle 95% of the resamples. */
  interval: [number, number];
}

/** Each case holds both systems' outcomes, and `difference` gives the first's score minus the second's on a sample. */
export function pairedBootstrap<Case>(
  cases: readonly Case[],
  difference: (sample: readonly Case[]) => number,
  random: Chance,
  resamples = 1000,
): Difference {
  const values = Array.from({ length: resamples }, () => difference(cases.map(() => random.pick(cases))));
  const rarer = Math.min(values.filter((value) => value <= 0).length, values.filter((value) => value >= 0).length);
  return {
    value: difference(cases),
    n: cases.length,
    p: Math.min(1, (2 * (rarer + 1)) / (resamples + 1)),
    interval: [quantile(values, 0.025), quantile(values, 0.975)],
  };
}

/** Deals the items at random into `k` folds of nearly equal size. Each is the test set once. */
export function kFolds<Item>(items: readonly Item[], k: number, random: Chance): { train: Item[]; test: Item[] }[] {
  const shuffled = random.sample(items);
  return Array.from({ length: k }, (_, fold) => ({
    train: shuffled.filter((_, i) => i % k !== fold),
    test: shuffled.filter((_, i) => i % k === fold),
  }));
}
