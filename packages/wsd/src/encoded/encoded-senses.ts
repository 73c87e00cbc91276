import { memoize, type PackedFile, type PackedFormat } from "@ontopic/core";
import type { SenseId, WordNet } from "@ontopic/lexicon";
import { dot, vectorMaker, type WordEncoder } from "@ontopic/vectors";
import { SenseRows, unpackVector } from "../knowledge/sense-rows.js";
import type { Reading } from "../method.js";
import { directionFrom, type SenseReader, WordReader, type WordsRead } from "./word-reader.js";

/** `SenseRows` of one vector each; the `centre` of the model's word vectors; and the `axes` that take those to the rows' space. */
export const ENCODED_SENSES_FORMAT: PackedFormat = {
  kind: "table of encoded senses",
  version: 1,
  remedy: "Reinstall @ontopic/minilm-senses.",
};

export type EncodedSensesFile = Pick<PackedFile<{ salt: string }>, "meta" | "checksum" | "section">;

/** A space, learned for one model, in which a word in its context lies near the sense that it has there. */
export class EncodedSenses {
  private readonly rows: SenseRows;
  private readonly centre: Float32Array;
  private readonly axes: Float32Array[];
  private readonly zero: () => Float32Array;

  constructor(
    private readonly wordnet: WordNet,
    readonly file: EncodedSensesFile,
  ) {
    this.rows = new SenseRows(file, file.meta.salt);
    this.centre = file.section("centre", "f32");
    const [axes, { length }] = [file.section("axes", "f32"), this.centre];
    this.axes = Array.from({ length: axes.length / length }, (_, i) => axes.subarray(i * length, (i + 1) * length));
    this.zero = vectorMaker(this.axes.length);
  }

  /** Takes the model's vector of a word into the space. */
  readonly place = (vector: Float32Array): Float32Array => {
    const [direction, placed] = [directionFrom(this.centre, vector), this.zero()];
    for (let i = 0; i < placed.length; i++) placed[i] = dot(this.axes[i]!, direction);
    return placed;
  };

  /** From words that have been placed. A sense without a row counts as its word's usual one. */
  reading(words: WordsRead): Reading {
    return (token, senses) => senses.map(this.vectorOf).map((vector) => (vector ? dot(vector, words.get(token)!) : 0));
  }

  readerOf(encoder: WordEncoder): SenseReader {
    const reader = new WordReader(encoder, this.place);
    return async (passage, options, wanted) => this.reading(await reader.read(passage, options, wanted));
  }

  private readonly vectorOf = memoize(Infinity, (sense: SenseId) => {
    const start = this.rows.find(this.wordnet.senseKey(sense));
    return start === null ? null : unpackVector(this.zero(), this.rows.bytes, start);
  });
}
