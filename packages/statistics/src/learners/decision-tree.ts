import type { Tree } from "../models/tree.js";

/** How many cases of each class there are. */
export interface Tally {
  topical: number;
  other: number;
}

/** All the cases that have the same traits. */
export interface Cases extends Tally {
  traits: Readonly<Record<string, number>>;
}

interface Split {
  trait: string;
  limit: number;
  gain: number;
  gainRatio: number;
}

/** The normal deviate for C4.5's default pruning confidence, 25%. */
const PRUNING_Z = 0.6745;

const size = ({ topical, other }: Tally) => topical + other;
const bits = (share: number) => (share > 0 ? -share * Math.log2(share) : 0);
const entropy = (a: number, b: number) => bits(a / (a + b)) + bits(b / (a + b));
const information = (tally: Tally) => size(tally) * entropy(tally.topical, tally.other);

/** The threshold on one trait that gains most, less the cost of choosing among thresholds (Quinlan 1996). */
function bestSplit(cases: Cases[], all: Tally, trait: string, leastLeaf: number): Split | null {
  const sorted = cases.toSorted((a, b) => a.traits[trait]! - b.traits[trait]!);
  const below = { topical: 0, other: 0 };
  let best: { limit: number; gain: number; balance: number } | null = null;
  let thresholds = 0;
  for (let i = 0; i + 1 < sorted.length; i++) {
    below.topical += sorted[i]!.topical;
    below.other += sorted[i]!.other;
    const limit = sorted[i]!.traits[trait]!;
    if (limit === sorted[i + 1]!.traits[trait]) continue;
    const above = { topical: all.topical - below.topical, other: all.other - below.other };
    if (Math.min(size(below), size(above)) < leastLeaf) continue;
    thresholds++;
    const gain = (information(all) - information(below) - information(above)) / size(all);
    if (!best || gain > best.gain) best = { limit, gain, balance: entropy(size(below), size(above)) };
  }
  if (!best) return null;
  const gain = best.gain - Math.log2(thresholds) / size(all);
  return gain > 0 ? { trait, limit: best.limit, gain, gainRatio: gain / best.balance } : null;
}

/** The errors of a leaf at the upper end of their confidence interval (Wilson's). */
function pessimisticErrors(tally: Tally): number {
  const [n, z] = [size(tally), PRUNING_Z];
  const rate = Math.min(tally.topical, tally.other) / n;
  return (
    (n * (rate + z ** 2 / (2 * n) + z * Math.sqrt((rate * (1 - rate)) / n + z ** 2 / (4 * n ** 2)))) / (1 + z ** 2 / n)
  );
}

function grow(cases: Cases[], leastLeaf: number): { tree: Tree; errors: number } {
  const all = { topical: 0, other: 0 };
  for (const { topical, other } of cases) {
    all.topical += topical;
    all.other += other;
  }
  const leaf = { tree: { topical: all.topical > all.other }, errors: pessimisticErrors(all) };
  const traits = Object.keys(cases[0]!.traits);
  const splits = traits.flatMap((trait) => bestSplit(cases, all, trait, leastLeaf) ?? []);
  if (splits.length === 0) return leaf;
  // Of the splits with at least the mean gain, C4.5 takes the one with the highest gain ratio.
  const meanGain = splits.reduce((sum, { gain }) => sum + gain, 0) / splits.length;
  const { trait, limit } = splits
    .filter(({ gain }) => gain >= meanGain - 1e-12)
    .sort((a, b) => b.gainRatio - a.gainRatio)[0]!;
  const branch = (isAbove: boolean) =>
    grow(
      cases.filter(({ traits }) => traits[trait]! > limit === isAbove),
      leastLeaf,
    );
  const [atMost, above] = [branch(false), branch(true)];
  const errors = atMost.errors + above.errors;
  return errors < leaf.errors ? { tree: { trait, limit, atMost: atMost.tree, above: above.tree }, errors } : leaf;
}

/** C4.5 (Quinlan 1993) for numeric traits, pruned by replacing subtrees with leaves. */
export const learnTree = (cases: Cases[], leastLeaf: number): Tree => grow(cases, leastLeaf).tree;

/** One line a leaf: the conditions that lead to it, and its answer. */
export function rulesOf(tree: Tree, conditions: string[] = []): [conditions: string, answer: string][] {
  if ("topical" in tree) return [[conditions.join(", "), tree.topical ? "topic" : "non-topic"]];
  const limit = Number(tree.limit.toFixed(3));
  return [
    ...rulesOf(tree.atMost, [...conditions, `${tree.trait} ≤ ${limit}`]),
    ...rulesOf(tree.above, [...conditions, `${tree.trait} > ${limit}`]),
  ];
}
