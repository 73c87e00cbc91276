import type { PackedFormat } from "@ontopic/core";
import { Tag } from "@ontopic/corpus";
import { EDGE, type Form } from "./form.js";

export const TAGGER_FORMAT: PackedFormat = { kind: "tagger model", version: 1, remedy: "Reinstall @ontopic/text." };
export const TAG_COUNT = Object.keys(Tag).length;
/** Features are hashed into this many rows of one weight a tag. */
export const TAGGER_ROWS = 2 ** 17;

const row = (feature: number, a: number, b = 0) =>
  ((Math.imul(Math.imul(Math.imul(feature, 0x27d4eb2f) ^ a, 0x85ebca6b) + b, 0x9e3779b1) >>> 12) % TAGGER_ROWS) *
  TAG_COUNT;

/** An averaged perceptron (Collins, 2002) that tags a sentence from left to right. */
export class TagModel {
  /** Where the weights of the last token's features start. */
  readonly rows = new Int32Array(20);

  constructor(private readonly weights: Int8Array | Int32Array) {}

  /** The tag of token `at`, given those before it. */
  tag(forms: readonly Form[], at: number, tags: readonly number[]): number {
    const { rows, weights } = this;
    const own = forms[at]!;
    const before = at > 0 ? forms[at - 1]! : EDGE;
    const after = at + 1 < forms.length ? forms[at + 1]! : EDGE;
    const later = at + 2 < forms.length ? forms[at + 2]! : EDGE;
    const previous = at > 0 ? tags[at - 1]! : TAG_COUNT;
    const previousTwo = previous * 16 + (at > 1 ? tags[at - 2]! : TAG_COUNT);
    rows[0] = row(1, own.word);
    rows[1] = row(2, own.ending2, own.shape);
    rows[2] = row(3, own.ending3);
    rows[3] = row(4, own.shape, Math.min(at, 1));
    rows[4] = row(5, own.readings, own.shape);
    rows[5] = row(6, own.readings, previous);
    rows[6] = row(7, own.word, previous);
    rows[7] = row(8, previousTwo);
    rows[8] = row(9, before.word);
    rows[9] = row(10, after.word);
    rows[10] = row(11, after.readings);
    rows[11] = row(12, later.readings);
    rows[12] = row(13, own.readings, after.readings);
    rows[13] = row(14, own.readings, before.readings);
    rows[14] = row(15, after.readings, previous);
    rows[15] = row(16, own.shape * 3 + after.shape, before.shape);
    rows[16] = row(17, own.word, after.ending2);
    rows[17] = row(18, at > 1 ? forms[at - 2]!.readings : 0, previous);
    rows[18] = row(19, own.ending2, previousTwo);
    rows[19] = row(20, own.readings);
    let best = 0;
    let highest = Number.NEGATIVE_INFINITY;
    for (let tag = 0; tag < TAG_COUNT; tag++) {
      if ((own.possibleTags & (1 << tag)) === 0) continue;
      let score = 0;
      for (let feature = 0; feature < rows.length; feature++) score += weights[rows[feature]! + tag]!;
      if (score <= highest) continue;
      best = tag;
      highest = score;
    }
    return best;
  }
}
