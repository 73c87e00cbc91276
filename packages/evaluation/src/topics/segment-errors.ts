import type { Span } from "@ontopic/corpus";

/** For each sentence, the number of its segment. */
const numbered = (segments: readonly Span[]) =>
  segments.flatMap(({ first, end }, number) => new Array<number>(end - first).fill(number));

/**
 * The share of probes on which the two segmentations disagree, given how many boundaries each puts inside the probe.
 * A probe is half as long as the reference's mean segment.
 */
function probeError(
  reference: readonly Span[],
  found: readonly Span[],
  disagree: (expected: number, actual: number) => boolean,
): number {
  const [expected, actual] = [numbered(reference), numbered(found)];
  const length = Math.max(1, Math.round(expected.length / reference.length / 2));
  const probes = expected.length - length;
  let errors = 0;
  for (let from = 0; from < probes; from++) {
    if (disagree(expected[from + length]! - expected[from]!, actual[from + length]! - actual[from]!)) errors++;
  }
  return errors / Math.max(1, probes);
}

/** Beeferman, Berger and Lafferty (1999): how often the ends of a probe are wrongly joined, or wrongly parted. */
export const pk = (reference: readonly Span[], found: readonly Span[]): number =>
  probeError(reference, found, (expected, actual) => expected > 0 !== actual > 0);

/** Pevzner and Hearst (2002): how often a probe holds the wrong number of boundaries. */
export const windowDiff = (reference: readonly Span[], found: readonly Span[]): number =>
  probeError(reference, found, (expected, actual) => expected !== actual);

/** How many cuts were found, how many were right, and how many pair off within a tenth of the mean segment. */
export function boundaryMatches(reference: readonly Span[], found: readonly Span[]) {
  const tolerance = Math.floor(reference.at(-1)!.end / reference.length / 10);
  let matched = 0;
  for (let [i, j] = [1, 1]; i < reference.length && j < found.length; ) {
    const apart = found[j]!.first - reference[i]!.first;
    if (Math.abs(apart) <= tolerance) matched++;
    if (apart >= -tolerance) i++;
    if (apart <= tolerance) j++;
  }
  return { matched, expected: reference.length - 1, found: found.length - 1 };
}
