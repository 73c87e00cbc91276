import { firstWhere, Lists, memoize, type PackedFormat, StringTable } from "@ontopic/core";
import type { Document } from "@ontopic/corpus";
import type { Lexicon, SenseId, WordNet } from "@ontopic/lexicon";
import { countClues } from "./clues.js";

export const CLUE_TABLE_FORMAT: PackedFormat = { kind: "table of clues", version: 1, remedy: "Install ontopic again." };

/** An entry of the table is a clue's number, followed by its count in this many bits. */
export const COUNT_BITS = 12;

/** Procedure 3 trusts a pair of words that SemCor has more than three times. */
export const FEWEST_PAIRS = 4;

export interface ClueTableMeta {
  /** By procedure, from 1: the share of its answers on SemCor that are right, each text being left out in turn. */
  precision: (number | null)[];
}

/** How often SemCor has a sense with a clue. */
export type ClueCount = (sense: SenseId, clue: string) => number;

/** The counts of some annotated documents. */
export function countsIn(wordnet: WordNet, documents: readonly Document[]): ClueCount {
  const counts = countClues(documents);
  return (sense, clue) => counts.get(wordnet.senseKey(sense))?.get(clue) ?? 0;
}

/** `counts`, less those that came from the SemCor text `leaveOut`. */
export function leavingOut(wordnet: WordNet, counts: ClueCount, leaveOut?: Document): ClueCount {
  if (!leaveOut) return counts;
  const own = countsIn(wordnet, [leaveOut]);
  return (sense, clue) => {
    const count = counts(sense, clue);
    return count && Math.max(0, count - own(sense, clue));
  };
}

/** What SemCor shows around each sense, as counts. */
export class ClueTable {
  readonly precision: ClueTableMeta["precision"];
  private readonly clues: StringTable;
  private readonly entriesOf: (sense: SenseId) => Uint32Array;

  constructor(lexicon: Lexicon) {
    const location = new URL("../../../data/mihalcea.bin", import.meta.url);
    const file = lexicon.files.open<ClueTableMeta>(location, CLUE_TABLE_FORMAT);
    const [keys, entries] = [StringTable.read(file, "keys"), Lists.read(file, "entries")];
    this.precision = file.meta.precision;
    this.clues = StringTable.read(file, "clues");
    this.entriesOf = memoize(50_000, (sense: SenseId) => {
      const row = keys.find(lexicon.wordnet.senseKey(sense));
      return row === null ? new Uint32Array(0) : entries.get(row);
    });
  }

  readonly count: ClueCount = (sense, clue) => {
    const entries = this.entriesOf(sense);
    const wanted = entries.length === 0 ? null : this.clues.find(clue);
    if (wanted === null) return 0;
    const entry = entries[firstWhere(entries.length, (at) => entries[at]! >>> COUNT_BITS >= wanted)] ?? 0;
    return entry >>> COUNT_BITS === wanted ? entry - (wanted << COUNT_BITS) : 0;
  };
}
