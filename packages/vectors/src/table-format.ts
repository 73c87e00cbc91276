import type { PackedFormat } from "@ontopic/core";

/**
 * Sections: the `words`, commonest first; a byte of `weights` and of `frequencies` for each; and `rows.0`, `rows.1`, …,
 * each with the vectors of `ROWS_A_SECTION` words, so that a short job reads few of them. A component takes four bits.
 */
export const WORD_TABLE_FORMAT: PackedFormat = {
  kind: "word table",
  version: 1,
  remedy: "Reinstall @ontopic/vectors.",
};

export interface WordTableMeta {
  /** The encoder that it was distilled from, and the SHA-256 of its weights. */
  teacher: { name: string; sha256: string };
  /** By dimension, the standard deviation of a component. */
  spreads: number[];
}

/** The key of the row for the use that a word has gained lately, as "python" has in programming. */
export const newerUse = (word: string): string => `${word}%`;

export const ROWS_A_SECTION = 1024;

/** The 16 values that stand best for a standard normal one (Max 1960). */
export const LEVELS = [
  -2.733, -2.069, -1.618, -1.256, -0.942, -0.657, -0.388, -0.128, 0.128, 0.388, 0.657, 0.942, 1.256, 1.618, 2.069,
  2.733,
];

export const WEIGHT_STEPS = 200;

/** A frequency is stored by its logarithm, from one use in a hundred million words. */
export const frequencyToByte = (perMillion: number): number => Math.round(14 * Math.log(1 + 100 * perMillion));
export const frequencyFromByte = (byte: number): number => Math.expm1(byte / 14) / 100;
