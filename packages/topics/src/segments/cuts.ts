import type { Span } from "@ontopic/corpus";

export interface Cut {
  /** The sentence after it. */
  sentence: number;
  /** The chance that the topic changes here or close by. */
  chance: number;
}

/** In sentences: the farthest that a cut reaches for its neighbours' chances. */
const FARTHEST = 100;

/**
 * Every possible cut, the surest first. A change of topic is often certain when its exact place is not, so the
 * likeliest gaps in turn take over the chances of their neighbours, nearest first, up to one whole cut. `reach` is how
 * far, as a share of the mean segment.
 */
export function rankCuts(chances: Float64Array, reach: number): Cut[] {
  const segments = chances.reduce((sum, chance) => sum + chance, 1);
  const radius = Math.min(FARTHEST, Math.round((reach * chances.length) / segments));
  const left = chances.slice();
  const gaps = Array.from(chances.subarray(1), (_, gap) => gap + 1).sort((a, b) => chances[b]! - chances[a]!);
  const cuts = gaps.map((sentence) => {
    let chance = 0;
    for (let step = 0; step <= 2 * radius && (step === 0 || chance > 0); step++) {
      const other = step % 2 ? sentence - (step + 1) / 2 : sentence + step / 2;
      if (other < 0 || other >= left.length) continue;
      const taken = Math.min(left[other]!, 1 - chance);
      left[other]! -= taken;
      chance += taken;
    }
    return { sentence, chance };
  });
  return cuts.sort((a, b) => b.chance - a.chance);
}

/** The spans that cover `count` sentences and begin at 0 and at each of `firsts`. */
export function spansFrom(firsts: readonly number[], count: number): Span[] {
  const sorted = [...new Set([0, ...firsts])].filter((first) => first < count).sort((a, b) => a - b);
  return sorted.map((first, place) => ({ first, end: sorted[place + 1] ?? count }));
}
