import type { PackedFormat } from "@ontopic/core";
import { Tag } from "@ontopic/corpus";
import { EDGE, type Form } from "./form.js";
import { rowOf } from "./hashed-weights.js";

export const TAGGER_FORMAT: PackedFormat = { kind: "tagger model", version: 2, remedy: "Reinstall @ontopic/text." };
export const TAG_COUNT = Object.keys(Tag).length;
/** Features are hashed into 2 to the power of this many rows, of one weight a tag. */
export const TAG_BITS = 17;
const FEATURES = 27;

const BEFORE_NO_VERB = new Set("a an the to and or of in on for with your".split(" "));

const row = (feature: number, a: number, b: number) => rowOf(TAG_BITS, feature, a, b) * TAG_COUNT;

/** How surely the clause has its verb among the next words. If it has none, "Heat oil in a pan" is a command. */
function verbAhead(forms: readonly Form[], at: number): number {
  let surest = 0;
  for (let next = at + 1; next < Math.min(forms.length, at + 12) && forms[next]!.finiteness >= 0; next++) {
    const { finiteness } = forms[next]!;
    if (finiteness > surest && !BEFORE_NO_VERB.has(forms[next - 1]!.key)) surest = finiteness;
  }
  return surest;
}

/** An averaged perceptron (Collins, 2002) that tags a sentence from left to right. */
export class TagModel {
  /** Where the weights of the last ambiguous token's features start. */
  readonly rows = new Int32Array(FEATURES);
  /** That token's score for each of its possible tags. */
  readonly scores = new Int32Array(TAG_COUNT);
  /** Training numbers its other corpora, so that their own habits of tagging get weights apart. Web text is 0. */
  corpus = 0;
  /** What the sentence has had so far: no word, no verb, or a verb. */
  private progress = 0;

  constructor(private readonly weights: Int8Array | Int32Array) {}

  /** The tag of token `at`. Ask for each token in turn. */
  tag(forms: readonly Form[], at: number, tags: readonly number[]): number {
    const previous = at > 0 ? tags[at - 1]! : TAG_COUNT;
    if (at === 0 || forms[at - 1]!.key === ":") this.progress = 0;
    else if (previous === Tag.verb || previous === Tag.auxiliary) this.progress = 2;
    else if (previous < Tag.number) this.progress ||= 1;
    let possible = forms[at]!.possibleTags;
    if ((possible & (possible - 1)) === 0) return 31 - Math.clz32(possible);

    const { rows, weights } = this;
    this.describe(forms, at, previous, previous * 16 + (at > 1 ? tags[at - 2]! : TAG_COUNT));
    let best = 0;
    for (let highest = -(2 ** 30); possible !== 0; possible &= possible - 1) {
      const tag = 31 - Math.clz32(possible & -possible);
      let score = 0;
      for (let feature = 0; feature < FEATURES; feature++) score += weights[rows[feature]! + tag]!;
      this.scores[tag] = score;
      if (score <= highest) continue;
      best = tag;
      highest = score;
    }
    return best;
  }

  private describe(forms: readonly Form[], at: number, previous: number, previousTwo: number): void {
    const { rows, progress } = this;
    const own = forms[at]!;
    const before = at > 0 ? forms[at - 1]! : EDGE;
    const after = at + 1 < forms.length ? forms[at + 1]! : EDGE;
    const later = at + 2 < forms.length ? forms[at + 2]! : EDGE;
    const state = previous * 4 + progress;
    rows[0] = row(1, own.word, 0);
    rows[1] = row(2, own.ending2, own.shape);
    rows[2] = row(3, own.ending3, 0);
    rows[3] = row(4, own.shape, state);
    rows[4] = row(5, own.readings, own.shape * 4 + own.familiarity);
    rows[5] = row(6, own.readings, state);
    rows[6] = row(7, own.word, previous);
    rows[7] = row(8, previousTwo, progress);
    rows[8] = row(9, before.word, 0);
    rows[9] = row(10, after.word, 0);
    rows[10] = row(11, after.readings, progress);
    rows[11] = row(12, later.readings, 0);
    rows[12] = row(13, own.readings, after.kind);
    rows[13] = row(14, own.kind, before.kind);
    rows[14] = row(15, after.kind, state);
    rows[15] = row(16, own.shape * 64 + after.shape, before.shape);
    rows[16] = row(17, own.word, after.kind);
    rows[17] = row(18, at > 1 ? forms[at - 2]!.kind : 0, previous);
    rows[18] = row(19, own.kind, previousTwo);
    rows[19] = row(20, own.readings, this.corpus);
    rows[20] = row(21, after.kind, later.kind);
    rows[21] = row(22, own.kind ^ (state << 20), after.kind);
    rows[22] = row(23, before.kind, after.kind);
    rows[23] = row(24, later.kind, state);
    const outlook =
      progress === 2 ? -1 : (verbAhead(forms, at) * 2 + Number(forms[forms.length - 1]!.isSpoken)) * 2 + progress;
    rows[24] = row(25, own.kind, outlook);
    rows[25] = row(26, after.kind, outlook);
    rows[26] = row(27, own.kind, previous * 4 + this.corpus);
  }
}
