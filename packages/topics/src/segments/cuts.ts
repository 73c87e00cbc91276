import type { Span } from "@ontopic/corpus";

export interface Cut {
  /** The sentence after it. */
  sentence: number;
  /** The chance that the topic changes here or close by. */
  chance: number;
}

/** How far a cut reaches for its neighbours' chances, as a share of the mean segment, and at most in sentences. */
const [NEARBY, FARTHEST] = [0.15, 12];

/**
 * Every possible cut, the surest first. A change of topic is often certain when its exact place is not, so the
 * likeliest gaps in turn take over the chances of their neighbours, nearest first, up to one whole cut.
 */
export function rankCuts(chances: Float64Array): Cut[] {
  const segments = chances.reduce((sum, chance) => sum + chance, 1);
  const radius = Math.min(FARTHEST, Math.round((NEARBY * chances.length) / segments));
  const left = chances.slice();
  const gaps = Array.from(chances.subarray(1), (_, gap) => gap + 1).sort((a, b) => chances[b]! - chances[a]!);
  const cuts = gaps.map((sentence) => {
    let chance = 0;
    for (let distance = 0; distance <= radius && (distance === 0 || chance > 0); distance++) {
      for (const other of [sentence - distance, sentence + distance]) {
        const taken = Math.min(left[other] ?? 0, 1 - chance);
        if (taken > 0) left[other]! -= taken;
        chance += taken;
      }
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
