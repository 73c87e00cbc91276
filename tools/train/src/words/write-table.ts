import { type Sections, StringTable, writePackedFile } from "@ontopic/core";
import {
  frequencyToByte,
  LEVELS,
  ROWS_A_SECTION,
  WEIGHT_STEPS,
  WORD_TABLE_FORMAT,
  type WordTableMeta,
} from "@ontopic/vectors/training";
import type { Rows } from "./rows.js";
import type { Entry } from "./vocabulary.js";

const BOUNDS = LEVELS.slice(1).map((level, i) => (level + LEVELS[i]!) / 2);
const codeOf = (standardised: number) => BOUNDS.findLastIndex((bound) => standardised > bound) + 1;

export function writeTable(
  path: string,
  teacher: WordTableMeta["teacher"],
  entries: readonly Entry[],
  rows: Rows,
  weights: readonly number[],
): Promise<void> {
  const spreads = Array.from(rows[0]!, (_, i) =>
    Number(Math.sqrt(rows.reduce((sum, row) => sum + row[i]! ** 2, 0) / rows.length).toFixed(5)),
  );
  const sections: Sections = {
    ...StringTable.of(entries.map(({ word }) => word)).sections("words"),
    weights: Uint8Array.from(weights, (weight) => Math.max(1, Math.round(WEIGHT_STEPS * weight))),
    frequencies: Uint8Array.from(entries, ({ frequency }) => frequencyToByte(frequency)),
  };
  for (let first = 0; first < rows.length; first += ROWS_A_SECTION) {
    const codes = rows
      .slice(first, first + ROWS_A_SECTION)
      .flatMap((row) => spreads.map((spread, i) => codeOf(row[i]! / spread)));
    sections[`rows.${first / ROWS_A_SECTION}`] = new Uint8Array(codes.length / 2).map(
      (_, i) => codes[2 * i]! | (codes[2 * i + 1]! << 4),
    );
  }
  return writePackedFile(path, WORD_TABLE_FORMAT, { teacher, spreads }, sections);
}
