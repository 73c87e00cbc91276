// The leading sentences of the results that no one score sums up.

import { Greatest } from "@ontopic/core";
import type { SimilarityResult } from "@ontopic/similarity";
import type { SegmentResult } from "@ontopic/topics";
import type { WsdResult } from "../commands.js";
import { isPoor, NOTABLE, TEXT_SCALE } from "./bands.js";
import { type Place, pointTo } from "./places.js";
import { capitalised, counted, listed, quoted, spelled } from "./wording.js";

/** The index of the segment that scores poorly, and notably under the middle one; or −1. */
export function weakestSegment({ segments }: SegmentResult): number {
  const scores = segments.flatMap(({ homogeneity }) => homogeneity ?? []).sort((a, b) => a - b);
  const [least = 1, middle = 1] = [scores[0], scores[scores.length >> 1]];
  if (!isPoor(TEXT_SCALE, least) || least > middle - NOTABLE) return -1;
  return segments.findIndex(({ homogeneity }) => homogeneity === least);
}

/** `places` has one for each segment. */
export function segmentSentence(result: SegmentResult, places: readonly Place[]): string {
  const { segments } = result;
  if (segments.length < 2) return segments.length === 0 ? "There is no text to cut." : "One segment: it is left whole.";
  const [count, weakest] = [capitalised(spelled(segments.length, "segment")), weakestSegment(result)];
  if (weakest >= 0) return `${count}; the least focused is number ${weakest + 1}, ${pointTo(places[weakest]!)}.`;
  if (segments.some(({ homogeneity }) => homogeneity === null)) return `${count}.`;
  const loose = segments.filter(({ homogeneity }) => isPoor(TEXT_SCALE, homogeneity)).length;
  if (loose === 0) return `${count}, each on one subject.`;
  return `${count}, ${loose === segments.length ? "each" : `${loose} of them`} with only a weak thread.`;
}

/** Under this, a sense is more likely wrong than right. */
const UNSURE = 0.5;

export function sensesSentence({ tokens, notes = [] }: WsdResult): string {
  if (tokens.length === 0) return notes[0] ?? "There are no content words.";
  return [sensesFound(tokens), ...notes].join(" ");
}

function sensesFound(tokens: WsdResult["tokens"]): string {
  const leastSure = new Greatest<string>(3);
  let [answered, unsure] = [0, 0];
  for (const { sense, confidence, text } of tokens) {
    if (sense !== null) answered++;
    if (confidence === null || confidence >= UNSURE) continue;
    unsure++;
    if (leastSure.admits(-confidence)) leastSure.add(text, -confidence);
  }
  const senses = `Senses for ${answered.toLocaleString("en")} of ${counted(tokens.length, "content word")}.`;
  if (unsure === 0) return senses;
  const least = listed([...new Set(leastSure.items.map((text) => quoted(text)))]);
  return `${senses} Unsure of ${unsure > 3 ? `${unsure.toLocaleString("en")}, most of all ` : ""}${least}.`;
}

const RELATEDNESS: [from: number, words: string][] = [
  [0.7, "Closely related"],
  [0.45, "Related"],
  [0.3, "Loosely related"],
  [0, "Unrelated"],
];

/** "" where `relatedness` was not computed. */
export function pairVerdict({ measures: { relatedness = null } }: SimilarityResult): string {
  return relatedness === null ? "" : (RELATEDNESS.find(([from]) => relatedness >= from)?.[1] ?? "");
}

export const pairName = ({ a, b }: SimilarityResult): string => `${a} ~ ${b}`;
