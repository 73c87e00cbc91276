import type { PackedFormat } from "@ontopic/core";
import { type Clues, EDGE } from "./form.js";
import { rowOf } from "./hashed-weights.js";

export const STOPS_FORMAT: PackedFormat = { kind: "model of stops", version: 1, remedy: "Reinstall @ontopic/text." };
export const STOP_BITS = 17;

const row = (feature: number, a: number, b?: number) => rowOf(STOP_BITS, feature, a, b);
const wordAt = (words: readonly Clues[], at: number) => (at >= 0 && at < words.length ? words[at]! : EDGE);
const pair = (first: Clues, second: Clues) => (Math.imul(first.kind, 31) + second.kind) | 0;

/** The features by which a sentence is guessed to open at `at`, among words in lower case and without punctuation. */
export function stopFeatures(words: readonly Clues[], at: number): number[] {
  const c = wordAt(words, at - 3);
  const b = wordAt(words, at - 2);
  const a = wordAt(words, at - 1);
  const x = words[at]!;
  const y = wordAt(words, at + 1);
  const z = wordAt(words, at + 2);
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
    row(16, pair(y, z), wordAt(words, at + 3).kind),
    row(17, x.kind, z.kind),
    row(18, a.ending2, x.kind),
  ];
}
