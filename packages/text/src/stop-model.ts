import type { PackedFormat } from "@ontopic/core";
import { type Clues, EDGE } from "./form.js";
import { rowOf } from "./hashed-weights.js";

export const STOPS_FORMAT: PackedFormat = { kind: "model of stops", version: 1, remedy: "Reinstall @ontopic/text." };
export const STOP_BITS = 17;

const row = (feature: number, a: number, b?: number) => rowOf(STOP_BITS, feature, a, b);

/** The features by which a sentence is guessed to open at `at`, among words in lower case and without punctuation. */
export function stopFeatures(words: readonly Clues[], at: number): number[] {
  const [c, b, a] = [words[at - 3] ?? EDGE, words[at - 2] ?? EDGE, words[at - 1] ?? EDGE];
  const [x, y, z] = [words[at]!, words[at + 1] ?? EDGE, words[at + 2] ?? EDGE];
  const pair = (first: Clues, second: Clues) => Math.imul(first.kind, 31) + second.kind;
  return [
    row(0, 0),
    row(1, a.word),
    row(2, x.word),
    row(3, y.word),
    row(4, b.word),
    row(5, a.readings),
    row(6, x.readings),
    row(7, y.readings),
    row(8, z.readings),
    row(9, x.word, y.kind),
    row(10, a.word, b.kind),
    row(11, a.kind, x.kind),
    row(12, pair(x, y), z.kind),
    row(13, pair(b, a), c.kind),
    row(14, pair(b, a), x.kind),
    row(15, pair(x, y), a.kind),
    row(16, pair(y, z), (words[at + 3] ?? EDGE).kind),
    row(17, x.kind, z.kind),
    row(18, a.ending2, x.kind),
  ];
}
