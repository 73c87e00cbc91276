import type { PackedFile, PackedFormat } from "@ontopic/core";
import { vectorMaker } from "@ontopic/vectors";
import { Embedding } from "./embedding.js";

export const USAGE_FORMAT: PackedFormat = { kind: "usage model", version: 1, remedy: "Reinstall @ontopic/wsd." };

export interface UsageMeta {
  dimensions: number;
  /** What one step of a stored value is worth. */
  unit: number;
}

/**
 * Two tables of vectors, one for the cues around a word and one for the traits of a sense. The dot product of their
 * sums is the log of how much likelier the sense is among those cues than it is anywhere.
 */
export class UsageModel<Values extends Int8Array | Float32Array = Int8Array | Float32Array> {
  /** A new zero vector. */
  readonly zero: () => Float32Array;

  constructor(
    readonly cues: Embedding<Values>,
    readonly traits: Embedding<Values>,
    private readonly unit: number,
  ) {
    this.zero = vectorMaker(cues.dimensions);
  }

  static read(file: PackedFile<UsageMeta>): UsageModel {
    const table = (name: string) => new Embedding(file.section(name, "i8"), file.meta.dimensions);
    return new UsageModel(table("cues"), table("traits"), file.meta.unit);
  }

  get dimensions(): number {
    return this.cues.dimensions;
  }

  context(vector: Float32Array, cues: readonly number[]): Float32Array {
    return this.cues.sum(vector, cues, this.unit * CUE_SHARE);
  }

  sense(vector: Float32Array, traits: readonly number[]): Float32Array {
    return this.traits.sum(vector, traits, this.unit * traitShare(traits.length));
  }
}

/** What one cue adds to a context, and one of `count` traits to a sense. */
export const CUE_SHARE = 0.3;
export const traitShare = (count: number): number => 1 / Math.sqrt(count);
