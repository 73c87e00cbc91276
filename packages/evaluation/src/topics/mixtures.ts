import type { Random } from "@ontopic/core";
import type { Span } from "@ontopic/corpus";
import { spansFrom } from "@ontopic/topics/research";
import type { Segmented, Source } from "./sources.js";
import { splice } from "./splice.js";

/** In sentences. Every length is as often intact as spliced, so length itself predicts nothing. */
const LENGTHS = [2, 3, 4, 4, 5, 6, 8, 12, 20, 40, 60];
const SOURCES = [2, 2, 2, 3, 4, 6, 10, 20];
/** The scores aimed at for unrelated sentences and for an intact passage. The room beyond keeps the ends graded. */
export const [SCATTERED, INTACT] = [0.04, 0.9];
/** Over 1, so that two equal halves on two subjects are nearer scattered than intact. */
const STRICTNESS = 1.5;

/** An intact passage, or one cut at random places from several sources. */
export function randomMixture(sources: readonly Source[], random: Random): Segmented {
  const length = random.pick(LENGTHS);
  const count = random.next() < 0.5 ? 1 : random.pick(SOURCES);
  const gaps = Array.from({ length: length - 1 }, (_, gap) => gap + 1);
  const lengths = spansFrom(random.sample(gaps, count - 1), length).map(({ first, end }) => end - first);
  return splice(sources, lengths, random, random.pick(["anywhere", "paragraph"] as const));
}

/** What a mixture should score, from the share of its pairs of sentences that come from one source. */
export function deservedScore(segments: readonly Span[]): number {
  const pairs = ({ first, end }: Span) => (end - first) * (end - first - 1);
  const together =
    segments.reduce((sum, span) => sum + pairs(span), 0) / pairs({ first: 0, end: segments.at(-1)!.end });
  return SCATTERED + (INTACT - SCATTERED) * together ** STRICTNESS;
}
