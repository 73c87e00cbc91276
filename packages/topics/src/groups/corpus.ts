import type { CountSource } from "@ontopic/search";
import { type CountOptions, lift, type Meetings, pairCounts } from "./pair-counts.js";

const SMOOTHING = 0.5;
/** Everyday words that share no topic. */
const STRANGERS = `apple army bank chair church cloud doctor engine finger game garden horse
  island judge king letter metal music price river salt school wheel window`.split(/\s+/);
/** In pairs. Pulls the baseline of a corpus that has few of `STRANGERS` towards 0. */
const BASELINE_PRIOR = 5;

/** Unlike lift, it reaches about 1 in a corpus of any size. */
const smoothedNpmi = (meetings: Meetings, total: number) =>
  lift(meetings, SMOOTHING) / Math.log((total + 1) / (meetings.observed + SMOOTHING));

/** How much of a pair's NPMI survives the smoothing. */
const visibility = ({ expected }: Meetings) => expected / (expected + SMOOTHING);

const baselines = new WeakMap<CountSource, number>();

/** The NPMI of unrelated words. Where units differ much in length it is well above 0, since all words meet in the long ones. */
async function baselineOf(corpus: CountSource, options: CountOptions): Promise<number> {
  if (!baselines.has(corpus)) {
    const { meetings, total } = await pairCounts(corpus, STRANGERS, options);
    let [sum, weight] = [0, BASELINE_PRIOR];
    for (let i = 1; i < STRANGERS.length; i++) {
      for (let j = 0; j < i; j++) {
        sum += smoothedNpmi(meetings(i, j), total);
        weight += visibility(meetings(i, j));
      }
    }
    baselines.set(corpus, sum / weight);
  }
  return baselines.get(corpus)!;
}

/** How far the NPMI of terms `i` and `j` exceeds that of unrelated words. 0 if the corpus lacks one. */
export async function corpusAssociation(
  corpus: CountSource,
  terms: readonly string[],
  options: CountOptions,
): Promise<(i: number, j: number) => number> {
  const baseline = await baselineOf(corpus, options);
  const { meetings, total } = await pairCounts(corpus, terms, options);
  return (i, j) => smoothedNpmi(meetings(i, j), total) - baseline * visibility(meetings(i, j));
}
